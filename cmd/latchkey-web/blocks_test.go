//go:build !js

package main

import (
	"strings"
	"testing"

	"latchkey/world/worldtest"
)

func TestABlockLevelBySwipes(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.press("Block Rooms", "level 1")
	b.becomePhone(phoneHeight, 1)
	b.settle(button("Undo"))
	from := point{200, 200}
	ends := map[string]point{"N": {200, 150}, "E": {250, 200}, "S": {200, 250}, "W": {150, 200}}
	for _, line := range worldtest.Walkthrough(b.TB, "levels/01") {
		b.swipe([]point{from}, []point{ends[strings.TrimPrefix(line, "step ")]})
	}
	b.waitForText("#history", "You win")
}

func TestAPastedLevelIsWonAndItsSolutionCopied(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.settle(button("Open a file"))
	b.paste("Title: Two by two\nAuthor: Ann\n\n######\n#@ $.#\n######\nTitle: Stroll\nAuthor: Bo\n\n5#|#@$.#|5#\n")
	b.settle(button("level 2"))
	b.shoot("collection")
	b.press("level 1")
	b.say("e then e")
	b.becomePhoneOfSize(844, 390, 1)
	b.settle(button("Solution"))
	b.shoot("win-landscape")
	eval[bool](b, `!document.addEventListener("copy", e => { window.copied = e.target.value })`)
	b.press("Solution", "Copy")
	b.waitFor(`window.copied === "rR"`)
	b.shoot("solution")
	b.becomePhone(phoneHeight, 1)
	b.press("Back", "Levels")
	b.waitForText(button("level 1"), "Stroll, by Bo, 2 moves")
	b.shoot("levels-portrait")
}
