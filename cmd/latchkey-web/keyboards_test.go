//go:build !js

package main

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// inputMethodsKey is the code of any key that an input method has taken.
const inputMethodsKey = 229

const yard = "room Hall\nroom Yard\nroom Lane\ndoor N-S open Hall Yard\ndoor E-W open Yard Lane\nstart Hall\n"

// compose leaves a word in an input method's composition.
func (b *tab) compose(word string) {
	b.Helper()
	b.keyDown("Unidentified", "", inputMethodsKey, 0)
	end := int64(len([]rune(word)))
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: word, SelectionStart: end, SelectionEnd: end})
}

func (b *tab) hasGiven(commands ...string) {
	b.Helper()
	if got := b.commandsGiven(); !slices.Equal(got, commands) {
		b.Fatalf("the game was given %q, want %q", got, commands)
	}
}

func TestInputMethodsSendALineOnlyWhenAskedTo(t *testing.T) {
	const isEmptyAndFocused = `document.activeElement.id === "command" && !document.activeElement.value`
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 1)
	b.visit(b.linkTo(shed))
	b.click("#command")
	b.waitFor(isEmptyAndFocused)

	// Android's Send comes while the last word is still being composed.
	eval[bool](b, `!addEventListener("keydown", e => { window.wasComposing = e.isComposing })`)
	b.insert("take ")
	b.compose("rake")
	b.say("")
	b.waitFor("window.wasComposing && " + isEmptyAndFocused)
	b.hasGiven("take rake")

	// An iPhone's keyboard sends real keys, which must not put the button away.
	b.keys("drop ")
	b.compose("ra")
	b.shoot("send")
	b.compose("rake")
	b.click("#send")
	b.waitFor(isEmptyAndFocused)
	b.hasGiven("take rake", "drop rake")

	// The key that confirms or cancels a word comes before the composition ends, but in Safari after it.
	b.compose("look")
	b.keyDown("Enter", "Enter", inputMethodsKey, 0)
	b.insert("look")
	for _, key := range []string{"Enter", "Escape", "ArrowUp"} {
		b.keyDown(key, key, inputMethodsKey, 0)
	}
	b.hasGiven("take rake", "drop rake")
	b.waitFor(`document.activeElement.value === "look"`)
	b.say("")
	b.hasGiven("take rake", "drop rake", "look")
}

func TestKeysOfOtherLayoutsAndSystems(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(yard))
	b.press("N")
	want := []string{"go N"}
	for _, chord := range []struct{ layout, key, code, command string }{
		{"Russian", "я", "KeyZ", "undo"},
		{"Thai", "\u0e31", "KeyY", "redo"},
		{"Dvorak", ";", "KeyZ", ""},
		{"Bépo", "à", "KeyZ", ""},
		{"German", "z", "KeyY", "undo"},
		{"German", "y", "KeyZ", "redo"},
	} {
		t.Log(chord.layout)
		b.keyDown(chord.key, chord.code, 0, withControl)
		if chord.command != "" {
			want = append(want, chord.command)
		}
		b.hasGiven(want...)
	}

	// macOS sends no keyup for the arrow, which comes up while Cmd is down. Stuck, it would
	// walk the player back through the door.
	b.keyDown("ArrowDown", "ArrowDown", 40, 0)
	b.waitForText("#history", "> go S")
	b.keyDown("Meta", "MetaLeft", 91, withCommand)
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: "Meta", Code: "MetaLeft"})
	b.press("N")
	b.passFrames(10)
	b.hasGiven(append(want, "go S", "go N")...)
}

func (b *tab) passFrames(count int) {
	b.Helper()
	eval[bool](b, `(async () => { for (let n = 0; n < %d; n++) await new Promise(requestAnimationFrame); return true })()`, count)
}
