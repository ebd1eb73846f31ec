//go:build !js

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"latchkey/world/worldtest"
)

var arcadeHouse = worldtest.Arcade(10)

// waitForHighScore waits for some points, which a page that is being closed must keep.
func (b *tab) waitForHighScore() {
	b.Helper()
	b.waitFor(`dispatchEvent(new Event("pagehide")) && Object.values(localStorage).some(text => text.includes("highScore"))`)
}

func TestTheArcadeByKeyboard(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(arcadeHouse))
	b.say("take coin then insert coin")
	b.settle(button("Pause"))
	space := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: " ", Code: "Space", Text: " "}
	call(b, input.DispatchKeyEvent, space)
	b.waitForHighScore()
	b.shoot("playing")
	space.Type, space.Text = input.DispatchKeyEventTypeKeyUp, ""
	call(b, input.DispatchKeyEvent, space)
	b.keys("x" + kb.Escape)
	b.press("Back to the house")
	b.waitForText("#history", "You find the token")
	if line := eval[string](b, `document.getElementById("command").value`); line != "" {
		t.Errorf("the arcade's keys typed %q", line)
	}
}

func TestTheArcadeByTouch(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 2)
	b.visit(b.linkTo(arcadeHouse))
	b.press("cabinet")
	b.settle(button("Pause"))
	b.fingers(input.DispatchTouchEventTypeTouchStart, time.Now(), point{phoneWidth / 2, phoneHeight - 60})
	b.waitForHighScore()
	b.shoot("playing")
	b.fingers(input.DispatchTouchEventTypeTouchEnd, time.Now())
	b.press("Pause", "Give up")
	b.hears("Something has happened in the house")
	b.shoot("attract")
	b.press("Back to the house", "Menu", "Title")
	b.until("the arcade on the title screen", func() bool { return strings.Contains(b.text("#controls"), "Invaders, High score") })
}
