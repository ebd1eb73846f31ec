package panel_test

import (
	"fmt"
	"image"
	"testing"

	"latchkey/render/prose"
)

func (b *bench) printLines(from, to int) {
	for i := from; i < to; i++ {
		b.Console.Print(prose.Say(prose.Plain, fmt.Sprintf("Line %d.", i)))
	}
}

func TestALongReplyIsReadFromItsBeginningToItsEnd(t *testing.T) {
	for _, w := range windows {
		b := newBench(t, w, shed)
		b.printLines(0, 50)
		b.draw()
		b.Console.Print(prose.Echoed("look"))
		b.printLines(50, 100)
		b.draw()
		b.mustShow("look Line 50.")
		b.mustHide("Line 99.")
		for range 200 {
			b.press("more")
		}
		b.mustShow("Line 99.")
		b.mustHide("more")
	}
}

func TestABlowIsNeverLeftBehindMore(t *testing.T) {
	const blow = "The ogre strikes you."
	for _, w := range windows {
		for _, folded := range []bool{false, true} {
			b := newBench(t, w, shed)
			b.content.Folded = folded
			for before := range 30 {
				b.Console.Print(prose.Echoed("go N"))
				b.printLines(0, before)
				b.Console.Print(prose.Say(prose.Refusal, blow))
				b.printLines(before, before+before%4)
				b.draw()
				b.mustShow(blow)
			}
		}
	}
}

func TestTheConsoleKeepsItsLatestLinesOfVeryMany(t *testing.T) {
	b := newBench(t, desk, shed)
	b.printLines(0, 5000)
	b.Console.Print(prose.Echoed("wait"))
	b.draw()
	b.mustShow("Line 4999.", "wait")
}

func TestACommandInTheConsoleCanBePressed(t *testing.T) {
	b, followed := newBench(t, phone, shed), ""
	b.content.Follow = func(span prose.Span, _ image.Rectangle) { followed = span.Command }
	b.Console.Print(prose.Compose(prose.Plain, "Try {}.", []prose.Span{prose.Typed("take key")}))
	b.draw()
	for _, c := range b.sheet.Controls {
		if c.ID == "" && c.Press != nil {
			c.Press()
		}
	}
	if followed != "take key" {
		t.Errorf("%q was followed", followed)
	}
}

func TestATipDoesNotPushTheStartOfAReplyOutOfSight(t *testing.T) {
	b := newBench(t, phone, shed)
	b.printLines(0, 50)
	b.draw()
	b.content.Tip = "Tap a door."
	b.draw()
	b.mustShow("Tap a door. ", "Line 0.")
}
