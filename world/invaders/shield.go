package invaders

import "image"

const (
	shieldCount               = 4
	shieldWidth, shieldHeight = 24, 16
	shieldBottom              = Ground - 22
)

// Shield is a roof to shelter under. It wears away pixel by pixel.
type Shield struct {
	Box   image.Rectangle
	solid [shieldHeight][shieldWidth]bool
}

func newShields() (shields [shieldCount]Shield) {
	const gap = (Width - shieldCount*shieldWidth) / (shieldCount + 1)
	const left = (Width - shieldCount*shieldWidth - (shieldCount-1)*gap) / 2
	for i := range shields {
		s := &shields[i]
		s.Box = box(image.Pt(left+i*(shieldWidth+gap), shieldBottom-shieldHeight), shieldWidth, shieldHeight)
		for y := range shieldHeight {
			for x := range shieldWidth {
				s.solid[y][x] = inRoof(x, y)
			}
		}
	}
	return shields
}

// inRoof gives a shield its shape: a hipped roof and a chimney, over the top of a wall.
func inRoof(x, y int) bool {
	const ridge, eaves, slope, overhang, chimneyLeft, chimneyRight = 3, 11, 6, 2, 15, 18
	fromSide := min(x, shieldWidth-1-x)
	switch {
	case y < ridge:
		return chimneyLeft <= x && x < chimneyRight
	case y < eaves:
		return fromSide >= slope-(y-ridge)
	default:
		return fromSide >= overhang
	}
}

// Solid reports whether a pixel of the screen is a part of the shield that is still there.
func (s *Shield) Solid(p image.Point) bool {
	return p.In(s.Box) && s.solid[p.Y-s.Box.Min.Y][p.X-s.Box.Min.X]
}

func (s *Shield) erase(area image.Rectangle) {
	area = area.Intersect(s.Box).Sub(s.Box.Min)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(s.solid[y][area.Min.X:area.Max.X])
	}
}

// flight is the way that a missile is going.
type flight bool

const upward, downward flight = true, false

// impact returns the first solid pixel that a missile meets.
func (s *Shield) impact(missile image.Rectangle, way flight) (image.Point, bool) {
	area := missile.Intersect(s.Box)
	for row := range area.Dy() {
		y := area.Min.Y + row
		if way == upward {
			y = area.Max.Y - 1 - row
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			if s.Solid(image.Pt(x, y)) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

// wearShield reports whether a shield stops a missile, and if so knocks a ragged hole in it.
func (g *Game) wearShield(missile image.Rectangle, way flight) bool {
	const reach, chips = 3, 14
	for i := range g.shields {
		s := &g.shields[i]
		at, hit := s.impact(missile, way)
		if !hit {
			continue
		}
		s.erase(image.Rect(-1, -2, 2, 3).Add(at))
		for range chips {
			s.erase(box(at.Add(image.Pt(g.roll(2*reach+1)-reach, g.roll(2*reach+1)-reach)), 1, 1))
		}
		g.burst(Burst{Of: AMissile, At: at})
		g.report(ShieldHit)
		return true
	}
	return false
}
