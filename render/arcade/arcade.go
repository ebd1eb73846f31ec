// Package arcade paints the screen of the arcade cabinet, without the engine.
//
// A picture depends on nothing but the invaders.View that it is given: all that
// flickers or flies apart is timed by the game's own ticks.
package arcade

import (
	"image"
	"image/draw"

	"latchkey/assets"
	"latchkey/world/invaders"
)

// Screen is the cabinet's picture.
type Screen struct {
	*image.RGBA
	// Still leaves out blinking and flying sparks, for players who want less motion.
	Still bool

	sprites  *assets.Sprites
	backdrop *image.RGBA
}

// NewScreen returns a screen that shows an empty night.
func NewScreen() *Screen {
	s := &Screen{RGBA: image.NewRGBA(image.Rect(0, 0, invaders.Width, invaders.Height)), sprites: assets.Standard()}
	s.paintNight()
	s.backdrop = image.NewRGBA(s.Rect)
	copy(s.backdrop.Pix, s.Pix)
	return s
}

// Paint replaces the picture with that of a game.
func (s *Screen) Paint(v invaders.View) {
	copy(s.Pix, s.backdrop.Pix)
	s.paintPlayer(v)
	for i := range v.Shields {
		s.paintShield(&v.Shields[i])
	}
	for _, invader := range v.Invaders {
		s.stamp(invaderSprite(invader), invader.Box.Min)
	}
	s.paintFlying(v)
	for _, burst := range v.Bursts {
		s.paintBurst(burst)
	}
	s.paintScores(v)
	s.paintNotice(v)
}

func (s *Screen) stamp(name string, at image.Point) {
	sprite := s.sprites.Named(name)
	draw.Draw(s.RGBA, sprite.Rect.Add(at), sprite.RGBA, image.Point{}, draw.Over)
}

func (s *Screen) fill(box image.Rectangle, colour assets.Colour) {
	draw.Draw(s.RGBA, box, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (s *Screen) dot(at image.Point, colour assets.Colour) {
	s.SetRGBA(at.X, at.Y, colour.Solid())
}

// blink is true and false by turns, for so many ticks each.
func (s *Screen) blink(clock, ticks int) bool {
	return s.Still || clock/ticks%2 == 0
}
