package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// Simulation is a copy of a game for planning in. It plays by the same rules, but
// nobody walks and creatures are left out, which makes it very fast.
type Simulation struct{ *Game }

// Checkpoint is a moment to which a simulation can be rewound.
type Checkpoint int

// Simulate returns a simulation of the game as it stands.
func (g *Game) Simulate() Simulation {
	s := g.Clone()
	if !s.simulated {
		s.simulated = true
		s.connectExtensions()
	}
	return Simulation{s}
}

// Play is Do that also returns the rules which the command ran. Both lists last until the next command.
func (s Simulation) Play(c Command) ([]Event, []*story.Rule) { return s.Do(c), s.rulesRun }

// Jump puts the player in a room, with whoever follows. The planner answers for nothing else happening on the way.
func (s Simulation) Jump(room house.RoomID) {
	if room != s.player.Room {
		note(s.Game, &s.player.Room, room)
		s.bringFollowers()
	}
}

// Checkpoint returns the present moment.
func (s Simulation) Checkpoint() Checkpoint { return Checkpoint(len(s.history.swaps)) }

// Rewind takes back all that has happened since a checkpoint.
func (s Simulation) Rewind(to Checkpoint) {
	for _, swap := range slices.Backward(s.history.swaps[to:]) {
		swap()
	}
	s.history.swaps = s.history.swaps[:to]
}

// Forget frees what Rewind would need, and ends every checkpoint.
func (s Simulation) Forget() {
	clear(s.history.swaps)
	s.history.reset()
}

// WayTo returns the fewest open doors that lead to a room, of those that are allowed, or nil.
func (s Simulation) WayTo(room house.RoomID, allowed func(house.Exit) bool) []house.Exit {
	return s.wayThrough(allowed, room)
}

// StoryState returns the game as its rules see it.
func (s Simulation) StoryState() story.State { return s.storyState() }

// Turn returns how many turns have ended, in a house that has rules for them.
func (s Simulation) Turn() int { return s.turn }

// instantWalker is a simulation's. It never asks for a room's furniture, which takes long to lay out.
type instantWalker struct{ plainWalker }

func (instantWalker) approach(Target)                   {}
func (instantWalker) enter(house.Exit)                  {}
func (w instantWalker) tileOf(house.ItemID) image.Point { return w.player.Tile }
func (w instantWalker) dropTile() image.Point           { return w.player.Tile }
