//go:build !js

package main

import "testing"

func TestTheTutorialIsFollowedInOneDraft(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(shed))
	b.press("Menu", "Edit house")
	b.click("#view-guide")
	b.click(`#guide nav [data-page="tutorial"]`)
	b.click(`#guide [data-file="Tutorial"]`)
	b.say("go E") // to the game, and not into the text
	b.waitForText("#history", "The kettle is still warm.")

	const watchStep4 = `#guide [data-file="Tutorial"][data-commands^="hint"]`
	b.click("#view-guide")
	eval[bool](b, `!!(document.querySelector(%q).scrollIntoView({block: "center"}), true)`, watchStep4)
	b.click(watchStep4)
	b.waitForText("#history", "The keypad chirps")
	b.click("#editor-houses")
	b.settle(labelled("Open Tutorial.house"))
	if b.has(labelled("Open Tutorial 2.house")) {
		t.Error("the second step has a draft of its own")
	}
	b.click("#houses-done")

	b.press("Menu", "Title")
	b.until("the editor to close with its house", func() bool { return !b.has("#editor") })
	b.waitFor("!history.state") // or a reload would open it again
	b.press("Write a house")
	b.click("#view-play")
	b.settle(button("rug"))
	if !b.has("#editor") {
		t.Error("the editor did not stay open beside its draft")
	}
}

func TestClosingTheEditorAtOnceLeavesTheAuthorInTheirOwnHouse(t *testing.T) {
	b := newTab(t, hostSite(t))
	// All in one task, so that the close comes before the draft's first review on any machine.
	writeAndClose := func(way, text string) {
		b.settle(button(way))
		eval[bool](b, `(() => {
			document.querySelector(%q).click();
			const draft = document.getElementById("draft");
			draft.value = %q;
			draft.dispatchEvent(new InputEvent("input", {inputType: "insertFromPaste"}));
			document.getElementById("editor-close").click();
			return true;
		})()`, button(way), text)
	}
	b.visit(b.site)
	writeAndClose("Write a house", "room Crypt\nstart Crypt\n")
	b.waitForText("#history", "Crypt")
	b.waitForText("#history", "Verdict")

	b.visit(b.linkTo(shed))
	b.press("Menu")
	writeAndClose("Edit house", "room Belfry\nstart Belfry\n")
	b.waitForText("#history", "Belfry")
}

func TestTheEditorSaysWhenItFallsBackOnAnEarlierVersion(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.beginWithOneRoom()
	b.append("# Lost.\n")
	b.draftHas("# Lost.")
	eval[bool](b, `!Object.entries(localStorage).filter(([, text]) => text.includes("# Lost."))
		.forEach(([key, text]) => key.includes("drafts/") && (localStorage[key] = text.slice(0, -5)))`)
	b.reload()
	b.draftIs("room Hall\nstart Hall\n")
	b.waitForText("#draft-notice", "The newest version of my 2.house cannot be used")
	b.shoot("notice")
	b.click("#editor-houses")
	b.waitForText("#houses-notice", "it is cut short")
	b.shoot("list")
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

func TestOnAPhoneThePlanOpensAtTheStartAndHasMostOfTheScreen(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.becomePhone(phoneHeight, 1)
	b.visit(b.linkTo("door U-D Hall Landing\ndoor U-D Landing Attic\ndoor U-D Attic Belfry\nstart Hall\n"))
	b.press("Menu", "Edit house")
	b.click("#view-build")
	b.waitFor(`(() => {
		const start = document.querySelector('#plan [aria-label^="Room Hall"]')?.getBoundingClientRect();
		const plan = document.getElementById("plan").getBoundingClientRect();
		return start?.top >= plan.top && start.bottom <= plan.bottom;
	})()`)
	b.click("#storage-dismiss")
	b.waitFor(`document.getElementById("build").offsetHeight > innerHeight * 2 / 3`)
	b.audit("build")
	b.shoot("build")
}
