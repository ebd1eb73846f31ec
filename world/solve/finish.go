package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// finish returns the position after meeting every goal, or nil if that cannot be done yet.
func (p *position) finish() *position {
	if p.search.won(p.Game) {
		return p
	}
	if len(p.Story.Goals) == 0 {
		return nil
	}
	var fills, drops []story.ItemIn
	var visits []house.RoomID
	for _, goal := range p.Story.Goals {
		switch c := goal.Condition.(type) {
		case story.ItemIn:
			if c.Place.Container != house.NoItem {
				fills = append(fills, c)
			} else if c.Place != house.InHand() { // the sweep has taken all that is needed
				drops = append(drops, c)
			}
		case story.PlayerIn:
			visits = append(visits, c.Room)

		default:
			p.search.unsure = true
		}
	}
	end := p.copy()
	for _, goal := range slices.Concat(fills, drops) { // containers are filled before they are put anywhere
		if !end.Meets(goal) {
			end.deliver(goal)
		}
	}
	for _, room := range visits {
		if p.reached[room] {
			end.do(Step{Room: room})
		}
	}
	if !p.search.won(end.Game) {
		return nil
	}
	return end
}

func (p *position) deliver(goal story.ItemIn) {
	held := slices.IndexFunc(goal.Items, func(item house.ItemID) bool { return p.Holds(item) && item != goal.Place.Container })
	if held < 0 {
		return
	}
	item := world.Item(goal.Items[held])
	if room := goal.Place.Room; room != house.NoRoom {
		if p.reached[room] {
			p.do(Step{Room: room, Command: world.Command{Verb: world.Release, Object: item}})
		}
	} else if room, _, ok := p.roomOf(goal.Place.Container); ok {
		p.do(Step{Room: room, Command: world.Command{Verb: world.Put, Object: item, With: world.Item(goal.Place.Container)}})
	}
}
