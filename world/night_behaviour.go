package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// round is the creatures' share of one action of the player's, with what they
// would otherwise each work out again.
type round struct {
	*Night
	occupied  map[spot]bool
	bodies    map[spot]bool // where someone lies knocked out
	routes    map[route]ways
	playerLit bool
}

type route struct {
	to         spot
	opensDoors bool
}

// passTime lets every creature act as often as its speed allows in some ticks.
func (n *Night) passTime(ticks int) {
	if n.IsOver() {
		return
	}
	change(n.Game, &n.clock, n.clock+ticks)
	r := round{n, make(map[spot]bool, len(n.creatures)+1), map[spot]bool{}, map[route]ways{}, n.isLit(n.player.Room, n.player.Tile)}
	r.occupied[spot{n.player.Room, n.player.Tile}] = true
	for _, c := range n.creatures {
		if c.Mood == Down {
			r.bodies[c.spot()] = true
		} else {
			r.occupied[c.spot()] = true
		}
	}
	for i := range n.creatures {
		id := house.CreatureID(i)
		if stage, _ := n.Sleep(id); stage != physics.Awake || n.creatures[id].Mood == Down {
			continue
		}
		c := n.alter(id)
		if c.Mood == Asleep {
			c.Mood = Idling
			n.tellChange(id, Woke)
		}
		for c.energy += n.House.Creatures[id].Speed * ticks / 100; c.energy >= turnTicks; c.energy -= turnTicks {
			if !n.IsOver() {
				r.act(id, c, &n.House.Creatures[id])
			}
		}
	}
}

// act is one move of one creature. What matters most to it comes first.
func (r *round) act(id house.CreatureID, c *Creature, kind *house.Creature) {
	const headings, dawdling = 4, 3 // an idler takes one move in three
	sees := r.seesPlayer(c, kind)
	switch {
	case c.Mood == Fleeing:
		if c.Room == r.player.Room {
			r.flee(id, c)
		}
	case sees && r.Hostile(id):
		if c.Mood != Chasing {
			r.tellChange(id, Noticed)
		}
		c.seek(Chasing, r.player.spot(), kind.Patience)
		r.closeWith(id, c, r.player, Target{})
	case r.hunt(id, c, kind):
	case c.Mood == Idling:
		if heading := r.roll(dawdling * headings); heading < headings {
			r.stroll(id, c, plan.Heading(heading))
		}
	default:
		c.Mood, c.patience = Searching, c.patience-1
		if arrived := c.Room == c.goal.room && plan.Distance(c.Tile, c.goal.tile) <= 1; arrived {
			// It turns on the spot to look round, which soon tires it.
			c.Facing, c.patience = (c.Facing+1)%headings, min(c.patience, headings)
			if c.Tile != c.goal.tile && c.goal.tile == r.player.Tile {
				c.Facing = plan.HeadingOf(c.goal.tile.Sub(c.Tile))
			}
		} else {
			r.advance(id, c, c.goal)
		}
		if c.patience <= 0 {
			c.Mood = Idling
			r.tellChange(id, GaveUp)
		}
	}
}

// seesPlayer goes by light and by facing. One who is lit is seen from afar, and through doors.
func (r *round) seesPlayer(c *Creature, kind *house.Creature) bool {
	if r.Plan.Rooms[c.Room].Floor != r.Plan.Rooms[r.player.Room].Floor {
		return false
	}
	away, reach := r.player.Tile.Sub(c.Tile), kind.NightSight
	if r.playerLit {
		reach = max(reach, kind.Sight)
	}
	if r.playerLit && r.Dark(r.player.Room) {
		reach *= 2
	}
	ahead := c.Facing.Step()
	return away.X*away.X+away.Y*away.Y <= reach*reach && (c.Mood == Chasing || away.X*ahead.X+away.Y*ahead.Y >= 0) &&
		r.InLine(c.Room, c.Tile, r.player.Room, r.player.Tile)
}

// hunt goes for prey in the same room, and reports whether there is any.
func (r *round) hunt(id house.CreatureID, c *Creature, kind *house.Creature) bool {
	for other := 0; other < len(r.creatures) && kind.Hunts != ""; other++ {
		if prey := &r.creatures[other]; prey.Room == c.Room && prey.Mood != Down && prey != c && r.House.Creatures[other].Species == kind.Hunts {
			r.closeWith(id, c, prey.Actor, CreatureTarget(house.CreatureID(other)))
			return true
		}
	}
	return false
}

func (r *round) closeWith(id house.CreatureID, c *Creature, at Actor, victim Target) {
	if at.Room != c.Room || plan.Distance(c.Tile, at.Tile) > 1 {
		r.advance(id, c, at.spot())
		return
	}
	c.Facing = plan.HeadingOf(at.Tile.Sub(c.Tile))
	r.strike(attack{by: CreatureTarget(id), at: victim, blow: r.House.Creatures[id].Blow, vigour: 100})
}

// advance takes one step of the shortest way to somewhere, or opens the door that is in it.
func (r *round) advance(id house.CreatureID, c *Creature, to spot) {
	const longestWay = 80
	kind, goal := &r.House.Creatures[id], to.tile
	if to.room != c.Room {
		key := route{to, kind.OpensDoors}
		if r.routes[key] == nil {
			r.routes[key] = r.waysFrom(to.room, to.tile, longestWay, func(exit house.Exit) int { return r.doorCost(exit, kind.OpensDoors) })
		}
		way, found := r.routes[key].to(c.Room, c.Tile)
		if !found || kind.Homebound {
			return
		}
		goal, _ = r.Plan.Threshold(way.by)
		if goal == c.Tile {
			r.goThrough(id, c, way.by)
			return
		}
	}
	r.stepToward(id, c, r.fieldTo(c.Room, goal))
}

// doorCost is what a door costs a creature: a move to open it, if it can.
func (r *round) doorCost(exit house.Exit, opensDoors bool) int {
	switch state := r.doors[exit.Door]; {
	case r.blockRooms.Board(r.House.End(exit).Room) != nil || r.blockRooms.Board(r.House.End(exit.Back()).Room) != nil:
	case r.DoorHidden(exit.Door) || !r.House.LeadsOut(exit):
	case state == house.Open:
		return 0
	case state == house.Closed && opensDoors && !r.House.Doors[exit.Door].Heavy:
		return 1
	}
	return -1
}

func (r *round) goThrough(id house.CreatureID, c *Creature, exit house.Exit) {
	room := r.House.End(exit.Back()).Room
	if r.doors[exit.Door] != house.Open {
		change(r.Game, &r.doors[exit.Door], house.Open)
		for _, side := range [...]house.Exit{exit, exit.Back()} {
			if r.atHand(Door(side)) {
				r.emit(StateChanged{Target: Door(side), From: house.Closed, To: house.Open, ByItself: true})
				break
			}
		}
		return
	}
	// Whoever stands in the doorway is squeezed past.
	tile, facing := r.Plan.Threshold(exit.Back())
	for _, aside := range [...]image.Point{{}, facing.Opposite().Step(), ((facing + 1) % 4).Step(), ((facing + 3) % 4).Step()} {
		if to := tile.Add(aside); !r.occupied[spot{room, to}] && r.canStand(room, to) {
			r.tellChange(id, Left)
			r.move(id, c, Actor{room, to, facing.Opposite()})
			r.tellChange(id, Came)
			return
		}
	}
}

func (r *round) flee(id house.CreatureID, c *Creature) {
	for _, exit := range r.Exits() {
		if tile, _ := r.Plan.Threshold(exit); tile == c.Tile && r.doorCost(exit, false) == 0 && !r.House.Creatures[id].Homebound {
			r.goThrough(id, c, exit)
			return
		}
	}
	r.stepTo(id, c, r.slope(c.Actor, r.fieldTo(c.Room, r.player.Tile), uphill, r.isClear))
}
