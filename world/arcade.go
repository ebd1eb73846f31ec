package world

import (
	"slices"
	"strconv"

	"latchkey/world/house"
)

// Scored is the verb of a ScoreReport. Words are folded to lower case before
// they become verbs, so neither a player nor an author can write this one.
const Scored house.Verb = "Invaders on"

// ScoreReport is the command by which whoever runs an arcade game tells the house how it ended.
func ScoreReport(cabinet house.ItemID, score int) Command {
	return Command{Verb: Scored, Object: Item(cabinet), Text: strconv.Itoa(score)}
}

// Started is an arcade game being started. Playing it is for whoever runs the house.
type Started struct {
	Cabinet house.ItemID
	Coin    Target // if one was used; it is still held
}

// Finished is an arcade game's score being reported. The effects of any prizes follow it.
type Finished struct {
	Cabinet house.ItemID
	Score   int
}

func (Started) event()  {}
func (Finished) event() {}

func (g *Game) isCabinet(t Target) bool {
	return t.Kind == AnItem && g.House.Items[t.Item].IsCabinet()
}

func (g *Game) isCoin(t Target) bool {
	return t.Kind == AnItem && g.House.Items[t.Item].Action == house.Insert && g.Holds(t.Item)
}

// starts returns the arcade game that a command starts, if it starts one.
func (g *Game) starts(c Command) (Started, bool) {
	switch {
	case c.Verb == house.Play && g.isCabinet(c.Object):
		return Started{Cabinet: c.Object.Item}, true
	case c.Verb != house.Insert || !g.isCoin(c.Object):
		return Started{}, false
	case c.With.Kind != Nothing:
		return Started{c.With.Item, c.Object}, g.isCabinet(c.With)
	}
	for item := range g.ItemsInReach() {
		if g.isCabinet(Item(item)) {
			return Started{item, c.Object}, true
		}
	}
	return Started{}, false
}

// coinOffers returns the command that puts a held coin in a cabinet, if there is one.
func (g *Game) coinOffers(cabinet Target) []Command {
	if !g.isCabinet(cabinet) {
		return nil
	}
	targets := g.Targets()
	i := slices.IndexFunc(targets, g.isCoin)
	if i < 0 {
		return nil
	}
	insert := Command{Verb: house.Insert, Object: targets[i]}
	if unnamed, _ := g.starts(insert); unnamed.Cabinet != cabinet.Item {
		insert.With = cabinet
	}
	return []Command{insert}
}

func scoredVerb() *Verb {
	return &Verb{Name: Scored, Object: AnItem, rule: func(g *Game, c Command) Reason {
		score, err := strconv.Atoi(c.Text)
		if err != nil || !g.isCabinet(c.Object) {
			return Senseless
		}
		g.emit(Finished{c.Object.Item, score})
		return fine
	}}
}

// prizes returns the triggers that a ScoreReport sets off.
func (g *Game) prizes(report Command) []*house.Trigger {
	score, _ := strconv.Atoi(report.Text) // what is not a number wins nothing
	return g.House.PrizesFor(report.Object.Item, score)
}
