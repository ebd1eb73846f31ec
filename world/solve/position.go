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
	chores       []world.Target
	stuck        []world.Target                  // chores to try again after any progress
	awaiting     map[house.ItemID][]world.Target // chores to try again as soon as a key is held
	progress     bool
}

func (s *search) begin(g *world.Game) *position {
	p := &position{
		Sketch: g.Sketch(), search: s, awaiting: map[house.ItemID][]world.Target{},
		reached: make([]bool, len(g.House.Rooms)),
	}
	if s.roaming != nil {
		p.NeverWin()
	}
	if s.charmed {
		p.NeverHarm()
	}
	if !p.Unsolved(p.Player().Room) || p.escape() {
		p.reach(p.Player().Room)
		p.lookAt(world.Hands())
	}
	return p
}

func (p *position) copy() *position {
	p.search.spend((len(p.reached) + len(p.House.Items) + len(p.House.Doors) + len(p.steps)) / 4)
	c := *p
	c.Sketch, c.steps, c.chores, c.stuck = p.Sketch.Sketch(), slices.Clip(p.steps), slices.Clone(p.chores), slices.Clone(p.stuck)
	c.reached, c.awaiting = slices.Clone(p.reached), map[house.ItemID][]world.Target{}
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
	if p.Jump(step.Room); step.isVisit() || p.over() {
		p.steps = append(p.steps, Step{Room: step.Room})
		return step.isVisit()
	}
	events := step.play(p.Sketch)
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
	if p.reached[room] && p.Dark(room) && !p.CarriesLight() {
		p.search.unsure = true // light through a door may show what the search cannot see
		return room, false, false
	}
	return room, false, p.reached[room]
}

// fingerprint is the same for positions from which the same can be done.
func (p *position) fingerprint() string {
	key := []byte{byte(p.Ending().Outcome), flag(p.Energetic())}
	for id := range p.House.Items {
		item := house.ItemID(id)
		key = append(key, byte(p.Location(item).Where)|byte(p.State(world.Item(item)))<<2|flag(p.Hidden(item))<<4|flag(p.Noticed(item))<<5|flag(p.Burning(item))<<6)
	}
	for id := range p.House.Rooms {
		key = append(key, flag(p.Dark(house.RoomID(id))))
	}
	for id := range p.House.Doors {
		key = append(key, byte(p.DoorState(house.DoorID(id))))
	}
	for i := range p.House.Triggers {
		t := &p.House.Triggers[i]
		key = append(key, flag(p.search.tellsCode[t] && p.Heard(t)))
	}
	return string(key)
}

func flag(b bool) byte {
	if b {
		return 1
	}
	return 0
}
