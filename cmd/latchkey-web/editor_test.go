//go:build !js

package main

import "testing"

func TestTheEditorClosesWhenItsHouseIsLeft(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(shed))
	b.press("Menu", "Edit house")
	b.waitForText("#history", "Verdict")
	b.press("Menu", "Title")
	b.until("the editor to close", func() bool { return !b.has("#editor") })
	b.press("Write a house")
	b.click("#view-play")
	b.settle(button("rake"))
	if !b.has("#editor") {
		t.Error("the editor did not stay open beside its draft")
	}
}

func TestTheEditorOnAPhoneOnItsSide(t *testing.T) {
	const width, height, keyboard = phoneHeight, phoneWidth, 200
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.press("Write a house")
	b.click("#view-play")
	b.waitForText("#history", "Verdict")
	b.becomePhoneOfSize(width, height, 1)
	b.click("#command")
	b.click("#draft")
	b.until("the console to fold", func() bool { return !b.has("#command") })
	b.shoot("sideways")

	b.becomePhoneOfSize(width, height-keyboard, 1)
	const fourLines = 4 * 21
	b.waitFor(`innerHeight === %d && document.getElementById("draft").clientHeight >= %d`, height-keyboard, fourLines)
	b.shoot("keyboard")

	b.becomePhoneOfSize(width, height, 1)
	b.click("#editor-close")
	b.settle("#command")
}
