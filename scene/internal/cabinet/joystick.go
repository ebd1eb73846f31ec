package cabinet

import (
	"image"
	"slices"

	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/world/invaders"
	"latchkey/world/plan"
)

// joystick turns frames, which come at any rate, into the controls of each tick.
type joystick struct {
	held invaders.Controls
	// tapped is what was pressed since the last tick. It counts even if it is already let go.
	tapped invaders.Controls
	// A mouse or a finger leads the player to a column of the arcade screen.
	led      bool
	column   int
	pressing bool
}

// read takes a frame. The arcade screen is at a box of the sheet.
func (j *joystick) read(f input.Frame, sheet *ui.Sheet, screen image.Rectangle) {
	lead := func(to image.Point) {
		j.led, j.column = true, (to.X-screen.Min.X)*invaders.Width/screen.Dx()
	}
	onButton := slices.ContainsFunc(sheet.Focusable(), func(c ui.Control) bool { return f.Contact.In(c.Visible()) })
	j.pressing = f.Pressing && (j.pressing || !onButton) // a finger may stray over a button
	j.held = invaders.Controls{Fire: f.Using || j.pressing}
	if j.pressing {
		lead(f.Contact)
	} else if f.Moved && f.Device == input.Mouse {
		lead(f.Pointer)
	}
	for _, g := range f.Gestures {
		if g.Kind == input.Tap {
			lead(g.At)
			j.tapped.Fire = true
		}
	}
	if f.Walking {
		j.held.Move, j.led = along(f.Heading), false
	}
	for _, key := range f.Keys {
		if heading, isArrow := key.Heading(); isArrow {
			j.tapped.Move, j.led = along(heading), false
		}
		j.tapped.Fire = j.tapped.Fire || key == input.Use
	}
}

func along(heading plan.Heading) invaders.Direction {
	return invaders.Direction(heading.Step().X)
}

// controls returns those of the next tick.
func (j *joystick) controls(game *invaders.Game) invaders.Controls {
	c := invaders.Controls{Move: j.held.Move, Fire: j.held.Fire || j.tapped.Fire}
	if j.led {
		c.Move = game.Toward(j.column)
	} else if c.Move == invaders.Still {
		c.Move = j.tapped.Move
	}
	j.tapped = invaders.Controls{}
	return c
}
