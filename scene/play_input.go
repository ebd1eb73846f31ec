package scene

import (
	"slices"
	"strings"

	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/stage"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

func (p *play) handle(f input.Frame) {
	if f.Active() {
		p.explained = explanation{}
	}
	for _, g := range f.Gestures {
		p.point(g)
	}
	if !p.typing && slices.Contains(f.Keys, input.Use) {
		f.Text = strings.TrimLeft(f.Text, " ")
	}
	if strings.TrimSpace(f.Text) != "" {
		p.startTyping()
	} else if f.Device == input.Gamepad {
		p.typing = false
	}
	p.preferArrows(f)
	keys := slices.Concat(f.Keys, f.Repeats)
	if p.game().Undoable() == 0 && slices.Contains(f.Repeats, input.Undo) {
		keys = f.Keys // a held undo stops at the start, and does not go on into the game before
	}
	if p.typing {
		keys = p.edit(f.Text, keys)
	} else {
		p.walk(f)
	}
	for _, key := range keys {
		p.press(key)
	}
}

func (p *play) startTyping() {
	p.typing, p.folded = true, false
}

// edit gives the command line a tick's letters and then its keys, and returns the keys that it has no use for.
func (p *play) edit(text string, keys []input.Key) (unused []input.Key) {
	p.editor.Insert(text)
	for _, key := range keys {
		switch {
		case key == input.Enter:
			p.submit(p.editor.Submit())
		case key != input.Use && !p.editor.Press(key):
			unused = append(unused, key)
		}
	}
	return unused
}

func (p *play) submit(line string) {
	if strings.TrimSpace(line) == "" {
		return
	}
	p.stage.Hurry()
	p.tips.typed = true
	p.Print(prose.Echoed(line))
	p.session.Enter(line)
}

// issue gives commands as a click does, with their words echoed.
func (p *play) issue(commands ...world.Command) {
	p.stage.Hurry()
	if c := commands[0]; p.needsWords(c) {
		p.app.push(p.keypadDialog(c))
		return
	}
	p.session.Issue(commands...)
}

func (p *play) back() {
	switch {
	case p.typing:
		p.typing = false
	case p.app.device != input.Gamepad:
		p.app.push(p.pauseDialog())
	case p.game().BlockRooms().OnBoard():
		p.issue(world.Command{Verb: world.Undo})
	}
}

func (p *play) press(key input.Key) {
	switch key {
	case input.Back:
		p.back()
	case input.Pause:
		p.app.push(p.pauseDialog())
	case input.Enter, input.Tab:
		p.startTyping()
	case input.Use:
		p.use(p.game().Ahead())
	case input.Verbs:
		p.offerNearby()
	case input.Pockets:
		p.offerHeld()
	case input.Fold:
		p.folded, p.typing = !p.folded, false
	case input.Undo:
		p.issue(world.Command{Verb: world.Undo})
	case input.Redo:
		p.issue(world.Command{Verb: world.Redo})
	case input.Map:
		p.issue(world.Command{Verb: world.Map})
	case input.PageUp:
		p.app.scroll(-1)
	case input.PageDown:
		p.app.scroll(1)
	case input.ZoomIn:
		p.stage.Zoom(1)
	case input.ZoomOut:
		p.stage.Zoom(-1)
	default:
	}
}

// walk takes a step for each press of an arrow, and keeps walking while one is held.
func (p *play) walk(f input.Frame) {
	pressed := false
	for _, key := range f.Keys {
		if heading, isArrow := key.Heading(); isArrow {
			pressed = true
			if p.stage.Backlog() > stage.StepTime {
				p.stage.Hurry()
			}
			p.pressedIn = p.game().Player().Room
			p.step(heading, true)
		}
	}
	if f.Walking && !pressed && p.stage.Backlog() <= f.Elapsed {
		p.step(f.Heading, false)
	}
}

// step walks a tile. A shut door answers only a fresh press, or it would rattle
// for ever. So does the door just come in by, which may lie the same way.
func (p *play) step(heading plan.Heading, fresh bool) {
	g := p.game()
	exit, atDoor := g.DoorToward(heading)
	switch {
	case g.IsOver():
	case !atDoor:
		p.session.Do(world.Command{Verb: world.Go, Object: world.Tile(g.Player().Tile.Add(heading.Step()))})
	case fresh || g.DoorState(exit.Door) == house.Open && !p.justCameBy(exit):
		p.session.Issue(world.Command{Verb: world.Go, Object: world.Door(exit)})
	}
}

func (p *play) justCameBy(exit house.Exit) bool {
	back, known := p.game().WayBack()
	return known && back.Exit == exit && p.game().House.End(exit).Room != p.pressedIn
}

func (p *play) point(g input.Gesture) {
	if !g.At.In(p.panel.Stage) {
		return
	}
	switch g.Kind {
	case input.Tap:
		p.typing = false
		pick := p.pick(g.At)
		if !p.isStrayTap(g, pick) {
			p.click(pick)
		}
	case input.Hold:
		if pick := p.pick(g.At); p.canReach(pick.Target) {
			p.offer(pick.Target, pick.Box)
		} else if p.canSee(pick.Piece) {
			p.session.Issue(world.Command{Verb: world.Examine, Object: pick.Piece})
		} else {
			p.explained = explanation{p.explain(pick), pick.Box}
		}
	case input.Drag:
		if p.app.device == input.Touch && p.game().BlockRooms().Unsolved(p.game().Player().Room) {
			p.swiped(g)
		} else {
			p.stage.Pan(g.Move)
		}
	case input.Wheel:
		p.stage.Zoom(g.Steps)
	case input.Pinch:
		p.stage.Zoom(g.Steps)
		p.stage.Pan(g.Move)
	}
}
