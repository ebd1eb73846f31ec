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
	b.settle(button("rake"))
	if !b.has("#editor") {
		t.Error("the editor did not stay open beside its draft")
	}
}
