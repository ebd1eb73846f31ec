package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
)

// Douse is the verb that puts a lamp out.
const Douse house.Verb = "douse"

func lightVerbs() []*Verb {
	isLamp := isFor(house.Light)
	burning := func(want bool) func(*Game, Target) bool {
		return func(g *Game, t Target) bool { return g.answersTo(t.Item, house.Light) && g.Burning(t.Item) == want }
	}
	return []*Verb{{
		Name: house.Light, Synonyms: words{"turn on", "switch on"}, Object: AnItem, Usage: "light ITEM", Help: "light a lamp that you hold",
		rule: (*Game).light, suits: burning(false), native: isLamp, exists: hasDarkness, wanted: anyAction(house.Light),
	}, {
		Name: Douse, Synonyms: words{"extinguish", "turn off", "switch off", "put out"}, Object: AnItem, Usage: "douse ITEM", Help: "put it out again",
		rule: (*Game).douse, suits: burning(true), native: isLamp, exists: hasDarkness, wanted: anyAction(house.Light),
	}}
}

func (g *Game) light(c Command) Reason { return g.setLamp(c.Object, true) }

func (g *Game) douse(c Command) Reason { return g.setLamp(c.Object, false) }

func (g *Game) setLamp(t Target, burning bool) Reason {
	switch {
	case g.House.Items[t.Item].Action != house.Light:
		return CannotDo
	case g.Burning(t.Item) && burning:
		return AlreadyLit
	case !g.Burning(t.Item) && !burning:
		return NotLit
	case !g.ready(t):
		return NotHeld
	}
	change(g, &g.items[t.Item].burning, burning)
	g.emit(Lit{Target: t, On: burning})
	return succeeded
}

// Burning reports whether an item gives light.
func (g *Game) Burning(item house.ItemID) bool { return g.items[item].burning }

// Dark reports whether a room has no light of its own.
func (g *Game) Dark(room house.RoomID) bool {
	return g.House.Rooms[room].Dark != g.rooms[room].switched
}

// IsPitchDark reports whether the player's room has neither a light of its own nor a lamp.
func (g *Game) IsPitchDark() bool {
	return g.Dark(g.player.Room) && !g.hasLamp(g.player.Room)
}

// shining reports whether a lamp's light can be seen, and returns the lamp or the outermost thing that it is in.
func (g *Game) shining(lamp house.ItemID) (outer house.ItemID, shines bool) {
	outer, shows := g.Outermost(lamp)
	return outer, shows && g.Burning(lamp)
}

// CarriesLight reports whether something that the player holds is shining.
func (g *Game) CarriesLight() bool {
	return slices.ContainsFunc(g.Story.Lamps, func(lamp house.ItemID) bool {
		outer, shines := g.shining(lamp)
		return shines && g.Holds(outer)
	})
}

// hasLamp reports whether one is shining in a room.
func (g *Game) hasLamp(room house.RoomID) bool {
	return slices.ContainsFunc(g.Story.Lamps, func(lamp house.ItemID) bool {
		outer, shines := g.shining(lamp)
		return shines && (g.Location(outer) == Floor(room) || g.Holds(outer) && g.player.Room == room)
	})
}

// Source is a light that may fall on a room.
type Source struct {
	Room     house.RoomID
	Tile     image.Point
	Strength physics.Intensity
	Carried  bool
}

// Sources returns the lamps in a room and in those that open onto it, and the
// spill from its doors to lit rooms.
func (g *Game) Sources(room house.RoomID) (sources []Source) {
	for _, lamp := range g.Story.Lamps {
		outer, shines := g.shining(lamp)
		if !shines {
			continue
		}
		s := Source{g.player.Room, g.player.Tile, physics.Lamplight, true}
		if !g.Holds(outer) {
			s = Source{g.Location(outer).Room, g.Spot(outer).Foot.Min, physics.Lamplight, false}
		}
		if s.Room == room || len(g.openings(room, s.Room)) > 0 {
			sources = append(sources, s)
		}
	}
	for _, exit := range g.House.Rooms[room].Exits {
		if g.isOpening(exit.Door) && !g.Dark(g.House.End(exit.Back()).Room) {
			tile, _ := g.Plan.Threshold(exit)
			sources = append(sources, Source{room, tile, physics.Spill, false})
		}
	}
	return sources
}

// brightness returns the light on a tile of a dark room: the sum of k/d² over the sources that reach it.
func (g *Game) brightness(room house.RoomID, tile image.Point) (sum physics.Intensity) {
	for _, s := range g.Sources(room) {
		if away := tile.Sub(s.Tile); g.InLine(s.Room, s.Tile, room, tile) {
			sum += physics.Falloff(s.Strength, away.X*away.X+away.Y*away.Y)
		}
	}
	return sum
}

func (g *Game) isLit(room house.RoomID, tile image.Point) bool {
	return !g.Dark(room) || g.brightness(room, tile) >= physics.Visible
}

// canBeFound reports whether an item on a floor can be seen, or felt for where the player put it down. To see it
// takes a lamp in its room, so that it does not hang on where the layout has put a door.
func (g *Game) canBeFound(item house.ItemID) bool {
	at := g.Location(item)
	if at.Where != OnFloor || !g.Dark(at.Room) || g.WasPutDown(item) {
		return true
	}
	return g.hasLamp(at.Room) && (g.simulated || g.isLit(at.Room, g.Spot(item).Foot.Min))
}
