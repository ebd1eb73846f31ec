//go:build !js

package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"latchkey/scene/link"
	"latchkey/world/house/syntax"
)

const (
	shedTitle = `</script><img id=injected src=x>"Shed`
	shed      = "title " + shedTitle + "\nroom Shed\nroom Garden\ndoor N-S open Shed Garden\nitem rake Shed MOVE\nstart Shed\ngoal reach Garden\n"
)

func (b *tab) linkTo(text string) string {
	return b.site + "#" + link.Encode(link.House{File: "test.house", Text: text})
}

// isInTheShed also checks that the shed's title has stayed text.
func (b *tab) isInTheShed() {
	b.Helper()
	b.hears(shedTitle)
	b.waitFor(`document.title.startsWith(%q) && !document.getElementById("injected")`, shedTitle)
}

func TestWaysToOpenAHouse(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	eval[bool](b, `!document.getElementById("picker").addEventListener("click", e => { window.asked = navigator.userActivation.isActive; e.preventDefault() })`)
	b.press("Open a file")
	b.waitFor("window.asked")
	b.pick(writeFile(t, "shed.house", shed))
	b.isInTheShed()

	b.drop(point{300, 300}, writeFile(t, "attic.house", "room Attic\nstart Attic\n"))
	b.hears("Attic")

	b.paste("room Cellar\nstart Cellar\n")
	b.hears("Cellar")
	b.paste("holding")
	b.waitFor(`document.activeElement.value === "holding"`)

	b.pick(writeFile(t, "empty.house", ""))
	b.hears("That cannot be opened")
}

func TestAHouseIsWrittenAndShared(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.press("Write a house")
	b.waitForText("#history", "My First House")
	b.shoot("starter")
	b.click("#view-play")

	const mistake = "door E-W open Shed Nowhere"
	eval[bool](b, `!document.getElementById("draft").select()`)
	b.insert(shed + mistake)
	b.waitForText("#diagnostics", "Line 8")
	b.click("#diagnostics button")
	b.shoot("mistake")
	b.audit("editor")
	b.keys("item spade Shed MOVE") // over the line, which the click selected
	b.until("the spade to be drawn", func() bool { return b.has(button("spade")) })
	b.waitFor(`!document.getElementById("diagnostics").textContent.includes("Line 8")`)

	want := shed + "item spade Shed MOVE"
	if _, got := b.download("my.house", func() { b.click("#editor-download") }); string(got) != want {
		t.Errorf("downloaded %q", got)
	}
	b.reload() // which comes back to the editor
	b.draftIs(want)
	b.click("#editor-share")
	b.click("#share-copy")
	b.waitForText("#share-note", "Copied")
	b.shoot("share")
	b.audit("share")
	shared := eval[string](b, `document.getElementById("share-link").value`)

	eval[bool](b, `!localStorage.clear()`)
	b.visit(shared)
	b.isInTheShed()
	b.say("take spade then go N")
	b.hears("You win")

	b.visit(shared[:len(shared)-10])
	b.hears("cut off")
	b.shoot("cut-off")
	b.press("OK")
	eval[string](b, `location.href = %q`, b.linkTo(strings.Repeat("#", syntax.MaxFileBytes+1)))
	b.hears("more than 32 MB")
}

func TestALinkLeavesTheAddressWithItsHouse(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(shed))
	b.press("rake")
	b.waitFor(`location.href === %q`, b.linkTo(shed))
	b.press("Menu", "Title", "cottage")
	b.waitFor(`location.href === %q`, b.site)
	eval[bool](b, `!history.back()`)
	b.press("Continue")
	b.waitFor(`document.title.startsWith(%q) && location.href === %q`, shedTitle, b.linkTo(shed))
}

func TestTheSingleFilePlaysFromDisk(t *testing.T) {
	options, err := optionsFor(writeFile(t, "shed.house", shed), io.Discard)
	must(t, err)
	options.single = true
	dir := writeSite(t, options)
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Fatalf("wrote %v", files)
	}
	b := newTab(t, fileURL(filepath.Join(dir, pageFile)))
	b.beforeEachPage(`if (location.protocol === "file:") localStorage.clear()`) // so that there is music, which a page on disk loads in its own way
	b.visit(b.site)
	b.isInTheShed()
	b.press("rake")
	b.say("go N")
	b.hears("You win")

	b.visit(b.linkTo("room Attic\nstart Attic\n"))
	b.press("Menu", "Title")
	b.waitFor(`!location.hash`) // a page on disk may change little of its address
}

func TestThePageSaysWhyItCannotStart(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beforeEachPage(`window.fetch = async () => new Response(new ReadableStream({start(c) {
		const half = new Uint8Array(document.getElementById("progress").max / 2);
		half.set([0, 97, 115, 109, 1, 0, 0, 0, 0, 255, 255, 255, 63]); // a wasm file that has much more to come
		c.enqueue(half);
	}}))`)
	b.do(chromedp.Navigate(b.site))
	b.waitFor(`document.getElementById("progress").position > 0.4`)
	b.shoot("loading")
	// Each fault is one that the page meets sooner than those before it.
	for _, fault := range [][2]string{
		{`window.fetch = async () => new Response("", {status: 404})`, "404"},
		{`HTMLCanvasElement.prototype.getContext = () => null`, "needs WebGL"},
		{`delete window.WebAssembly`, "needs WebAssembly"},
	} {
		b.beforeEachPage(fault[0])
		b.do(chromedp.Reload())
		b.waitForText("#loading-note", fault[1])
	}
}
