// Package world is a game in progress: commands go in, events come out.
//
// Every way of playing makes the same Commands, and everything shown comes from
// the Events that Do returns and from the state that Game's methods report. The
// world reads no clock and draws nothing, so the same house and commands give
// the same game everywhere.
//
// Creatures are in the night_ files and block rooms in the blocks_ files. The
// rest meets them only through the hooks of extension.go.
package world

import (
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plan"
	"latchkey/world/story"
)

// Game is a house being played.
type Game struct {
	House *house.House
	Plan  *plan.Plan
	Story *story.Story

	state
	extensions
	history   history
	simulated bool // see Simulation

	currentCommand

	// Worked out from the house.
	joined []bool  // by room: doors join it to the start
	toSee  int     // how many are joined
	used   []*Verb // those that the house has a use for; nil until asked
}

// New starts a game in a house.
func New(loaded *load.House) *Game {
	g := unstarted(loaded)
	g.learnWords(g.House.Intro)
	g.noteRoomShown()
	g.events = []Event{Looked{Room: g.player.Room}}
	g.runOccasion(g.Story.OccasionRules(story.Occasion{Kind: story.Starting}))
	g.checkGoals()
	if g.IsOver() {
		g.emit(Ended{g.ending})
	}
	g.keepForReview()
	g.history = history{}
	return g
}

// Opening returns the events of a game that has had no command: a look round, and what the rules for its start did.
func (g *Game) Opening() []Event { return g.events }

// unstarted returns a game as its house declares it.
func unstarted(loaded *load.House) *Game {
	g := &Game{House: loaded.Plan.House, Plan: loaded.Plan, Story: loaded.Story, joined: loaded.Plan.House.Joined()}
	for _, joined := range g.joined {
		if joined {
			g.toSee++
		}
	}
	g.connectExtensions()
	g.unrecorded(func() {
		for _, p := range g.parts() {
			p.start(g)
		}
	})
	return g
}

// Clone returns an independent game in the same state, with nothing to undo.
func (g *Game) Clone() *Game {
	clone := &Game{House: g.House, Plan: g.Plan, Story: g.Story, state: g.state, simulated: g.simulated, joined: g.joined, toSee: g.toSee}
	for _, p := range clone.parts() {
		p.unshare()
	}
	clone.connectExtensions()
	return clone
}

func (g *Game) emit(e Event) {
	g.events = append(g.events, e)
	for _, x := range g.active {
		x.observe(e)
	}
}
