package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// unreadFor finds writing that may explain a step of the author's devising: in
// the player's hands or where the step is taken. Where a wrong guess loses the
// game, any room that has been seen is worth going back to.
func unreadFor(g *world.Game, step Step) world.Target {
	c := step.Command
	if c.Verb == world.Take || c.Verb == house.Read || c.Object.Kind != world.AnItem {
		return world.Target{}
	}
	if ran, _ := g.Simulate().Try(step.Room, c); len(ran) == 0 {
		return world.Target{}
	}
	places := []world.Location{world.Hands(), world.Floor(step.Room)}
	if slices.ContainsFunc(g.Story.ActionsOn(c.Object.Item), story.ActionRule.Loses) {
		for id := range g.House.Rooms {
			if room := house.RoomID(id); g.Seen(room) {
				places = append(places, world.Floor(room))
			}
		}
	}
	for _, place := range places {
		for item := range g.ItemsAt(place) {
			if g.House.Items[item].Action == house.Read && !g.Noticed(item) {
				return world.Item(item)
			}
		}
	}
	return world.Target{}
}
