package world

import (
	"image"
	"math"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// placeCreatures puts each beside what it guards, or else far from the doors of its room.
func (n *Night) placeCreatures() {
	taken := map[spot]bool{{n.player.Room, n.player.Tile}: true}
	for _, declared := range n.House.Creatures {
		room, best, least := declared.Room, image.Point{}, math.MaxInt
		for p := range plan.TilesOf(n.Plan.Rooms[room].Area) {
			if cost := n.startCost(&declared, p, taken); n.canStand(room, p) && cost < least {
				best, least = p, cost
			}
		}
		c := Creature{Actor: Actor{room, best, plan.South}, Mood: Idling, Health: declared.Health}
		taken[spot{room, best}] = true
		if declared.Asleep {
			c.Mood = Asleep
		}
		n.creatures = append(n.creatures, c)
	}
}

// startCost is what counts against a creature's starting on a tile.
func (n *Night) startCost(c *house.Creature, p image.Point, taken map[spot]bool) int {
	const (
		farEnough       = 4 // from a door
		perStepFromDoor = -4
		perStepFromWard = 100
		inFrontOfWard   = 50 // side by side, neither hides the other
		hiddenOrOnItem  = 150
		occupied        = 1 << 20
	)
	nearestDoor := farEnough
	for _, exit := range n.House.Rooms[c.Room].Exits {
		nearestDoor = min(nearestDoor, plan.Distance(p, n.Plan.Opening(exit).Inside()))
	}
	area, furnishing := n.Plan.Rooms[c.Room].Area, n.Plan.Furnishing(c.Room)
	fromMiddle := plan.Distance(p.Mul(2), area.Min.Add(area.Max)) // in half tiles
	cost := fromMiddle + perStepFromDoor*nearestDoor
	if c.Guards != house.NoItem {
		ward := nearestIn(furnishing.Spots[c.Guards].Foot, p)
		cost += perStepFromWard * max(plan.Distance(p, ward), 1)
		if p.Y != ward.Y {
			cost += inFrontOfWard
		}
	}
	onItem := slices.ContainsFunc(n.House.Rooms[c.Room].Items, func(item house.ItemID) bool { return p.In(furnishing.Spots[item].Foot) })
	if furnishing.Obscured(p) || onItem {
		cost += hiddenOrOnItem
	}
	if taken[spot{c.Room, p}] {
		cost += occupied
	}
	return cost
}
