//go:build !js

package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"latchkey/scene/store"
)

func TestByMouseAlone(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.shoot("title")
	b.press("example")
	b.clickThrough("example")
	b.hears("Storage")
	b.press("Menu")
	b.shoot("pause")
	b.press("Title", "cottage")
	eval[bool](b, `!document.getElementById("history").replaceChildren()`)
	b.clickThrough("cottage")
	b.hears("You win")
	b.shoot("won")

	b.visit(b.site)
	_, file := b.download("latchkey-results.json", func() { b.press("Results") })
	var results []store.Finish
	if err := json.Unmarshal(file, &results); err != nil || len(results) != 2 || results[1].Score < 100 {
		t.Errorf("the results of the two games are %s (%v)", file, err)
	}
}

// This is also how a screen reader plays: by the focus, the field and the live region.
func TestByTypingAlone(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beforeEachPage(`if (location.protocol === "http:") localStorage.clear()`) // motion makes frames slow, which typing must survive
	b.visit(b.site)
	b.tabTo("example")
	b.keys(kb.Enter)
	b.typeThrough("example")
	if reply := b.text("#reply"); !strings.Contains(reply, "Storage") || strings.Contains(reply, "Bedroom") || strings.Contains(reply, "> go") {
		t.Errorf("the live region should have the last reply alone, and has %q", reply)
	}
	b.keys("exa" + kb.Tab)
	b.waitFor(`document.activeElement.value.startsWith("examine")`)
	b.shoot("typing")
	b.keys(kb.ArrowUp)
	b.waitFor(`document.activeElement.value === "go E"`)
	b.keys(strings.Repeat(kb.Backspace, len("go E")))
	b.say("map")
	b.say("quit") // typing goes on through the map

	b.tabTo("cottage")
	eval[bool](b, `!document.getElementById("history").replaceChildren()`)
	b.keys(kb.Enter)
	b.typeThrough("cottage")
	b.hears("You win")
	b.say("undo") // and through the end
	b.hears("Und")
}

func (b *tab) tabTo(id string) {
	b.Helper()
	b.until("the focus to reach "+id, func() bool {
		if eval[bool](b, `document.activeElement.dataset.id === %q`, id) {
			return true
		}
		b.keys(kb.Tab)
		return false
	})
}

func TestByTouchAlone(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 1) // a software GPU is too slow to play at a phone's density
	b.visit(b.site)
	b.press("cottage")
	b.clickThrough("cottage")
	b.hears("You win")
	b.shoot("won")
}

func TestAPhonesGesturesAndKeyboard(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 3)
	b.visit(b.site)
	b.shoot("title")
	if words := b.text("#reply"); strings.Contains(words, "Drop") {
		t.Errorf("a phone is told to drop a file: %s", words)
	}
	b.press("example")
	door := button("N")
	before := b.settle(door)
	b.shoot("house")
	b.swipe([]point{{200, 200}}, []point{{240, 200}})
	if after := b.settle(door); after.X <= before.X {
		t.Errorf("a drag to the right moved a door from %v to %v", before, after)
	}
	width := eval[float64](b, `document.querySelector(%q).offsetWidth`, door)
	b.swipe([]point{{100, 200}, {300, 200}}, []point{{160, 200}, {240, 200}})
	b.waitFor(`document.querySelector(%q).offsetWidth < %v`, door, width)

	b.click("#command")
	b.waitFor(`document.activeElement.id === "command"`)
	const keyboard = 380
	b.becomePhone(phoneHeight-keyboard, 3)
	b.insert("go north")
	b.keys(kb.Enter)
	b.hears("Bedroom")
	b.waitFor(`document.activeElement.id === "command" && document.activeElement.getBoundingClientRect().bottom <= %d`, phoneHeight-keyboard)
	b.shoot("keyboard")

	b.becomePhone(phoneHeight, 3)
	b.waitFor(`document.activeElement.getBoundingClientRect().bottom > %d`, phoneHeight-keyboard)
	b.press("Menu", "Edit house")
	b.waitFor(`document.getElementById("verdict").textContent`)
	b.shoot("editor")
}

func TestArrowsWalkAndAKeypadTakesTyping(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo("room Hall\nroom Vault\ndoor N-S locked Hall Vault code=471\nstart Hall\n"))
	b.press("N")
	b.until("the keypad", b.inMenu)
	b.keys("479" + kb.Backspace + "1" + kb.Enter)
	b.hears("Vault")
	b.until("the way back", func() bool {
		b.keys(kb.ArrowDown)
		return strings.HasSuffix(strings.Join(b.commandsGiven(), ","), "go S")
	})
}
