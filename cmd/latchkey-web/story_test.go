//go:build !js

package main

import "testing"

const inn = `title The Inn
player A tired traveller.
room Taproom Someone might sing here.
room Cellar
door D-U Taproom Cellar hidden=yes
person landlady Taproom pronoun=she
on talk to landlady: say "Evening."
on ask landlady about "Is there a cellar?": say "Sing for it."; set asked
on ask landlady about riddles if asked: say "What has a voice, but no mouth?"
on answer echo to landlady: say "Clever."; set clever
on sing if clever: reveal Taproom D
goal reach Cellar
start Taproom
`

func TestAStoryFromALinkIsPlayedByTouchAndSurvivesAReload(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 1)
	b.visit(b.linkTo(inn))
	b.press("landlady", "ask landlady about Is there a cellar?")
	b.hears("Sing for it.")
	b.waitForText("#controls", "1. Is there a cellar?, asked")
	b.shoot("conversation")
	b.press("something else", "answer landlady")
	b.shoot("answer")
	b.press("E", "C", "H", "O", "Enter")
	b.hears("Clever.")
	b.press("Goodbye")

	b.visit(b.linkTo(inn))
	b.press("Continue", "me", "sing")
	b.hears("A secret way appears")
	b.press("D")
	b.hears("You win")
}
