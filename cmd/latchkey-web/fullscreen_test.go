//go:build !js

package main

import "testing"

func TestTheFullScreenSwitchFollowsTheBrowser(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.press("Settings", "Full screen")
	b.waitFor("document.fullscreenElement")
	eval[bool](b, `document.exitFullscreen().then(() => true)`) // as Esc does
	b.waitForText(button("Full screen"), "off")
}

func TestPlayGoesOnWithoutFullScreen(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beforeEachPage(`delete Element.prototype.requestFullscreen; delete Document.prototype.fullscreenEnabled`) // as on an iPhone
	b.visit(b.site)
	b.press("Settings", "Full screen")
	b.hears("does not allow it")
	b.press("OK")
	b.waitForText(button("Full screen"), "off")
}
