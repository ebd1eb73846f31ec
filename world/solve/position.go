package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// position is a point in the search: a sketch of the game, and how it came about.
type position struct {
	world.Sketch
	search       *search
	steps        []Step
	reached      []bool // by room: open doors join it to the player
	roomsReached int
	fired        []bool // by trigger
	chores       []world.Target
	stuck        []world.Target                  // chores to try again after any progress
	awaiting     map[house.ItemID][]world.Target // chores to try again as soon as a key is held
	progress     bool
}

func (s *search) begin(g *world.Game) *position {
	p := &position{
		Sketch: g.Sketch(), search: s, awaiting: map[house.ItemID][]world.Target{},
		reached: make([]bool, len(g.House.Rooms)), fired: make([]bool, len(g.House.Triggers)),
	}
	p.reach(g.Player().Room)
	p.lookAt(world.Hands())
	return p
}

func (p *position) copy() *position {
	p.search.spend((len(p.reached) + len(p.House.Items) + len(p.House.Doors) + len(p.steps)) / 4)
	c := *p
	c.Sketch, c.steps, c.chores, c.stuck = p.Sketch.Sketch(), slices.Clip(p.steps), slices.Clone(p.chores), slices.Clone(p.stuck)
	c.reached, c.fired, c.awaiting = slices.Clone(p.reached), slices.Clone(p.fired), map[house.ItemID][]world.Target{}
	return &c
}

func (p *position) over() bool {
	return p.Ending().Outcome != world.Playing || p.search.budget <= 0
}

// do takes a step, and notes the chores that follow from it.
func (p *position) do(step Step) bool {
	const workPerStep = 20
	if p.search.spend(workPerStep); p.over() {
		return false
	}
	if p.Jump(step.Room); step.Command.Verb == "" || p.over() {
		p.steps = append(p.steps, Step{Room: step.Room})
		return step.Command.Verb == ""
	}
	events := p.Do(step.Command)
	if world.Failed(events) {
		return false
	}
	p.steps, p.progress = append(p.steps, step), true
	for _, event := range events {
		switch e := event.(type) {
		case world.Revealed:
			p.chores = append(p.chores, world.Item(e.Item))
		case world.Turned:
			if e.Target.Kind == world.AnItem {
				p.chores = append(p.chores, e.Target)
			}
		case world.Moved:
			if e.To.Where != world.Held {
				p.chores = append(p.chores, world.Item(e.Item))
			}
			p.chores = append(p.chores, p.awaiting[e.Item]...)
			delete(p.awaiting, e.Item)
		}
	}
	return true
}

// roomOf returns where to stand to reach an item, and whether one can.
func (p *position) roomOf(item house.ItemID) (room house.RoomID, carried, ok bool) {
	outer, shows := p.Outermost(item)
	if !shows || p.Holds(outer) {
		return p.Player().Room, shows, shows
	}
	room = p.Location(outer).Room
	return room, false, p.reached[room]
}

// fingerprint is the same for positions from which the same can be done.
func (p *position) fingerprint() string {
	key := []byte{flag(p.Energetic())}
	for id := range p.House.Items {
		item := house.ItemID(id)
		_, shows := p.Outermost(item)
		key = append(key, byte(p.Location(item).Where)|byte(p.State(world.Item(item)))<<2|flag(shows)<<4|flag(p.Noticed(item))<<5)
	}
	for id := range p.House.Doors {
		key = append(key, byte(p.DoorState(house.DoorID(id))))
	}
	for _, fired := range p.fired {
		key = append(key, flag(fired))
	}
	return string(key)
}

func flag(b bool) byte {
	if b {
		return 1
	}
	return 0
}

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
