//go:build !js

package scene

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/input"
	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/incoming"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

const den = "room Hall\nroom Den\nstart Hall\ndoor N-S open Hall Den\nitem hat Den MOVE\n"

func TestAGameThatIsLeftCanBeContinuedFromTheList(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"Restart":      func(p *player) { p.click("Menu", "Restart") },
		"Start afresh": func(p *player) { p.click("Menu", "Title", "example", "Start afresh") },
		"Open a file": func(p *player) {
			other := newPlayer(t, shipped(t, "example"))
			save, _ := other.playing.session.Encode()
			p.openFile(incoming.Read("save.json", bytes.NewReader(save)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, shipped(t, "example"))
			p.say("n", "take key")
			leave(p)
			p.say("n")
			p.click("Menu", "Load", "Earlier games", "game 1")
			p.mustShow("2 moves")
			p = playerIn(t, p.folder, nil)
			p.click("Earlier games", "game 2")
			p.mustShow("1 move")
		})
	}
}

func TestTheEndlessButtonOffersTheRunInProgress(t *testing.T) {
	p := newPlayer(t, nil)
	p.settings.TurnsWait = true
	p.click("Endless")
	p.say("e", "e")
	p.Seed++
	p.click("Menu", "Title", "Endless", "Continue")
	if p.game().Moves() != 2 || strings.Contains(p.transcript.String(), "old text") {
		t.Errorf("the transcript is\n%s", p.transcript)
	}
}

func TestAnEditedHouseOffersToCarryItsGame(t *testing.T) {
	for button, items := range map[string]int{"Carry it into the new text": 2, "Play the old text": 1} {
		p := newPlayer(t, nil)
		p.openFile(incoming.Read("den.house", strings.NewReader(den)))
		p.say("n", "take hat")
		p.openFile(incoming.Read("den.house", strings.NewReader(den+"item cup Den MOVE\n")))
		p.click(button)
		p.mustBeIn("Den")
		if !p.game().Holds(0) || len(p.game().House.Items) != items {
			t.Errorf("after %s:\n%s", button, p.transcript)
		}
	}
}

func TestContinueUsesADraftsCurrentText(t *testing.T) {
	p := newPlayer(t, nil)
	draft, _ := editor.Create(p.Store, "my.house", den)
	loaded, _ := load.Read(draft.ID(), draft.File(), strings.NewReader(den))
	p.open(loaded)
	p.say("n")
	if err := draft.Write(den + "item teapot Den MOVE\n"); err != nil {
		t.Fatal(err)
	}
	p.click("Menu", "Title", "Continue")
	p.mustBeIn("Den")
	p.mustShow("teapot")
}

func TestASlotFilledWhileTheMenuIsOpenIsNotTakenForEmpty(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	other := playerIn(t, p.folder, shipped(t, "example"))
	p.click("Menu", "Save")
	other.say("n", "save slot 1")
	p.click("Slot 1")
	p.mustShow("Bedroom, 1 move")
}

func (p *player) doubleTap(at image.Point) {
	p.using = input.Touch
	for _, again := range []bool{false, true} {
		p.send(input.Frame{Elapsed: 3 * tick, Gestures: []input.Gesture{{Kind: input.Tap, At: at, To: at, Again: again}}})
	}
	p.settle()
}

// Each control is tried, since what lies under the second tap depends on the layout.
func TestADoubleTapOnAnyControlDoesWhatOneTapDoes(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, {390, 844}} {
		for _, way := range [][]string{nil, {"Menu"}, {"Menu", "Save"}, {"Menu", "Settings"}} {
			ready := func() *player {
				p := newPlayer(t, written(t, den))
				p.resize(size, 1)
				p.say("n", "take hat", "save 1")
				p.keys(input.Back)
				p.click(way...)
				p.using = input.Touch
				p.send(input.Frame{Moved: true})
				return p
			}
			first := ready()
			for _, c := range append(first.view().Focusable(), first.playing.landmarks()...) {
				if c.Repeats {
					continue
				}
				once, twice := ready(), ready()
				once.send(input.Frame{Elapsed: tick, Gestures: []input.Gesture{{Kind: input.Tap, At: middle(c.Box), To: middle(c.Box)}}})
				once.settle()
				twice.doubleTap(middle(c.Box))
				if !slices.Equal(echoes(once.transcript.String()), echoes(twice.transcript.String())) || once.settings != twice.settings || len(once.dialogs) != len(twice.dialogs) {
					t.Errorf("%v, after %q: two taps on %q give\n%s", size, way, c.ID, twice.transcript)
				}
			}
		}
	}
}

func TestADoubleTapIsTwoOnUndoAndTheKeypad(t *testing.T) {
	p := newPlayer(t, written(t, strings.Replace(vault, "42", "44", 1)))
	p.gesture(input.Tap, p.spot(p.named("N")))
	p.doubleTap(middle(p.control("4").Box))
	p.mustShow("44_")
	p = newPlayer(t, written(t, den))
	p.say("n", "take hat", "s")
	p.doubleTap(middle(p.control("Undo").Box))
	if p.game().Moves() != 1 {
		t.Errorf("the transcript is\n%s", p.transcript)
	}
}

func TestAHeldKeyDoesNotTakeBackWhatItBegan(t *testing.T) {
	p := newPlayer(t, written(t, "room Hall\nroom Den\nstart Hall\ndoor U-D open Hall Den\nitem hat Den MOVE\n"))
	stairs := p.named("U").Exit
	_, up := p.game().Plan.Threshold(stairs)
	if _, down := p.game().Plan.Threshold(stairs.Back()); down != up {
		t.Fatal("the stairs should be entered the same way at both ends")
	}
	p.say("close u", "open u")
	p.keys(input.Back, input.Key(up))
	for range 200 {
		p.send(input.Frame{Elapsed: tick, Walking: true, Heading: up})
	}
	if p.game().Moves() != 3 {
		t.Errorf("a held arrow gives\n%s", p.transcript)
	}

	p.say("take hat", "restart", "u")
	for range 5 {
		p.send(input.Frame{Elapsed: tick, Repeats: []input.Key{input.Undo}})
	}
	if strings.Contains(p.transcript.String(), "the game that you left") {
		t.Errorf("a held undo gives\n%s", p.transcript)
	}

	p.keys(input.Back, input.Verbs)
	p.send(input.Frame{Elapsed: tick, Text: " "})
	if len(p.dialogs) == 0 {
		t.Error("a held space closes a menu")
	}

	p.closeDialogs()
	p.click("Menu", "Settings")
	p.choose("Mute")
	for range 3 {
		p.send(input.Frame{Elapsed: tick, Repeats: []input.Key{input.Right}})
	}
	if !p.settings.Mute {
		t.Error("a held arrow flips a setting back")
	}
}

func TestTheLaserWaitsFromLosingTheFocusUntilTheNextMove(t *testing.T) {
	p := newPlayer(t, nil)
	p.click("Endless")
	p.keys(input.Right)
	p.send(input.Frame{LostFocus: true})
	before := worldtest.Written(p.game())
	p.pass(100 * idleTurn)
	p.mustShow("Paused")
	if worldtest.Written(p.game()) != before {
		t.Fatal("it ran on")
	}
	p.keys(input.Right)
	p.pass(100 * idleTurn)
	if p.game().Ending().Outcome != world.Lost {
		t.Error("it did not go on")
	}
}
