package scene

import (
	"slices"
	"strings"

	"latchkey/input"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
)

// A double click or a held key must not confirm or undo what its first press
// began. So a second press counts only where it can mean nothing but "again".

// firstTap is what the first of a quick run of taps landed on.
type firstTap struct {
	screen  screen
	dialog  *dialog
	repeats bool         // it was a control that is meant to be pressed again and again
	pick    picture.Pick // in the player's own room, if it was on the stage
}

// isStrayTap reports whether a tap is to be dropped before any control or screen has it.
func (a *app) isStrayTap(g input.Gesture, c ui.Control, onControl bool) bool {
	if !g.Again {
		a.firstTap = firstTap{screen: a.screen, dialog: a.topDialog(), repeats: c.Repeats}
		return false
	}
	first := a.firstTap
	if first.screen != a.screen || first.dialog != a.topDialog() {
		return true
	}
	return onControl && (!first.repeats || !c.Repeats)
}

// isStrayTap reports whether a tap on the stage is to be dropped. Only steps and blows come in quick runs.
func (p *play) isStrayTap(g input.Gesture, pick picture.Pick) bool {
	first, here := &p.app.firstTap.pick, p.game().Player().Room
	if !g.Again {
		if pick.Room == here {
			*first = pick
		}
		return false
	}
	kind := pick.Target.Kind
	sameRoom := first.Room == here && pick.Room == here
	return !sameRoom || kind != first.Target.Kind || kind != world.ATile && kind != world.ACreature
}

// isHeldSpace reports whether a frame's text is only the space bar repeating, which a menu would take for typing.
func isHeldSpace(f input.Frame) bool {
	return strings.TrimSpace(f.Text) == "" && !slices.Contains(f.Keys, input.Use)
}
