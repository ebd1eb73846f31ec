//go:build !js

package main

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/world/load"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAGameIsBuiltByClickingAndPublishedAsOneFile(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.do(chromedp.EmulateViewport(1366, 768))
	b.beginWithOneRoom()
	for _, room := range [][2]string{{"east of Hall", "Kitchen"}, {"west of Hall", "Music room"}, {"north of Hall", "Library"}, {"north of Library", "Garden"}} {
		b.clickSpot("Add a room " + room[0])
		b.keys(room[1])
	}
	b.clickSpot("Room Garden")
	b.click(field("goal"))

	b.clickSpot("Room Kitchen")
	b.click(field("person"))
	b.keys("cook" + kb.Enter)
	b.keys("Mrs Pike")
	b.clickSpot("Room Hall")
	b.click(field("thing"))
	b.shoot("palette")
	b.audit("palette")
	b.click("#palette-grid button")
	b.keys("garden key")
	b.drag(b.spot("garden key"), b.spot("Mrs Pike"))

	b.clickSpot("Door from Library to Garden")
	b.choose(field("state"), "locked")
	b.choose(field("key"), "garden key")
	b.waitForText("#verdict", "cannot be won")

	b.clickSpot("Mrs Pike")
	b.click(field("rule"))
	b.click("#rule-add")
	b.waitForText("#rule-trouble", "Fill in")
	b.click(`#rule [data-field="then0-speech"]`)
	b.keys("Mind the <b>roses</b>.")
	b.choose(`#rule [data-field="then1"]`, "give the")
	b.shoot("rule")
	b.audit("rule")
	b.click("#rule-add")
	b.waitForText("#verdict", "It can be won; it has no dead ends")
	b.draftIs(strings.Join([]string{
		"room Hall", "room Kitchen", "room Music_room", "room Library", "room Garden",
		"door E-W open Hall Kitchen", "door W-E open Hall Music_room", "door N-S open Hall Library", "door N-S locked Library Garden key=garden_key",
		"item garden_key Mrs_Pike USE unlock", "person Mrs_Pike Kitchen look=cook",
		"on talk to Mrs_Pike:", "    say Mind the <b>roses</b>.", "    give garden_key", "start Hall", "goal reach Garden", "",
	}, "\n"))
	b.waitForText("#inspector", "on talk to Mrs_Pike:")
	b.click("#inspector .link:last-child")
	b.waitForText("#inspector-heading", "on talk to Mrs_Pike:")
	b.clickSpot("Room Library")
	b.audit("build")
	b.shoot("build")

	win := func() {
		b.click("#command")
		b.say("e then talk to pike")
		b.hears("Mind the <b>roses</b>.")
		b.press("Goodbye")
		b.click("#command")
		b.say("w then n then unlock n then open n then n")
		b.hears("You win")
	}
	b.click("#view-play")
	win()
	b.click("#editor-share")
	b.shoot("publish")
	path, _ := b.download("My 2.html", func() { b.click("#share-page") })
	b.keys(kb.Escape)
	b.until("Escape to close the dialog", func() bool { return !b.has("#share") })

	b.do(chromedp.Navigate("about:blank")) // or it would go on drawing beside the next
	b = newTab(t, fileURL(path))
	b.visit(b.site)
	win()
	b.press("Title", "Write a house")
	b.click("#editor-share")
	b.waitForText("#share-note", "would work for nobody else")
	if b.has("#share-link") || !b.has("#share-page") {
		t.Error("a page on disk offers a link, or no page")
	}
}

func TestBuildingByKeyboardAndByTouch(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beginWithOneRoom()
	b.spot("Room Hall")
	eval[bool](b, `!document.getElementById("view-guide").focus()`)
	b.keys(kb.Tab + kb.ArrowRight + kb.Enter + "hall")
	b.waitForText("#form-notice", "Something else is called")
	b.draftHas("room New_room") // and not the last name that would do, which was "hal"
	b.keys(strings.Repeat(kb.Backspace, len("hall")) + "Study" + kb.Enter)
	b.draftHas("room Study", "door E-W open Hall Study")
	b.spot("Room Study")
	b.keys(kb.Delete)
	b.draftIs("room Hall\nstart Hall\n")

	// One undo covers clicks and typing, in their order.
	b.append("# mine")
	for _, want := range []string{"room Hall\nstart Hall\n", "room Hall\nroom Study\ndoor E-W open Hall Study\nstart Hall\n"} {
		b.control('z')
		b.draftIs(want)
	}

	b.becomePhoneOfSize(1024, 768, 1)
	b.clickSpot("Room Study")
	b.click(field("thing"))
	b.click("#palette-grid button")
	from, to := b.spot("key"), b.spot("Room Hall")
	b.swipe([]point{from}, []point{to})
	b.draftHas("item key Hall USE unlock")
}

func TestWritingWithTheEditorsHelp(t *testing.T) {
	const text = "room Hall\nroom Shed\ndoor N-S Hall Shed\nitem pie Hall USE eat\nitem rake Shed MOVABLE\non eat pie: set full\non take rake if full: say Oof.\ngoal put pie Shed\nstart Hall\n"
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(text))
	b.press("Menu", "Edit house")
	b.waitForText("#verdict", "dead end")
	b.click("#storage-dismiss")
	b.waitFor(`document.querySelector("#line-numbers :nth-child(5) .type.warning").textContent === "MOVABLE"`)
	b.click(labelled("Mend line 5"))
	b.draftHas("item rake Shed MOVE")

	b.reviewed()
	b.click(labelled("Play into the dead end"))
	b.waitForText("#flags", "full\u00a0=\u00a01")
	b.click("#watch summary")
	b.append("it")
	b.keys("e" + kb.Tab + " cup Sh")
	b.settle("#suggestions")
	b.shoot("writing")
	b.audit("writing")
	b.keys(kb.Tab + " MO" + kb.Tab + kb.Enter)
	b.draftHas("item cup Shed MOVE")

	b.keys("on sing if full: say La." + strings.Repeat(kb.ArrowLeft, len(": say La.")) + kb.F2 + "fed" + kb.Enter)
	b.draftHas("on eat pie: set fed")
	b.control('z')
	b.draftHas("on eat pie: set full")

	b.reviewed()
	b.click("#play-solution")
	b.press("Title") // which only the win card has at hand
	b.press("Write a house")
	b.clickSpot("Room Shed")
	b.click(field("play"))
	b.settle(button("rake"))

	b.click("#view-guide")
	b.click(`#guide nav [data-page="recipes"]`)
	b.shoot("guide")
	b.audit("guide")
	b.click(`#guide article:not([hidden]) [data-house]`)
	b.draftHas("item switch Hall STATIONARY")
	b.settle(button("switch"))
}

func TestFilesOnTheEditorAndAClassOfThem(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beginWithOneRoom()
	b.drop(b.settle("#draft"), writeFile(t, "shed.house", shed))
	b.draftIs(shed)

	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	orb := writeFile(t, "orb.png", picture.String())
	b.append(strings.Repeat("\n", 40) + "item orb Shed MOVE png=orb.png\nno\nsuch\nlines")
	b.waitForText("#diagnostics", "orb.png")
	b.waitFor(`document.querySelector("#line-numbers .current").getBoundingClientRect().bottom <= document.getElementById("paper").getBoundingClientRect().bottom`)
	b.drop(b.settle("#draft"), orb)
	b.draftHas("sprite orb.png")
	b.drop(b.settle("#draft"), orb, writeFile(t, "cave.house", "room Cave\nitem orb Cave MOVE png=orb.png\n"))
	b.draftHas("room Cave", "sprite orb.png")

	eval[bool](b, `(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "room Loft");
		clipboardData.items.add(new File([""], "image.png", {type: "image/png"}));
		return window.isLeftToPaste = document.getElementById("draft").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	})()`)
	b.waitFor("window.isLeftToPaste")

	manor, _ := houses.Named("manor")
	b.drop(b.settle("#draft"), writeFile(t, "manor.house", manor.Text()))
	b.draftIs(manor.Text())
	b.clickSpot("Room Library")
	b.shoot("manor")
	b.click("#editor-share")
	b.waitForText("#share-note", "too long for some chat programs")
	b.click("#share-done")

	b.click("#editor-close")
	stuck := "title <i>Stuck</i>\nauthor Zoë\nroom Hall\nroom Yard\ndoor N-S locked Hall Yard\ngoal reach Yard\nstart Hall\n"
	b.drop(point{600, 300}, writeFile(t, "shed.house", shed), writeFile(t, "stuck.txt", stuck), writeFile(t, "essay.docx", "PK\x03\x04"))
	b.waitForText("#class-summary", "3 files checked, 2 with errors, 1 cannot be won")
	b.waitForText("#class-rows", "<i>Stuck</i>Zoë")
	b.waitForText("#class-rows", "save it as plain text")
	b.shoot("class")
	b.audit("class")
	if _, table := b.download("houses.csv", func() { b.click("#class-download") }); strings.Count(string(table), "\n") != 4 {
		t.Errorf("downloaded %q", table)
	}
	b.click(labelled("Play stuck.txt"))
	b.hears("cannot be won")
	b.press("Menu", "Checked files")
	b.settle("#class-rows")
}

func TestASiteListsAFoldersHouses(t *testing.T) {
	dir := writeFolder(t, map[string]string{"shed.house": shed, "loft.txt": "title The Loft\nauthor Zoë\nroom Loft\nstart Loft"})
	options, err := optionsFor(dir, io.Discard)
	must(t, err)
	options.single = true
	b := newTab(t, fileURL(filepath.Join(writeSite(t, options), pageFile)))
	b.visit(b.site)
	b.waitForText("#controls", "The Loft")
	b.shoot("title")
	if b.has(button("cottage")) {
		t.Error("the shipped houses are listed too")
	}
	b.press(string(load.IDFor("shed.house", shed)))
	b.isInTheShed()
}
