package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// Simulation is a copy of a game for planning in. It plays by the same rules, but
// nobody walks, creatures are left out and nothing can be undone, which makes it very fast.
type Simulation struct{ *Game }

// Simulate returns a simulation of the game as it stands.
func (g *Game) Simulate() Simulation {
	s := g.Clone()
	if !s.simulated {
		s.simulated = true
		s.connectExtensions()
	}
	s.history.off = true
	return Simulation{s}
}

// Jump puts the player in a room. The planner answers for open doors leading there.
func (s Simulation) Jump(room house.RoomID) {
	s.player.Room = room
	s.discover(room)
	s.checkGoals()
	s.history.reset()
}

// WayTo returns the fewest open doors that lead to a room, seen or not, or nil.
func (s Simulation) WayTo(room house.RoomID) []house.Exit {
	return s.wayThrough(func(house.RoomID) bool { return true }, room)
}

// Try gives commands in a room, up to any that is refused, and takes them back. It returns
// the rules that they ran. A game that is already over plays on, to show what else could have been done.
func (s Simulation) Try(room house.RoomID, commands ...Command) (ran []*story.Rule, worked bool) {
	wasOver := s.IsOver()
	s.tentatively(func() {
		note(s.Game, &s.player.Room, room)
		worked = !slices.ContainsFunc(commands, func(c Command) bool {
			if wasOver {
				note(s.Game, &s.ending, Ending{})
			}
			s.carryOut(c)
			ran = append(ran, s.rulesRun...)
			return Failed(s.events)
		})
	})
	return ran, worked
}

// WouldChange reports whether an effect would change anything now.
func (s Simulation) WouldChange(effect story.Effect) (changes bool) {
	s.tentatively(func() {
		s.inHand = inHand{}
		effect.Apply(s.storyState())
		changes = s.history.mattered
	})
	return changes
}

// instantWalker is a simulation's. It never asks for a room's furniture, which takes long to lay out.
type instantWalker struct{ plainWalker }

func (instantWalker) approach(Target)                   {}
func (instantWalker) enter(house.Exit)                  {}
func (w instantWalker) tileOf(house.ItemID) image.Point { return w.player.Tile }
func (w instantWalker) dropTile() image.Point           { return w.player.Tile }
