package world

import (
	"image"
	"math"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// Mood is what a creature is about.
type Mood uint8

// The moods.
const (
	Asleep Mood = iota
	Idling
	Searching // going to a sound, or to where it last saw the player
	Chasing
	Fleeing
	Down
)

func (m Mood) String() string {
	return [...]string{"asleep", "idling", "searching", "chasing", "fleeing", "down"}[m]
}

// Creature is a resident as it is now.
type Creature struct {
	Actor
	Mood   Mood
	Health int

	hideWear physics.Energy
	angry    bool // a peaceful one has been struck
	energy   int  // it acts once for each turnTicks of this
	goal     Actor
	patience int
}

// night is the state that only a house with creatures has.
type night struct {
	creatures []Creature
	hero      hero
	clock     int // in ticks
	random    physics.Random
}

// turnTicks is the time that an ordinary action takes.
const turnTicks = 100

// haunted reports whether creatures have a part in this game.
func (g *Game) haunted() bool { return len(g.creatures) > 0 && !g.sketch }

// Seed sets what is left to chance. Call it before the first command.
func (g *Game) Seed(seed uint64) {
	if len(g.creatures) > 0 {
		g.random = physics.Random(seed)
	}
}

func (g *Game) roll(n int) int {
	value, next := g.random.Below(n)
	note(g, &g.random, next)
	return value
}

// settleCreatures puts each beside what it guards, or else far from the doors of its room.
func (g *Game) settleCreatures() {
	taken := map[spot]bool{{g.player.Room, g.player.Tile}: true}
	for _, declared := range g.House.Creatures {
		room, best, least := declared.Room, image.Point{}, math.MaxInt
		for p := range plan.TilesOf(g.Plan.Rooms[room].Area) {
			if cost := g.lairCost(&declared, p, taken); g.canStand(room, p) && cost < least {
				best, least = p, cost
			}
		}
		c := Creature{Actor: Actor{room, best, plan.South}, Mood: Idling, Health: declared.Health}
		if taken[spot{room, best}] = true; declared.Asleep {
			c.Mood = Asleep
		}
		g.creatures = append(g.creatures, c)
	}
}

type spot struct {
	room house.RoomID
	tile image.Point
}

func (g *Game) lairCost(c *house.Creature, p image.Point, taken map[spot]bool) (cost int) {
	const farEnough = 4
	nearestDoor := farEnough
	for _, exit := range g.House.Rooms[c.Room].Exits {
		nearestDoor = min(nearestDoor, plan.Distance(p, g.Plan.Opening(exit).Inside()))
	}
	area, furnishing := g.Plan.Rooms[c.Room].Area, g.Plan.Furnishing(c.Room)
	cost = plan.Distance(p.Mul(2), area.Min.Add(area.Max)) - 4*nearestDoor
	if c.Guards != house.NoItem {
		// Side by side, neither hides the other.
		guarded := nearestIn(furnishing.Spots[c.Guards].Foot, p)
		cost += 100*max(plan.Distance(p, guarded), 1) + 50*min(max(p.Y-guarded.Y, guarded.Y-p.Y), 1)
	}
	onItem := slices.ContainsFunc(g.House.Rooms[c.Room].Items, func(item house.ItemID) bool { return p.In(furnishing.Spots[item].Foot) })
	if furnishing.Obscured(p) || onItem {
		cost += 150
	}
	if taken[spot{c.Room, p}] {
		cost += 1 << 20
	}
	return cost
}

// Creature returns a creature as it is now.
func (g *Game) Creature(id house.CreatureID) Creature { return g.creatures[id] }

// alter returns a creature to be changed in place, with its present state kept for undo.
func (g *Game) alter(id house.CreatureID) *Creature {
	change(g, &g.creatures[id], g.creatures[id])
	return &g.creatures[id]
}

// Sleep returns a creature's stage of sleep, and how many turns more that lasts.
func (g *Game) Sleep(id house.CreatureID) (physics.Stage, int) {
	if g.creatures[id].Mood != Asleep {
		return physics.Awake, 0
	}
	return physics.StageAfter(g.clock/turnTicks, g.House.Creatures[id].Cycles)
}

// Disturbs reports whether a noise made beside a sleeper would wake it.
func (g *Game) Disturbs(id house.CreatureID, noise physics.Intensity) bool {
	stage, _ := g.Sleep(id)
	return stage.Wakes(g.atEar(id, noise, 1))
}

// Hostile reports whether a creature is up and means the player harm.
func (g *Game) Hostile(id house.CreatureID) bool {
	c := &g.creatures[id]
	return c.Mood != Asleep && c.Mood < Fleeing && (c.angry || !g.House.Creatures[id].Peaceful)
}

// Sees reports whether the player can make a creature out: in the light, here or
// through an open door, or in the dark at arm's length.
func (g *Game) Sees(id house.CreatureID) bool {
	c, p := &g.creatures[id], g.player
	if c.Room == p.Room {
		return plan.Distance(c.Tile, p.Tile) <= 1 || g.isLit(c.Room, c.Tile)
	}
	return g.seen[c.Room] && g.InLine(p.Room, p.Tile, c.Room, c.Tile) && g.isLit(c.Room, c.Tile)
}

// CreaturesHere returns those in the room that the player can see, the nearest first.
func (g *Game) CreaturesHere() (here []Target) {
	for id := range g.creatures {
		if t := Resident(house.CreatureID(id)); g.atHand(t) {
			here = append(here, t)
		}
	}
	away := func(t Target) int { return plan.Distance(g.creatures[t.Creature].Tile, g.player.Tile) }
	slices.SortStableFunc(here, func(a, b Target) int { return away(a) - away(b) })
	return here
}

// creatureAt returns the creature that the player can see on a tile of the room, or the zero Target.
func (g *Game) creatureAt(tile image.Point) Target {
	for _, t := range g.CreaturesHere() {
		if c := &g.creatures[t.Creature]; c.Tile == tile && c.Mood != Down {
			return t
		}
	}
	return Target{}
}
