package world

import (
	"image"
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
	goal     spot
	patience int
}

// turnTicks is the time that an ordinary action takes.
const turnTicks = 100

// Seed sets what is left to chance. Call it before the first command.
func (n *Night) Seed(seed uint64) {
	if len(n.creatures) > 0 {
		n.random = physics.Random(seed)
	}
}

func (n *Night) roll(sides int) int {
	value, next := n.random.Below(sides)
	note(n.Game, &n.random, next)
	return value
}

type spot struct {
	room house.RoomID
	tile image.Point
}

func (a Actor) spot() spot { return spot{a.Room, a.Tile} }

// Creature returns a creature as it is now.
func (n *Night) Creature(id house.CreatureID) Creature { return n.creatures[id] }

// alter returns a creature to be changed in place, with its present state kept for undo.
func (n *Night) alter(id house.CreatureID) *Creature {
	change(n.Game, &n.creatures[id], n.creatures[id])
	return &n.creatures[id]
}

// Sleep returns a creature's stage of sleep, and how many turns more that lasts.
func (n *Night) Sleep(id house.CreatureID) (physics.Stage, int) {
	if n.creatures[id].Mood != Asleep {
		return physics.Awake, 0
	}
	sleeper := physics.Sleeper{Cycles: n.House.Creatures[id].Cycles, Lead: physics.LeadOf(int(id))}
	return sleeper.StageAfter(n.clock / turnTicks)
}

// Disturbs reports whether a noise made beside a sleeper would wake it.
func (n *Night) Disturbs(id house.CreatureID, noise physics.Intensity) bool {
	stage, _ := n.Sleep(id)
	return stage.Wakes(n.atEar(id, noise, 1))
}

// Hostile reports whether a creature is up and means the player harm.
func (n *Night) Hostile(id house.CreatureID) bool {
	c := &n.creatures[id]
	return c.Mood != Asleep && c.Mood < Fleeing && (c.angry || !n.House.Creatures[id].Peaceful)
}

// Sees reports whether the player can make a creature out: in the light, here or
// through an open door, or in the dark at arm's length.
func (n *Night) Sees(id house.CreatureID) bool {
	c, p := &n.creatures[id], n.player
	if c.Room == p.Room {
		return plan.Distance(c.Tile, p.Tile) <= 1 || n.isLit(c.Room, c.Tile)
	}
	return n.Seen(c.Room) && n.InLine(p.Room, p.Tile, c.Room, c.Tile) && n.isLit(c.Room, c.Tile)
}

// CreaturesHere returns those in the room that the player can see, the nearest first.
func (n *Night) CreaturesHere() (here []Target) {
	for id := range n.creatures {
		if n.creatures[id].Room == n.player.Room && n.Sees(house.CreatureID(id)) {
			here = append(here, CreatureTarget(house.CreatureID(id)))
		}
	}
	away := func(t Target) int { return plan.Distance(n.creatures[t.Creature].Tile, n.player.Tile) }
	slices.SortStableFunc(here, func(a, b Target) int { return away(a) - away(b) })
	return here
}

func (c *Creature) seek(mood Mood, goal spot, patience int) {
	c.Mood, c.goal, c.patience = mood, goal, patience
}

func (n *Night) tellChange(id house.CreatureID, what CreatureChange) {
	n.emit(CreatureChanged{id, what, n.creatures[id].Room == n.player.Room, n.Sees(id)})
}
