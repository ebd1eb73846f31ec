//go:build !js

package main

import (
	"bytes"
	"image"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestSoundStopsInAHiddenTabAndComesBackAfterACall(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beforeEachPage(`window.AudioContext = class extends AudioContext { constructor(options) { super(options); window.sound = this } }`)
	b.becomePhone(phoneHeight, 1)
	b.visit(b.linkTo(shed))
	b.click("#command")
	b.waitFor(`sound.state === "running"`)
	for _, hidden := range []bool{true, false} {
		eval[bool](b, `Object.defineProperty(document, "hidden", {value: %t, configurable: true}).dispatchEvent(new Event("visibilitychange", {bubbles: true}))`, hidden)
		b.waitFor(`(sound.state === "suspended") === %t`, hidden)
	}
	eval[bool](b, `sound.suspend().then(() => true)`) // as iOS does for a call, with no word to the page
	b.clickAt(point{20, 20})
	b.waitFor(`sound.state === "running"`)
}

func TestZoomLeavesTheGameAsSharpAsAFreshPage(t *testing.T) {
	const width, height, zoom = 640, 400, 1.5
	b := newTab(t, hostSite(t))
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(zoom)))
	b.visit(b.linkTo(shed))
	reach := image.Pt(30, 12)
	fresh := b.lookOf(button("Menu"), reach)

	b.do(chromedp.EmulateViewport(width*zoom, height*zoom))
	b.visit(b.linkTo(shed + "# so that it is a new game\n"))
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(zoom)))
	b.until("the button to look as it did", func() bool { return bytes.Equal(b.lookOf(button("Menu"), reach), fresh) })

	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(2))) // another monitor, and no new size
	b.waitFor(`document.querySelector("body > canvas").width === %d`, 2*width)
}

func TestAGamepadWithNoStandardMappingPlaysAndPedalsDoNot(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beforeEachPage(`{
		const unmapped = (index, id, axes) => ({index, id, axes, mapping: "", connected: true, buttons: Array.from({length: 12}, () => ({pressed: false, value: 0}))});
		window.pad = unmapped(0, "0079-0011-USB Gamepad", [0, 0]);
		window.pedals = unmapped(1, "06a3-0763-Rudder Pedals", [0, 1, 1]);
		window.pluggedIn = [pad];
		navigator.getGamepads = () => pluggedIn;
	}`)
	b.visit(b.linkTo(yard))
	b.press("N")
	eval[int](b, `pluggedIn.push(pedals)`)
	b.passFrames(10)
	b.hasGiven("go N")
	eval[float64](b, `pad.axes[1] = 1`)
	b.waitForText("#history", "> go S")
	eval[float64](b, `pad.axes[1] = 0`)

	const confirm, start = 0, 9
	for _, number := range []int{start, confirm} { // the menu, and its first button, which is Resume
		eval[bool](b, `pad.buttons[%d].pressed = true`, number)
		b.until("the menu to open or close", func() bool { return b.inMenu() == (number == start) })
	}
}
