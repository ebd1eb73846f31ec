package picture

import (
	"image"
	"maps"
	"slices"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// wallFace is the height in pixels of the face of a north wall.
const wallFace = 24

// The light before any lamp, and what is left of it all in a room seen before.
var (
	indoorDusk = tint{86, 80, 100}
	moonlight  = tint{80, 90, 116}
	passageway = tint{104, 96, 104}
	footpath   = tint{98, 106, 122}
	remembered = tint{70, 72, 94}
)

// ray is the light at one pixel. A tint alone can only bring out the colours that a
// surface has, so floors and walls also take a haze, which warms grass and grey stone.
type ray struct {
	tint tint     // never above plain
	haze [3]uint8 // what black becomes
}

// The light in the middle of a room.
var (
	ceilingLight = ray{tint{128, 121, 113}, [3]uint8{10, 5, 0}}
	moonbeam     = ray{tint{118, 124, 128}, [3]uint8{6, 10, 14}}
)

// lamp is a kind of light at its source, and how far it carries.
type lamp struct {
	ray
	radius int
}

var lamps = map[decor.Glow]lamp{
	decor.Warm: {ray{tint{128, 118, 98}, [3]uint8{78, 40, 6}}, 52},
	decor.Fire: {ray{tint{128, 110, 84}, [3]uint8{104, 42, 2}}, 60},
	decor.Cool: {ray{tint{106, 122, 128}, [3]uint8{8, 38, 58}}, 42},
}

// lightMap is the light that falls on each pixel of a room's floor and north wall.
type lightMap struct {
	bounds image.Rectangle
	rays   []ray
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
	return l.lamps.rays[l.lamps.offset(min(max(x, b.Min.X), b.Max.X-1), min(max(y, b.Min.Y), b.Max.Y-1))].tint.times(l.level)
}

func levelOf(brightness float64) tint {
	return remembered.toward(plain, brightness)
}

// passageLight is the light in a room's corridors and doorways.
func (p *Painter) passageLight(s *Scene, room house.RoomID) tint {
	if p.plan.Rooms[room].Kind.Outdoors {
		return footpath.times(levelOf(s.brightness(room)))
	}
	return passageway.times(levelOf(s.brightness(room)))
}

// capLight is the light on the hedge, rock or water round a room.
func capLight(s *Scene, room house.RoomID) tint {
	return moonlight.times(levelOf((1 + s.brightness(room)) / 3))
}

func (p *Painter) lighting(s *Scene, room house.RoomID) lighting {
	const mostKept = 8 << 20
	m := p.lights[room]
	if m == nil && p.plan.House.Rooms[room].Tiles == nil {
		m = newLightMap(&p.plan.Rooms[room], p.plan.Furnishing(room), p.plan.House.Rooms[room].Dark)
		p.litPixels += len(m.rays)
		if p.litPixels > mostKept {
			clear(p.lights)
			p.litPixels = len(m.rays)
		}
		p.lights[room] = m
	}
	return lighting{m, levelOf(s.brightness(room))}
}

// WithFace returns some floor in pixels, with the face of the wall north of it.
func WithFace(tiles image.Rectangle) image.Rectangle {
	r := Pixels(tiles)
	r.Min.Y -= wallFace
	return r
}

func newLightMap(room *plan.Room, f *plan.Furnishing, dark bool) *lightMap {
	m := &lightMap{bounds: WithFace(room.Area)}
	m.rays = make([]ray, m.bounds.Dx()*m.bounds.Dy())
	ambient, overhead := indoorDusk, ceilingLight
	if room.Kind.Outdoors {
		ambient, overhead = moonlight, moonbeam
	}
	for i := range m.rays {
		m.rays[i].tint = ambient
	}
	m.shine(m.bounds.Min.Add(m.bounds.Max).Div(2), m.bounds.Size().Mul(4).Div(5), overhead)
	if dark {
		return m // its own lamps are out
	}
	for _, piece := range f.Furniture {
		m.shineFrom(piece)
	}
	// Lamps blend in turn, so they must come in a fixed order.
	for _, item := range slices.Sorted(maps.Keys(f.Spots)) {
		m.shineFrom(f.Spots[item].Placed)
	}
	return m
}

func (m *lightMap) shineFrom(piece plan.Placed) {
	if piece.Piece == nil || piece.Glow == decor.Unlit {
		return
	}
	l, box := lamps[piece.Glow], piece.Box()
	centre := image.Pt((box.Min.X+box.Max.X)/2, max(box.Min.Y+box.Dy()/2, box.Max.Y-assets.Tile/2))
	m.shine(centre, image.Pt(l.radius, l.radius*7/8), l.ray)
}

// shine draws the light toward a source's own, fully at the centre and not at all
// at the rim. Since nothing is added, lamps that stand together cannot bleach.
func (m *lightMap) shine(centre, radius image.Point, source ray) {
	const one = 1 << 10
	blend := func(from *uint8, to uint8, part int) { *from = uint8(int(*from) + (int(to)-int(*from))*part/one) }
	pool := image.Rectangle{centre.Sub(radius), centre.Add(radius)}.Intersect(m.bounds)
	for y := pool.Min.Y; y < pool.Max.Y; y++ {
		dy := (y - centre.Y) * one / radius.Y
		for x := pool.Min.X; x < pool.Max.X; x++ {
			dx := (x - centre.X) * one / radius.X
			left := one - (dx*dx+dy*dy)/one
			if left <= 0 {
				continue
			}
			r, part := &m.rays[m.offset(x, y)], left*left/one
			for i := range r.tint {
				blend(&r.tint[i], source.tint[i], part)
				blend(&r.haze[i], source.haze[i], part*part/one) // haze keeps closer to the source
			}
		}
	}
}
