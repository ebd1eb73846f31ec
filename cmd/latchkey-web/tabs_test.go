//go:build !js

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) setWindow(state browser.WindowState) {
	b.Helper()
	window, err := chromedp.Call(b.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	must(b.TB, err)
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
}

func TestTwoTabsKeepEachOthersGamesSettingsAndDrafts(t *testing.T) {
	one := newTab(t, hostSite(t))
	one.visit(one.site)
	one.press("example")
	one.say("go N")
	one.waitFor(`Object.keys(localStorage).some(key => key.includes("autosave"))`)
	two := one.another().raise()
	two.visit(two.site)
	two.press("Continue", "Menu", "Save")

	one.raise().say("take key then go S then save slot 1")
	one.press("Menu", "Settings", "Mute", "Done", "Resume")
	two.raise().press("Slot 1")
	two.hears("Save over Slot 1?")
	two.press("Yes", "Menu", "Settings", "Lasers wait for me", "Done", "Resume")
	two.say("go S")

	two.visit(two.site)
	two.press("Settings")
	two.waitForText(button("Mute"), "on")
	two.waitForText(button("Lasers wait for me"), "on")
	two.press("Done", "Earlier games")
	two.shoot("earlier")
	two.waitForText("#controls", `Hall, 3 moves, just now, was saved as "1"`)
	two.waitForText("#controls", "Hall, 3 moves, just now\n")
	two.waitForText("#controls", "Hall, 2 moves")
	two.press("game 1")
	two.waitFor(`Object.keys(localStorage).filter(key => key.includes("autosave")).length === 2`)

	two.press("Menu", "Title", "Write a house")
	two.append("# Two.\n")
	one.raise().press("Menu", "Title", "Write a house")
	one.append("# One.\n")
	one.click("#editor-close")
	two.raise().waitFor(`document.getElementById("draft").value.endsWith("# Two.\n# One.\n")`)
	two.append("# Two again.\n")
	one.raise().press("Menu", "Edit house")
	one.waitFor(`document.getElementById("draft").value.endsWith("# Two.\n# One.\n# Two again.\n")`)
}

func TestTheAuthorsHousesAreListedAndComeBackFromOneFile(t *testing.T) {
	b := newTab(t, hostSite(t))
	const first = "room Crypt\nstart Crypt\n"
	b.visit(b.site)
	eval[bool](b, `!!(localStorage["latchkey/my.house"] = %q)`, first) // as the first release kept it
	b.press("Write a house")
	b.draftIs(first)
	b.settle("#storage-note")
	b.shoot("warned")
	b.click("#storage-dismiss")

	b.visit(b.linkTo(shed))
	b.press("Menu")
	b.keys(kb.ArrowDown)
	eval[bool](b, `!document.querySelector(%q).focus()`, button("Edit house"))
	b.holdEnter()
	b.draftIs(shed)
	b.reviewed()
	b.download("test.house", func() { b.click("#editor-download") })
	if b.has("#storage-note") {
		t.Error("it warns a second time")
	}

	eval[bool](b, `!document.getElementById("draft").select()`)
	b.insert("Not a house.")
	b.click("#editor-close")
	b.press("Menu", "Share link")
	b.waitForText("#share-note", "nothing to share yet")
	if b.has("#share-link") || b.has("#share-page") {
		t.Error("a text with no room is offered as a game")
	}
	b.click("#share-done")
	b.press("Edit house")
	b.click("#editor-houses")
	b.click("#versions summary")
	b.shoot("versions")
	b.audit("houses")
	b.click(labelled("Restore"))
	b.draftIs(shed)

	b.click("#editor-houses")
	b.doubleClick(b.settle(labelled("Delete test.house")))
	b.draftIs(first)
	b.shoot("deleted")
	b.click(labelled("Undo deleting test.house"))
	b.settle(labelled("Open test.house"))
	path, _ := b.download("latchkey-"+time.Now().Format(time.DateOnly)+".json", func() { b.click("#houses-download") })

	eval[bool](b, `!localStorage.clear()`)
	b.visit(b.site)
	b.pick(path)
	b.hears("2 drafts")
	b.press("OK", "Write a house")
	b.draftIs(shed)
	b.becomePhone(phoneHeight, 1)
	b.shoot("phone")
	b.click("#editor-houses")
	b.shoot("phone-list")
	b.click(labelled("Open my.house"))
	b.draftIs(first)
}

func TestSlipsOfTheHandInThePage(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 1)
	b.visit(b.site)
	b.press("example")
	b.doubleClick(b.settle(button("N")))
	b.press("key")
	b.doubleClick(b.settle(`#controls [data-id^="held"]`))
	if !b.inMenu() {
		t.Error("the second tap has used the menu, or closed it")
	}
	b.keys(kb.Escape)
	eval[bool](b, `!document.querySelector(%q).focus()`, button("S"))
	b.holdEnter()
	if got := strings.Count(b.text("#history"), "> "); got != 3 {
		t.Errorf("three commands were meant:\n%s", b.text("#history"))
	}

	b.press("Menu", "Title", "Endless")
	b.keys(kb.ArrowRight)
	b.setWindow(browser.WindowStateMinimized)
	b.waitFor("document.hidden")
	runs := `Object.entries(localStorage).filter(([key]) => key.includes("endless")).join()`
	before := eval[string](b, "%s", runs)
	b.setWindow(browser.WindowStateNormal)
	time.Sleep(3 * time.Second)
	if before == "" || eval[string](b, "%s", runs) != before {
		t.Error("the run was not kept, or went on")
	}
}
