package stage

import (
	"image"
	"slices"
	"strconv"
	"time"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// flight is an item on its way between the house and the player's hands.
type flight struct {
	item     house.ItemID
	tile     image.Point
	outbound bool
	age      time.Duration
}

// spark marks where something has come to light, been hit or been destroyed.
type spark struct {
	frames string // the sprites to play in place of sparkles, less their number
	tile   image.Point
	age    time.Duration
}

const flightTime, sparkTime = 320 * time.Millisecond, 700 * time.Millisecond

func (s *Stage) carry(e world.Moved) {
	effect, outbound := sound.Take, e.To.Where != world.Held
	if e.From.Where == world.OnFloor {
		s.scene.Lying[e.Item] = e.Tile
	}
	if outbound {
		effect, s.scene.Awaited[e.Item] = sound.Drop, true
	}
	s.reach(world.Item(e.Item), effect)
	s.queue(0, func() {
		delete(s.scene.Lying, e.Item)
		s.flights = append(s.flights, flight{item: e.Item, tile: e.Tile, outbound: outbound})
	}, nil)
	if outbound {
		s.queue(flightTime, nil, func(part float64) { s.scene.Awaited[e.Item] = part < 1 })
	}
}

func (s *Stage) reveal(e world.Revealed) {
	if e.Target.Kind == world.ADoor {
		if e.InReach {
			s.openSecretDoor(e.Target.Exit)
		}
		return
	}
	item := e.Target.Item
	outer, _ := s.game.Outermost(item)
	if !e.InReach || s.game.Location(outer).Where != world.OnFloor {
		return
	}
	tile := s.game.Spot(outer).Foot.Min
	s.scene.Awaited[item] = true
	s.queue(0, func() {
		delete(s.scene.Awaited, item)
		s.sparks = append(s.sparks, spark{tile: tile})
		s.play(sound.Reveal)
	}, nil)
}

func (s *Stage) ageEffects(elapsed time.Duration) {
	for i := range s.flights {
		s.flights[i].age += elapsed
	}
	for i := range s.sparks {
		s.sparks[i].age += elapsed
	}
	s.flights = slices.DeleteFunc(s.flights, func(f flight) bool { return f.age >= flightTime })
	s.sparks = slices.DeleteFunc(s.sparks, func(sp spark) bool { return sp.age >= sparkTime })
}

// InTransit reports whether a held item has yet to be seen arriving.
func (s *Stage) InTransit(item house.ItemID) bool {
	_, lying := s.scene.Lying[item]
	return lying || slices.ContainsFunc(s.flights, func(f flight) bool { return f.item == item && !f.outbound })
}

// DrawFlights draws the items in the air. They fly to and from the box that pocket gives.
func (s *Stage) DrawFlights(sheet *ui.Sheet, pocket func(house.ItemID) image.Rectangle) {
	for _, f := range s.flights {
		part := f.age.Seconds() / flightTime.Seconds()
		part = part * part * (3 - 2*part)
		if f.outbound {
			part = 1 - part
		}
		from, to := s.tileOnScreen(f.tile), pocket(f.item)
		centre := vectorOf(from.Min.Add(from.Max).Div(2)).toward(vectorOf(to.Min.Add(to.Max).Div(2)), part)
		centre.y -= 6 * part * (1 - part) * float64(from.Dy())
		sheet.Sprite(picture.Icon(s.game, f.item), ui.Centred(from.Size(), image.Rectangle{centre.point(), centre.point()}))
	}
}

func (s *Stage) drawSparks(sheet *ui.Sheet) {
	const frames = 3
	for _, sp := range s.sparks {
		box := s.tileOnScreen(sp.tile)
		if sp.frames != "" {
			sheet.Sprite(assets.Standard().Named(sp.frames+strconv.Itoa(int(frames*sp.age/sparkTime))), box)
			continue
		}
		for i, corner := range [...]image.Point{box.Min, {box.Max.X, box.Min.Y + box.Dy()/4}, {box.Min.X + box.Dx()/4, box.Max.Y}} {
			sprite := assets.Standard().Named("sparkle_" + strconv.Itoa((int(2*frames*sp.age/sparkTime)+i)%frames))
			sheet.Sprite(sprite, ui.Centred(sprite.Rect.Size().Mul(s.camera.zoom), image.Rectangle{corner, corner}))
		}
	}
}

func (s *Stage) tileOnScreen(tile image.Point) image.Rectangle {
	return s.camera.boxOnScreen(picture.Pixels(plan.TileRect(tile)))
}
