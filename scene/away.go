package scene

import "latchkey/input"

// followFocus pauses when the window is left, until the player next does something.
func (a *app) followFocus(f input.Frame) {
	switch {
	case f.LostFocus:
		a.pause()
	case len(f.Keys)+len(f.Gestures)+len(f.Text) > 0:
		a.away = false
	}
}

// pause stops whatever runs by the clock, until the player is back.
func (a *app) pause() {
	a.away, a.sheet = true, nil
	if c, atCabinet := a.screen.(arcade); atCabinet {
		c.Pause()
	}
	a.flush()
}

// flush keeps whatever has not been kept yet, in case the game is ended without a word.
func (a *app) flush() {
	if c, atCabinet := a.screen.(arcade); atCabinet {
		c.KeepScore()
	}
	if a.playing != nil {
		a.playing.session.Flush()
	}
}
