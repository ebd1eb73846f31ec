package world

import (
	"cmp"
	"slices"

	"latchkey/world/house"
)

func (g *Game) fire(triggers []*house.Trigger) {
	for _, trigger := range triggers {
		note(g, &g.heard[trigger.Index], true)
		for _, effect := range trigger.Effects {
			g.apply(effect)
		}
	}
}

func (g *Game) apply(e house.Effect) {
	if g.neverHarmed && (e.Kind == house.RemoveEffect || e.Kind == house.LoseEffect) {
		return
	}
	switch e.Kind {
	case house.SayEffect:
		g.emit(Said{e.Text})
	case house.OpenEffect:
		g.loosen(e, house.Open)
	case house.UnlockEffect:
		g.loosen(e, house.Closed)
	case house.RevealEffect:
		for _, item := range e.Items {
			g.reveal(item)
		}
	case house.RemoveEffect:
		for _, item := range e.Items {
			g.remove(item)
		}
	case house.LightEffect:
		g.kindle(e)
	case house.WinEffect:
		g.end(Won, cmp.Or(e.Text, g.House.Ending))
	case house.LoseEffect:
		g.end(Lost, e.Text)
	}
}

// loosen brings an effect's door or containers to a state, never to a tighter one.
func (g *Game) loosen(e house.Effect, to house.State) {
	targets := []Target{Door(e.Exit)}
	if len(e.Items) > 0 {
		targets = targets[:0]
		for _, item := range e.Items {
			targets = append(targets, Item(item))
		}
	} else if !g.atHand(targets[0]) {
		targets[0] = Door(e.Exit.Back())
	}
	for _, t := range targets {
		if from := g.State(t); from > to {
			change(g, g.stateOf(t), to)
			g.emit(Turned{Target: t, From: from, To: to, ByItself: true})
		}
	}
}

func (g *Game) reveal(item house.ItemID) {
	if g.items[item].hidden && !g.IsGone(item) {
		change(g, &g.items[item].hidden, false)
		g.award(pointsPerSecret)
		g.emit(Revealed{item, g.InReach(item)})
	}
}

func (g *Game) remove(item house.ItemID) {
	if !g.IsGone(item) {
		g.emit(Removed{item, g.InReach(item)})
		g.shelve(item, nowhere())
	}
}

// end settles the game. The first ending stands.
func (g *Game) end(outcome Outcome, text string) {
	if g.ending.Outcome != Playing || outcome == Won && g.neverWon {
		return
	}
	change(g, &g.ending, Ending{Outcome: outcome, Text: text})
	if outcome == Won {
		g.award(pointsForWin)
	}
}

func (g *Game) checkGoals() {
	if g.goalsHoldIn(g.player.Room) {
		g.end(Won, g.House.Ending)
	}
}

// goalsHoldIn reports whether the game would be won with the player in a room.
func (g *Game) goalsHoldIn(room house.RoomID) bool {
	for _, goal := range g.House.Goals {
		if !g.meets(goal, room) {
			return false
		}
	}
	return len(g.House.Goals) > 0
}

// Meets reports whether a goal holds now.
func (g *Game) Meets(goal house.Goal) bool { return g.meets(goal, g.player.Room) }

func (g *Game) meets(goal house.Goal, room house.RoomID) bool {
	switch goal.Kind {
	case house.HoldGoal:
		return slices.ContainsFunc(goal.Items, g.Holds)
	case house.PutGoal:
		return slices.ContainsFunc(goal.Items, func(item house.ItemID) bool {
			return g.Location(item) == locationOf(goal.Place) && !g.IsGone(item)
		})
	default:
		return goal.Place.Room == room
	}
}
