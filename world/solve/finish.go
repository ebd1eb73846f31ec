package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// finish returns the position after meeting every goal, or nil if that cannot be done yet.
func (p *position) finish() *position {
	if p.search.won(p.Game) {
		return p
	}
	if len(p.House.Goals) == 0 {
		return nil
	}
	end := p.copy()
	// Containers are filled before they are themselves put anywhere.
	for _, intoContainer := range [...]bool{true, false} {
		for _, goal := range p.House.Goals {
			if goal.Kind == house.PutGoal && (goal.Place.Room == house.NoRoom) == intoContainer && !end.Meets(goal) {
				end.deliver(goal)
			}
		}
	}
	for _, goal := range p.House.Goals {
		if goal.Kind == house.ReachGoal && p.reached[goal.Place.Room] {
			end.do(Step{Room: goal.Place.Room})
		}
	}
	if !p.search.won(end.Game) {
		return nil
	}
	return end
}

func (p *position) deliver(goal house.Goal) {
	held := slices.IndexFunc(goal.Items, func(item house.ItemID) bool { return p.Holds(item) && item != goal.Place.Container })
	if held < 0 {
		return
	}
	item := world.Item(goal.Items[held])
	if room := goal.Place.Room; room != house.NoRoom {
		_ = p.reached[room] && p.do(Step{Room: room, Command: world.Command{Verb: world.Release, Object: item}})
	} else if room, _, ok := p.roomOf(goal.Place.Container); ok {
		p.do(Step{Room: room, Command: world.Command{Verb: world.Put, Object: item, With: world.Item(goal.Place.Container)}})
	}
}
