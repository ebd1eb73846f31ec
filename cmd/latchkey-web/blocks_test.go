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
	for _, line := range worldtest.Walkthrough(b.T, "levels/01") {
		b.swipe([]point{from}, []point{ends[strings.TrimPrefix(line, "step ")]})
	}
	b.waitForText("#history", "You win")
}
