package arcade

import (
	"fmt"
	"image"
	"strings"

	"latchkey/assets"
	"latchkey/world/invaders"
)

// letters are those of the sprite arcade_letters, in its order.
const (
	letters                   = "0123456789ACDEGHILMNORSTUVWY"
	letterPitch, letterHeight = 6, 7
)

func (s *Screen) paintScores(v invaders.View) {
	const labels, figures, foot = 3, 12, invaders.Ground + 9
	column := func(x int, label, figure string, colour assets.Colour) {
		s.writeCentred(label, x, labels, 1, assets.Ash)
		s.writeCentred(figure, x, figures, 1, colour)
	}
	column(24, "SCORE", fmt.Sprintf("%05d", v.Score), assets.Paper)
	column(invaders.Width-24, "HIGH", fmt.Sprintf("%05d", v.HighScore), assets.Gold)
	if v.Mode == invaders.Attract {
		s.writeCentred("GAME OVER", invaders.Width/2, labels+4, 1, assets.Coral)
		if s.blink(v.Clock, 40) {
			s.writeCentred("INSERT COIN", invaders.Width/2, foot, 1, assets.Gold)
		}
		return
	}
	column(invaders.Width/2, "WAVE", fmt.Sprint(v.Wave), assets.Ice)
	for i := range v.Reserve {
		s.stamp("arcade_reserve", image.Pt(8+i*10, foot))
	}
}

// paintNotice says, in large letters, why a real game has paused.
func (s *Screen) paintNotice(v invaders.View) {
	text, colour := notice(v)
	if text == "" {
		return
	}
	const top, scale, padding = 140, 2, 4
	half := len(text)*letterPitch*scale/2 + padding
	plate := image.Rect(invaders.Width/2-half, top-padding, invaders.Width/2+half, top+letterHeight*scale+padding)
	s.fill(plate.Inset(-1), assets.Dusk)
	s.fill(plate, assets.Ink)
	s.writeCentred(text, invaders.Width/2, top, scale, colour)
}

func notice(v invaders.View) (string, assets.Colour) {
	switch {
	case v.Mode == invaders.Attract:
	case v.Phase == invaders.Ready:
		return "READY", assets.Paper
	case v.Phase == invaders.Cleared:
		return "ALL CLEAR", assets.Lime
	case v.Phase == invaders.Overrun:
		return "OVERRUN", assets.Coral
	case v.Phase == invaders.Struck && v.Reserve == 0:
		return "GAME OVER", assets.Coral
	}
	return "", assets.Ink
}

// writeCentred writes a line with the middle of its top at x, y.
func (s *Screen) writeCentred(text string, x, y, scale int, colour assets.Colour) {
	font := s.sprites.Named("arcade_letters")
	x -= (len(text)*letterPitch - 1) * scale / 2
	for i, letter := range text {
		index := strings.IndexRune(letters, letter) // a space is not there, and so is blank
		for row := range letterHeight * scale {
			for column := range letterPitch * scale {
				if index >= 0 && font.RGBAAt(index*letterPitch+column/scale, row/scale).A > 0 {
					s.dot(image.Pt(x+i*letterPitch*scale+column, y+row), colour)
				}
			}
		}
	}
}
