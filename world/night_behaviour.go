package world

import (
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

func (n *Night) newRound() *round {
	r := &round{
		Night: n, occupied: make(map[spot]bool, len(n.creatures)+1), bodies: map[spot]bool{}, routes: map[route]ways{},
		playerLit: n.isLit(n.player.Room, n.player.Tile),
	}
	r.occupied[n.player.spot()] = true
	for _, c := range n.creatures {
		if c.Mood == Down {
			r.bodies[c.spot()] = true
		} else {
			r.occupied[c.spot()] = true
		}
	}
	return r
}

// passTime lets every creature act as often as its speed allows in some ticks.
func (n *Night) passTime(ticks int) {
	if n.IsOver() {
		return
	}
	change(n.Game, &n.clock, n.clock+ticks)
	r := n.newRound()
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
		c.energy += n.House.Creatures[id].Speed * ticks / 100
		for ; c.energy >= turnTicks; c.energy -= turnTicks {
			if !n.IsOver() {
				r.act(id, c, &n.House.Creatures[id])
			}
		}
	}
}

const headings = 4

// act is one move of one creature. What matters most to it comes first.
func (r *round) act(id house.CreatureID, c *Creature, kind *house.Creature) {
	const dawdling = 3 // an idler takes one move in three
	switch prey, hasPrey := r.preyOf(c, kind); {
	case c.Mood == Fleeing:
		if c.Room == r.player.Room {
			r.flee(id, c)
		}
	case r.Hostile(id) && r.seesPlayer(c, kind):
		if c.Mood != Chasing {
			r.tellChange(id, Noticed)
		}
		c.seek(Chasing, r.player.spot(), kind.Patience)
		r.closeWith(id, c, r.player, Target{})
	case hasPrey:
		r.closeWith(id, c, r.creatures[prey].Actor, CreatureTarget(prey))
	case c.Mood == Idling:
		heading := r.roll(dawdling * headings)
		if heading < headings {
			r.stroll(id, c, plan.Heading(heading))
		}
	default:
		r.search(id, c)
	}
}

// search goes to the creature's goal and looks round there, until its patience runs out.
func (r *round) search(id house.CreatureID, c *Creature) {
	c.Mood = Searching
	c.patience--
	if hasArrived := c.Room == c.goal.room && plan.Distance(c.Tile, c.goal.tile) <= 1; hasArrived {
		c.Facing = (c.Facing + 1) % headings
		c.patience = min(c.patience, headings) // one full turn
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
	isNear := away.X*away.X+away.Y*away.Y <= reach*reach
	isInFront := away.X*ahead.X+away.Y*ahead.Y >= 0
	return isNear && (isInFront || c.Mood == Chasing) && r.InLine(c.Room, c.Tile, r.player.Room, r.player.Tile)
}

// preyOf finds a creature in the same room that one hunts.
func (r *round) preyOf(c *Creature, kind *house.Creature) (house.CreatureID, bool) {
	if kind.Hunts == "" {
		return 0, false
	}
	for id := range r.creatures {
		if prey := &r.creatures[id]; prey != c && prey.Room == c.Room && prey.Mood != Down && r.House.Creatures[id].Species == kind.Hunts {
			return house.CreatureID(id), true
		}
	}
	return 0, false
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

func (r *round) flee(id house.CreatureID, c *Creature) {
	for _, exit := range r.Exits() {
		if tile, _ := r.Plan.Threshold(exit); tile == c.Tile && r.doorCost(exit, false) == 0 && !r.House.Creatures[id].Homebound {
			r.goThrough(id, c, exit)
			return
		}
	}
	r.stepTo(id, c, r.slope(c.Actor, r.fieldTo(c.Room, r.player.Tile), uphill, r.isClear))
}
