package arcade

import (
	"image"
	"math/rand/v2"

	"latchkey/assets"
	"latchkey/world/invaders"
)

// paintNight paints all that never changes. It is kept dim, so that nothing in it looks like a bomb.
func (s *Screen) paintNight() {
	s.paintSky()
	s.stamp("arcade_moon", image.Pt(158, 44))
	town := s.sprites.Named("arcade_town").Rect.Size()
	for x := 0; x < invaders.Width; x += town.X {
		s.stamp("arcade_town", image.Pt(x, invaders.Ground-town.Y))
	}
	s.fill(image.Rect(0, 0, invaders.Width, invaders.Ceiling), assets.Ink)
	s.fill(image.Rect(0, invaders.Ceiling-1, invaders.Width, invaders.Ceiling), assets.Slate)
	s.fill(image.Rect(0, invaders.Ground, invaders.Width, invaders.Height), assets.Ink)
	for depth, colour := range [...]assets.Colour{assets.Leaf, assets.Moss, assets.Pine, assets.Pine} {
		s.fill(image.Rect(0, 0, invaders.Width, 1).Add(image.Pt(0, invaders.Ground+depth)), colour)
	}
}

func (s *Screen) paintSky() {
	bands := [...]assets.Colour{assets.Plum, assets.Slate, assets.Night, assets.Night, assets.Ink}
	const band, stars = 34, 70
	for y := range invaders.Ground {
		for x := range invaders.Width {
			// A checked edge blends each band into the next, as on the title screen.
			height := invaders.Ground - y + (x+y)%2*7 + (x+2*y)%4/3*5
			s.dot(image.Pt(x, y), bands[min(height/band, len(bands)-1)])
		}
	}
	random := rand.New(rand.NewPCG(3, 3))
	for i := range stars {
		at := image.Pt(random.IntN(invaders.Width), random.IntN(invaders.Ground-2*band))
		s.dot(at, [...]assets.Colour{assets.Slate, assets.Slate, assets.Dusk}[i%3])
	}
}
