package scene

import (
	"slices"
	"strings"

	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/render/ui"
)

// update gives a tick's input to the controls, then the top dialog, then the screen.
func (a *app) update(f input.Frame) {
	a.host.Deliver(&f)
	a.device = f.Device
	if f.Moved {
		a.pointer = f.Pointer
	}
	a.followRevisions()
	a.openIncoming()
	a.followVerdict()
	a.followFocus(f)
	if t, onTitle := a.screen.(*title); onTitle && t.wake(f) {
		f = input.Frame{Elapsed: f.Elapsed}
		a.firstTap = firstTap{}
		a.sheet = nil
	}
	a.separateTyping(&f)
	rest := f
	rest.Gestures = slices.DeleteFunc(slices.Clone(f.Gestures), a.point)
	rest.Keys = slices.DeleteFunc(slices.Clone(f.Keys), func(key input.Key) bool { return a.press(key, &rest) })
	rest.Repeats = slices.DeleteFunc(slices.Clone(f.Repeats), func(key input.Key) bool { return a.press(key, &rest) })
	if d := a.topDialog(); d != nil {
		if d.handle != nil {
			d.handle(rest)
		}
		rest = input.Frame{Elapsed: f.Elapsed}
	}
	changed := a.screen.update(rest)
	if changed || f.Active() {
		a.sheet = nil
	}
}

// separateTyping keeps what is typed over a menu from pressing its controls, or what lies behind it.
func (a *app) separateTyping(f *input.Frame) {
	if a.inMenu() && isHeldSpace(*f) {
		f.Text = ""
	}
	switch d := a.topDialog(); {
	case d == nil || strings.TrimSpace(f.Text) == "":
	case d.yieldsToTyping():
		a.closeDialogs() // before its controls can take a space or an Enter of the same tick
	default: // among letters, the space bar is a letter too
		f.Keys = slices.DeleteFunc(slices.Clone(f.Keys), func(key input.Key) bool { return key == input.Use })
	}
}

// point gives a gesture to the control under it, and reports whether there was one.
func (a *app) point(g input.Gesture) bool {
	sheet := a.view()
	c, found := sheet.At(g.At, func(c ui.Control) bool {
		switch g.Kind {
		case input.Tap:
			return c.Press != nil || c.Slide != nil
		case input.Hold:
			return c.Hold != nil
		case input.Drag:
			return c.Slide != nil || c.Scroll != nil
		case input.Wheel:
			return c.Scroll != nil
		default:
			return false
		}
	})
	if g.Kind == input.Tap && a.isStrayTap(g, c, found) {
		return true
	}
	if !found {
		return false
	}
	const unitsPerNotch = 48
	switch {
	case g.Kind == input.Hold:
		c.Hold()
	case g.Kind == input.Wheel:
		c.Scroll(-sheet.Px(unitsPerNotch * g.Steps))
	case c.Slide != nil:
		c.Slide(float64(g.To.X-c.Box.Min.X) / float64(max(c.Box.Dx(), 1)))
	case g.Kind == input.Drag:
		c.Scroll(-g.Move.Y)
	default:
		a.activate(c)
	}
	a.sheet = nil
	return true
}

func (a *app) activate(c ui.Control) {
	a.away = false
	if !c.Quiet {
		a.focus = c.ID
		a.speaker.Play(sound.Click)
	}
	c.Press()
	a.sheet = nil
}

// press handles the keys that work everywhere, and those that work menus. It
// reports whether it took the key.
func (a *app) press(key input.Key, f *input.Frame) bool {
	d := a.topDialog()
	switch {
	case key == input.FullScreen:
		a.settings.FullScreen = !a.settings.FullScreen
		a.keepSettings()
	case key == input.Help && d != nil && d.isHelp:
		a.pop()
	case key == input.Help:
		a.push(a.helpDialog())
	case !a.inMenu():
		return false
	case d != nil && d.press != nil && d.press(key, f):
	case d != nil && (key == input.Back || key == input.Pause):
		a.dismiss()
	case !a.navigate(key, f):
		return false
	}
	a.sheet = nil
	return true
}

func (a *app) navigate(key input.Key, f *input.Frame) bool {
	sheet := a.view()
	focused, _ := sheet.Named(a.focus)
	heading, isArrow := key.Heading()
	switch {
	case (key == input.Enter || key == input.Use) && (f.Text == "" || f.Text == " "):
		f.Text = ""
		if focused.Press != nil {
			a.activate(focused)
		}
	case isArrow && heading.Step().X != 0 && focused.Nudge != nil:
		focused.Nudge(heading.Step().X)
	case key == input.PageUp || key == input.Up && len(sheet.Focusable()) < 2:
		a.scroll(-1)
	case key == input.PageDown || isArrow && len(sheet.Focusable()) < 2:
		a.scroll(1)
	case isArrow:
		a.focus = sheet.Toward(a.focus, heading)
	case key == input.Tab:
		a.focus = sheet.Cycle(a.focus, 1)
	case key == input.BackTab:
		a.focus = sheet.Cycle(a.focus, -1)
	default:
		return false
	}
	return true
}

// scroll moves whatever scrolls by half its height, up or down.
func (a *app) scroll(way int) {
	for _, c := range a.view().Controls {
		if c.Scroll != nil {
			c.Scroll(way * c.Box.Dy() / 2)
		}
	}
}
