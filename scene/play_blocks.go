package scene

import (
	"image"
	"slices"
	"time"

	"latchkey/input"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/plan"
)

// idleTurn is how long a player may stand still before a laser moves anyway.
const idleTurn = 700 * time.Millisecond

// tick lets turns pass while the player stands in a laser's path. Typing stops
// it, as do a dialog, a hint in the making, the setting and being away.
func (p *play) tick(elapsed time.Duration) {
	p.swipe.age += elapsed
	if p.typing || p.app.away || p.session.Thinking() || p.app.settings.TurnsWait || !p.game().BlockRooms().Ticking() || p.stage.Backlog() > 0 {
		p.standing = 0
		return
	}
	// After a long frame, or a spell in a hidden tab, only one turn is owed.
	p.standing += elapsed
	if p.standing >= idleTurn {
		p.standing = 0
		p.session.Idle()
	}
}

// preferArrows gives the arrows back to the player among blocks, unless a command is being written.
// A lone letter is dropped: people try Z and R, as other such games have them.
func (p *play) preferArrows(f input.Frame) {
	isArrow := func(key input.Key) bool {
		_, is := key.Heading()
		return is
	}
	if p.typing && f.Text == "" && len(p.editor.String()) <= 1 && p.game().BlockRooms().OnBoard() && slices.ContainsFunc(f.Keys, isArrow) {
		p.typing = false
		p.editor.Set("", "")
	}
}

// swipe is a finger being drawn across a block room.
type swipe struct {
	from, last image.Point
	stepped    bool
	age        time.Duration
}

// swiped takes a step when a finger has gone a little way, and more if it is drawn on. A flick is one step however long.
func (p *play) swiped(g input.Gesture) {
	const firstStep, laterSteps, longestFlick = 24, 72, 300 * time.Millisecond
	s := &p.swipe
	p.typing = false
	if g.To.Sub(g.Move) != s.last {
		*s = swipe{from: g.At}
	}
	needed := p.app.view().Px(firstStep)
	s.last = g.To
	if s.stepped {
		needed = p.app.view().Px(laterSteps)
	}
	if s.stepped && s.age < longestFlick {
		s.from = g.To
	} else if plan.Distance(g.To, s.from) >= needed {
		p.stage.Hurry()
		p.step(plan.HeadingOf(g.To.Sub(s.from)), true)
		s.from, s.stepped = g.To, true
	}
}

// explanation is what a long press has asked about a piece. It shows until the player next does anything.
type explanation struct {
	text  string
	about image.Rectangle
}

// explain says what a piece of this room's board is, if one has been picked.
func (p *play) explain(pick picture.Pick) string {
	if pick.Room != p.game().Player().Room || pick.Target.Kind != world.ATile {
		return ""
	}
	return p.game().BlockRooms().PieceAt(pick.Target.Tile).Explanation()
}

func blockAdvice(device input.Device, typing bool) string {
	if typing {
		return `Type n, e, s or w to step and push, or use the arrows. "undo" takes a step back.`
	}
	return [...]string{
		input.Mouse:    "Click the floor to walk, and a block beside you to push it. The arrow keys work too.",
		input.Keyboard: "The arrows walk and push. Ctrl+Z takes a step back.",
		input.Touch:    "Swipe to step and push. Hold a piece to learn what it is. Two fingers look around.",
		input.Gamepad:  "The stick walks and pushes. B takes a step back.",
	}[device]
}
