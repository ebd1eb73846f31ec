package world

import (
	"slices"

	"latchkey/world/house"
)

// ScoreReport is the command by which whoever runs an arcade game tells the house how it ended.
func ScoreReport(cabinet house.ItemID, points int) Command {
	return Command{Verb: house.Play, Object: Item(cabinet), Scored: true, Points: points}
}

// ArcadeStarted is an arcade game being started. Playing it is for whoever runs the house.
type ArcadeStarted struct {
	Cabinet house.ItemID
	Coin    Target // if one was used; it is still held
}

// ArcadeFinished is an arcade game's score being reported. The effects of any prizes follow it.
type ArcadeFinished struct {
	Cabinet house.ItemID
	Score   int
}

func (ArcadeStarted) event()  {}
func (ArcadeFinished) event() {}

func (g *Game) isCabinet(t Target) bool {
	return t.Kind == AnItem && g.House.Items[t.Item].IsCabinet()
}

func (g *Game) isCoin(t Target) bool {
	return t.Kind == AnItem && g.House.Items[t.Item].Action == house.Insert && g.Holds(t.Item)
}

func (g *Game) arcadeStartedBy(c Command) (ArcadeStarted, bool) {
	switch {
	case c.Verb == house.Play && g.isCabinet(c.Object):
		return ArcadeStarted{Cabinet: c.Object.Item}, true
	case c.Verb != house.Insert || !g.isCoin(c.Object):
		return ArcadeStarted{}, false
	case c.With.Kind != Nothing:
		return ArcadeStarted{c.With.Item, c.Object}, g.isCabinet(c.With)
	}
	for item := range g.ItemsInReach() {
		if g.isCabinet(Item(item)) {
			return ArcadeStarted{item, c.Object}, true
		}
	}
	return ArcadeStarted{}, false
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
	if unnamed, _ := g.arcadeStartedBy(insert); unnamed.Cabinet != cabinet.Item {
		insert.With = cabinet
	}
	return []Command{insert}
}

func (g *Game) reportScore(c Command) Reason {
	if !g.isCabinet(c.Object) {
		return Senseless
	}
	g.emit(ArcadeFinished{c.Object.Item, c.Points})
	for _, prize := range g.Story.PrizesFor(c.Object.Item, c.Points) {
		if prize.Holds(g.storyState()) {
			g.run(prize)
		}
	}
	return succeeded
}
