package picture

import (
	"image"
	"math"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// sampleStep is the pixels between the points at which light is worked out. Blending between them softens the shadows.
const sampleStep = assets.Tile / 2

// Ring is a noise spreading over a room's floor.
type Ring struct {
	Room    house.RoomID
	Centre  image.Point
	Radius  int
	Opacity int // out of 256
}

// paintDarkness dims a dark room, and all that stands in it, to the light that reaches each pixel.
func (p *Painter) paintDarkness(c canvas, s *Scene, room house.RoomID) {
	if s.Whole || !s.Game.Dark(room) {
		return
	}
	sources := s.Game.Sources(room)
	done := []image.Rectangle{}
	for _, floor := range p.footprint(s, room) {
		box := WithFace(floor).Intersect(c.Rect)
		if box.Empty() {
			continue
		}
		grid := image.Rectangle{box.Min.Sub(box.Min.Mod(image.Rect(0, 0, sampleStep, sampleStep))), box.Max}
		across := grid.Dx()/sampleStep + 2
		samples := make([]int, across*(grid.Dy()/sampleStep+2))
		for i := range samples {
			samples[i] = p.glowAt(s, room, floor, sources, grid.Min.Add(image.Pt(i%across, i/across).Mul(sampleStep)))
		}
		c.darken(box, done, func(x, y int) int {
			x, y = x-grid.Min.X, y-grid.Min.Y
			at, right, down := y/sampleStep*across+x/sampleStep, x%sampleStep, y%sampleStep
			row := func(at int) int { return samples[at]*(sampleStep-right) + samples[at+1]*right }
			return (row(at)*(sampleStep-down) + row(at+across)*down) / (sampleStep * sampleStep)
		})
		done = append(done, box)
	}
}

// darken tints the pixels of a box that lie in none of some others, by their glow out of 256.
func (c canvas) darken(box image.Rectangle, done []image.Rectangle, glow func(x, y int) int) {
	gloom, lamplit := tint{15, 17, 30}, tint{160, 146, 120}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.row(box, y)
	pixels:
		for x := box.Min.X; x < box.Max.X; x++ {
			for _, other := range done {
				if image.Pt(x, y).In(other) {
					continue pixels
				}
			}
			var t tint
			part := glow(x, y)
			for i := range t {
				t[i] = gloom[i] + uint8(int(lamplit[i]-gloom[i])*part>>8)
			}
			t.apply(row[4*(x-box.Min.X):], row[4*(x-box.Min.X):])
		}
	}
}

// glowAt is the world's k/d² at a pixel, as the eye takes it: faint just where
// things stop being seen, and full near the lamp. The result is out of 256.
func (p *Painter) glowAt(s *Scene, room house.RoomID, floor image.Rectangle, sources []world.Source, pixel image.Point) int {
	const faintest, fullAt, inShadow, ownGlow = 0.6, 9, 0.3, 1.6
	middleOf := func(corner image.Point) image.Point { return corner.Add(image.Pt(assets.Tile/2, assets.Tile/2)) }
	falloff := func(k float64, from image.Point) float64 {
		away := pixel.Sub(from)
		return k / max(float64(away.X*away.X+away.Y*away.Y)/(assets.Tile*assets.Tile), 1)
	}
	tile := Inside(plan.TileRect(TileAt(pixel)), floor).Min
	sum := 0.0
	if s.Player != nil && room == s.Lit {
		sum = falloff(ownGlow, middleOf(s.Player.At)) // enough to find yourself by
	}
	for _, source := range sources {
		from := middleOf(source.Tile.Mul(assets.Tile))
		if source.Carried && s.Player != nil {
			from = middleOf(s.Player.At)
		}
		if !s.Game.InLine(source.Room, source.Tile, room, tile) {
			continue
		}
		light := falloff(float64(source.Strength)/float64(physics.Unit), from)
		if p.shaded(room, from, pixel) {
			light *= inShadow
		}
		sum += light
	}
	return int(256 * math.Sqrt(min(max(sum-faintest, 0)/fullAt, 1)))
}

// shaded reports whether furniture stands between a light and a pixel of open floor.
func (p *Painter) shaded(room house.RoomID, from, to image.Point) bool {
	f, area := p.plan.Furnishing(room), p.plan.Rooms[room].Area
	solid := func(pixel image.Point) bool {
		walkable, _ := f.Walkable(TileAt(pixel))
		return TileAt(pixel).In(area) && !walkable
	}
	if !TileAt(to).In(area) || solid(to) || solid(to.Sub(image.Pt(1, 1))) {
		return false
	}
	steps := plan.Distance(from, to) / sampleStep
	for i := 1; i < steps; i++ {
		if solid(from.Add(to.Sub(from).Mul(i).Div(steps))) {
			return true
		}
	}
	return false
}

func (p *Painter) paintRing(c canvas, r Ring) {
	floor, colour := Pixels(p.plan.Rooms[r.Room].Area).Intersect(c.Rect), assets.Ice.Solid()
	points := 7 * r.Radius
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(points))
		if at := r.Centre.Add(image.Pt(int(math.Round(cos*float64(r.Radius))), int(math.Round(sin*float64(r.Radius))))); at.In(floor) {
			mix(c.Pix[c.PixOffset(at.X, at.Y):], colour, r.Opacity)
		}
	}
}
