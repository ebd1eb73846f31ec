package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// inTheWay returns the tiles of the player's room on which a creature stands or sleeps.
func (g *Game) inTheWay() (tiles []image.Point) {
	for i := 0; i < len(g.creatures) && !g.sketch; i++ {
		if c := &g.creatures[i]; c.Room == g.player.Room && c.Mood != Down {
			tiles = append(tiles, c.Tile)
		}
	}
	return tiles
}

// makeWay moves whoever stands on a tile that the player needs, to a free one beside it.
func (g *Game) makeWay(room house.RoomID, tile image.Point) {
	standsOn := func(p image.Point) int {
		return slices.IndexFunc(g.creatures, func(c Creature) bool { return c.Room == room && c.Tile == p && c.Mood != Down })
	}
	id := standsOn(tile)
	for _, heading := range plan.Headings() {
		if aside := tile.Add(heading.Step()); id >= 0 && !g.sketch && g.canStand(room, aside) && standsOn(aside) < 0 && (spot{room, aside} != spot{g.player.Room, g.player.Tile}) {
			g.alter(house.CreatureID(id)).Tile = aside
			return
		}
	}
}

// shoo moves a harmless creature out of a doorway that the player is making for.
func (g *Game) shoo(t Target) {
	if t.Kind != ADoor {
		return
	}
	tile, _ := g.Plan.Threshold(t.Exit)
	for i, c := range g.creatures {
		if c.Room == g.player.Room && c.Tile == tile && c.Mood != Asleep && !g.Hostile(house.CreatureID(i)) {
			g.makeWay(c.Room, tile)
		}
	}
}

func (g *Game) dangers() (ids []house.CreatureID) {
	for i := range g.creatures {
		if id := house.CreatureID(i); g.creatures[i].Room == g.player.Room && g.Hostile(id) && g.Sees(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (g *Game) newDanger(known []house.CreatureID) bool {
	return slices.ContainsFunc(g.dangers(), func(id house.CreatureID) bool { return !slices.Contains(known, id) })
}

// creep walks a path a turn at a time, and stops when a new danger shows or an old one has done real harm.
func (g *Game) creep(path []image.Point) {
	known, bearable := g.dangers(), g.hero.Wounds+FullHealth/4
	for _, tile := range path {
		if g.halted || g.ending.Outcome != Playing || slices.Contains(g.inTheWay(), tile) {
			return
		}
		g.tread(tile, g.actionTicks(true))
		g.halted = g.hero.Wounds > bearable || g.newDanger(known)
	}
}

// tread is one step among creatures, which they may hear, and then their turn.
func (g *Game) tread(tile image.Point, ticks int) {
	change(g, &g.player, Actor{g.player.Room, tile, plan.HeadingOf(tile.Sub(g.player.Tile))})
	g.emit(Walked{g.player.Room, []image.Point{tile}})
	g.footfall(ticks)
}

func (g *Game) footfall(ticks int) {
	g.sound(g.player.Room, g.player.Tile, g.softly(physics.Footstep))
	g.passTime(ticks)
}

// afterAction gives the creatures their turn if a command's events took time,
// and makes the noise that they would.
func (g *Game) afterAction() {
	acted := false
	for _, event := range g.events {
		var noise physics.Intensity
		room, tile := g.player.Room, g.player.Tile
		switch e := event.(type) {
		case Turned:
			if e.ByItself {
				continue
			}
			if noise = physics.Handling; e.Target.Kind == ADoor {
				noise = g.softly(physics.Creak)
			}
		case Moved:
			if noise, tile = physics.Handling, e.Tile; e.To.Where == OnFloor {
				noise = g.softly(physics.Thud)
			}
		case Consumed, Acted, Lit, Equipped, Thrown, Attacked:
		case Waited:
			if g.OnBoard() {
				continue // the board's turn has given them theirs
			}
		default:
			continue
		}
		acted = true
		g.sound(room, tile, noise)
	}
	if acted {
		g.passTime(g.actionTicks(false))
	}
}
