package solve

import (
	"encoding/binary"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// position is a point in the search: a simulation of the game, and how it came about.
type position struct {
	world.Simulation
	search       *search
	steps        []Step
	reached      []bool // by room: open doors join it to the player
	roomsReached int
	tasks        []world.Target
	stuck        []world.Target                  // tasks to try again after any progress
	awaiting     map[house.ItemID][]world.Target // tasks to try again as soon as a key is held
	progress     bool
}

func (s *search) begin(g *world.Game) *position {
	p := &position{
		Simulation: g.Simulate(), search: s, awaiting: map[house.ItemID][]world.Target{},
		reached: make([]bool, len(g.House.Rooms)),
	}
	if s.toVisit != nil || s.ignoreHarm {
		p.Story = p.Story.Without(func(w story.Write) bool {
			return s.toVisit != nil && w.Wins() || s.ignoreHarm && w.Trend == story.Loss
		})
	}
	if !p.BlockRooms().Unsolved(p.Player().Room) || p.leaveBlockRoom() {
		p.reach(p.Player().Room)
		p.lookAt(world.Hands())
	}
	return p
}

func (p *position) copy() *position {
	p.search.spend((len(p.reached) + len(p.House.Items) + len(p.House.Doors) + len(p.steps)) / 4)
	c := *p
	c.Simulation, c.steps, c.tasks, c.stuck = p.Simulate(), slices.Clip(p.steps), slices.Clone(p.tasks), slices.Clone(p.stuck)
	c.reached, c.awaiting = slices.Clone(p.reached), map[house.ItemID][]world.Target{}
	return &c
}

func (p *position) over() bool {
	return p.IsOver() || p.search.budget <= 0
}

// do takes a step, and notes the tasks that follow from it.
func (p *position) do(step Step) bool {
	const workPerStep = 20
	p.search.spend(workPerStep)
	if p.over() {
		return false
	}
	p.Jump(step.Room)
	if step.isVisit() || p.over() {
		p.steps = append(p.steps, Step{Room: step.Room})
		return step.isVisit()
	}
	events := step.play(p.Simulation)
	if world.Failed(events) {
		return false
	}
	p.steps, p.progress = append(p.steps, step), true
	for _, event := range events {
		switch e := event.(type) {
		case world.Revealed:
			p.tasks = append(p.tasks, e.Target)
		case world.StateChanged:
			if e.Target.Kind == world.AnItem {
				p.tasks = append(p.tasks, e.Target)
			}
		case world.Moved:
			if e.To.Where != world.Held {
				p.tasks = append(p.tasks, world.Item(e.Item))
			}
			p.tasks = append(p.tasks, p.awaiting[e.Item]...)
			delete(p.awaiting, e.Item)
		default:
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

// key is the same for positions from which the same can be done. The player can
// go back to any room, and of the rules that have run only the clues count.
func (p *position) key() string {
	key := []byte(p.Key(world.Poses | world.Tally | world.Whereabouts | world.RulesRun))
	for id, tells := range p.search.tellsCode {
		if tells && p.HasRun(story.RuleID(id)) {
			key = binary.AppendUvarint(key, uint64(id))
		}
	}
	return string(key)
}
