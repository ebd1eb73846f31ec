package picture

import (
	"image"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// wallFace is the height in pixels of the face of a north wall.
const wallFace = 24

// The light before any lamp, and what is left of it all in a room seen before.
var (
	indoorDusk = tint{90, 84, 100}
	moonlight  = tint{84, 94, 120}
	passageway = tint{104, 96, 104}
	remembered = tint{70, 72, 94}
)

// lamp is what a kind of light adds at its source, and how far it carries.
type lamp struct {
	adds   tint
	radius int
}

var lamps = map[decor.Glow]lamp{
	decor.Warm: {tint{66, 50, 16}, 54},
	decor.Fire: {tint{80, 48, 6}, 60},
	decor.Cool: {tint{14, 28, 40}, 44},
}

// lightMap is the light that falls on each pixel of a room's floor and north wall.
type lightMap struct {
	bounds image.Rectangle
	tints  []tint
}

func (m *lightMap) offset(x, y int) int {
	return (y-m.bounds.Min.Y)*m.bounds.Dx() + x - m.bounds.Min.X
}

// lighting is a room's lamps, and how far they are turned up.
type lighting struct {
	lamps *lightMap
	level tint
}

func (l lighting) at(x, y int) tint {
	b := l.lamps.bounds
	return l.lamps.tints[l.lamps.offset(min(max(x, b.Min.X), b.Max.X-1), min(max(y, b.Min.Y), b.Max.Y-1))].times(l.level)
}

func levelOf(brightness float64) tint {
	return remembered.toward(plain, brightness)
}

func (p *Painter) lighting(s *Scene, room house.RoomID) lighting {
	const mostKept = 8 << 20
	m := p.lights[room]
	if m == nil {
		m = newLightMap(&p.plan.Rooms[room], p.plan.Furnishing(room))
		if p.litPixels += len(m.tints); p.litPixels > mostKept {
			clear(p.lights)
			p.litPixels = len(m.tints)
		}
		p.lights[room] = m
	}
	return lighting{m, levelOf(s.brightness(room))}
}

// withFace returns some floor in pixels, with the face of the wall north of it.
func withFace(tiles image.Rectangle) image.Rectangle {
	r := Pixels(tiles)
	r.Min.Y -= wallFace
	return r
}

func newLightMap(room *plan.Room, f *plan.Furnishing) *lightMap {
	m := &lightMap{bounds: withFace(room.Area)}
	m.tints = make([]tint, m.bounds.Dx()*m.bounds.Dy())
	ambient, ceiling := indoorDusk, tint{44, 40, 18}
	if room.Kind.Outdoors {
		ambient, ceiling = moonlight, tint{28, 28, 18}
	}
	for i := range m.tints {
		m.tints[i] = ambient
	}
	m.shine(m.bounds.Min.Add(m.bounds.Max).Div(2), m.bounds.Size().Mul(4).Div(5), ceiling)
	glow := func(piece plan.Placed) {
		if piece.Piece == nil || piece.Glow == decor.Unlit {
			return
		}
		l, box := lamps[piece.Glow], spriteBox(piece)
		m.shine(image.Pt((box.Min.X+box.Max.X)/2, max(box.Min.Y+box.Dy()/2, box.Max.Y-assets.Tile)), image.Pt(l.radius, l.radius*7/8), l.adds)
	}
	for _, piece := range f.Furniture {
		glow(piece)
	}
	for _, spot := range f.Spots {
		glow(spot.Placed)
	}
	// Lamps that stand together must not bleach what is between them.
	for i, t := range m.tints {
		for c, channel := range t {
			if knee := uint8(132); channel > knee {
				m.tints[i][c] = knee + (channel-knee)/2
			}
		}
	}
	return m
}

// shine adds a pool of light that fades smoothly to nothing at its rim.
func (m *lightMap) shine(centre, radius image.Point, adds tint) {
	const one = 1 << 10
	pool := image.Rectangle{centre.Sub(radius), centre.Add(radius)}.Intersect(m.bounds)
	for y := pool.Min.Y; y < pool.Max.Y; y++ {
		dy := (y - centre.Y) * one / radius.Y
		for x := pool.Min.X; x < pool.Max.X; x++ {
			dx := (x - centre.X) * one / radius.X
			left := one - (dx*dx+dy*dy)/one
			if left <= 0 {
				continue
			}
			t := &m.tints[m.offset(x, y)]
			for i, add := range adds {
				t[i] = uint8(min(int(t[i])+int(add)*left*left/one/one, 0xff))
			}
		}
	}
}
