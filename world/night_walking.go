package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// nightWalker crosses a room among creatures, which get a turn for each step.
type nightWalker struct{ plainWalker }

func (w nightWalker) route(stop func(image.Point) bool) (path []image.Point, found bool) {
	occupied := w.night.inTheWay()
	return w.routeAvoiding(func(p image.Point) bool { return slices.Contains(occupied, p) }, stop)
}

func (w nightWalker) walk(path []image.Point) { w.night.walkInTurns(path) }

func (w nightWalker) goTo(tile image.Point) Reason {
	if !slices.Contains(w.night.inTheWay(), tile) {
		return w.plainWalker.goTo(tile)
	}
	w.walkBeside(plan.TileRect(tile))
	return Blocked
}

// reach finds its way again if a creature steps into it.
func (w nightWalker) reach(t Target) Reason {
	const detours = 3
	for range 1 + detours {
		w.night.clearDoorway(t)
		w.approach(t)
		switch {
		case w.standsAt(t) || w.IsOver():
			return succeeded
		case w.night.halted:
			return Halted
		}
	}
	return Barred
}

// inTheWay returns the tiles of the player's room on which a creature stands or sleeps.
func (n *Night) inTheWay() (tiles []image.Point) {
	for i := range n.creatures {
		if c := &n.creatures[i]; c.Room == n.player.Room && c.Mood != Down {
			tiles = append(tiles, c.Tile)
		}
	}
	return tiles
}

// makeWay moves whoever stands on a tile that the player needs, to the nearest free one.
func (n *Night) makeWay(room house.RoomID, tile image.Point) {
	id := slices.IndexFunc(n.creatures, func(c Creature) bool { return c.spot() == spot{room, tile} && c.Mood != Down })
	if id < 0 {
		return
	}
	taken := map[spot]bool{n.player.spot(): true}
	for _, c := range n.creatures {
		taken[c.spot()] = true
	}
	seen := map[image.Point]bool{tile: true}
	for queue := []image.Point{tile}; len(queue) > 0; queue = queue[1:] {
		if !taken[spot{room, queue[0]}] {
			n.alter(house.CreatureID(id)).Tile = queue[0]
			return
		}
		for _, heading := range plan.Headings() {
			if next := queue[0].Add(heading.Step()); !seen[next] && n.canStand(room, next) {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
}

// clearDoorway moves a harmless creature out of a doorway that the player is making for.
func (n *Night) clearDoorway(t Target) {
	if t.Kind != ADoor {
		return
	}
	tile, _ := n.Plan.Threshold(t.Exit)
	for i, c := range n.creatures {
		if c.Room == n.player.Room && c.Tile == tile && c.Mood != Asleep && !n.Hostile(house.CreatureID(i)) {
			n.makeWay(c.Room, tile)
		}
	}
}

func (n *Night) dangers() (ids []house.CreatureID) {
	for i := range n.creatures {
		if id := house.CreatureID(i); n.creatures[i].Room == n.player.Room && n.Hostile(id) && n.Sees(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (n *Night) newDanger(known []house.CreatureID) bool {
	return slices.ContainsFunc(n.dangers(), func(id house.CreatureID) bool { return !slices.Contains(known, id) })
}

// walkInTurns walks a path a turn at a time, and stops when a new danger shows or an old one has done real harm.
func (n *Night) walkInTurns(path []image.Point) {
	known, bearable := n.dangers(), n.hero.Wounds+FullHealth/4
	for _, tile := range path {
		if n.halted || n.IsOver() || slices.Contains(n.inTheWay(), tile) {
			return
		}
		n.takeStep(tile, n.actionTicks(true))
		n.halted = n.hero.Wounds > bearable || n.newDanger(known)
	}
}

// takeStep is one step among creatures, which they may hear, and then their turn.
func (n *Night) takeStep(tile image.Point, ticks int) {
	change(n.Game, &n.player, Actor{n.player.Room, tile, plan.HeadingOf(tile.Sub(n.player.Tile))})
	n.emit(Walked{n.player.Room, []image.Point{tile}})
	n.footfall(ticks)
}

func (n *Night) footfall(ticks int) {
	n.sound(n.player.Room, n.player.Tile, n.softly(physics.Footstep))
	n.passTime(ticks)
}
