//go:build !js

package main

import "fmt"

// What a tab can do in the editor.

func field(id string) string { return fmt.Sprintf("#inspector [data-field=%q]", id) }

func labelled(label string) string { return fmt.Sprintf("[aria-label^=%q]", label) }

// reviewed waits until the plan and the verdict are those of the text.
func (b *tab) reviewed() {
	b.Helper()
	b.waitFor(`document.getElementById("findings").ariaBusy === "false"`)
}

// spot returns a point of something on the plan at which nothing else is in front of it.
func (b *tab) spot(label string) point {
	b.Helper()
	b.reviewed()
	selector := fmt.Sprintf("#plan [aria-label^=%q]", label)
	b.until(selector, func() bool { return b.has(selector) })
	return eval[point](b, `(() => {
		const spot = document.querySelector(%q);
		spot.scrollIntoView({block: "center", inline: "center"});
		const box = spot.getBoundingClientRect();
		return [0.5, 0.3, 0.7, 0.15, 0.85].map(part => ({X: box.x + box.width * part, Y: box.y + box.height * part}))
			.find(at => document.elementFromPoint(at.X, at.Y) === spot);
	})()`, selector)
}

func (b *tab) clickSpot(label string) {
	b.Helper()
	b.clickAt(b.spot(label))
}

func (b *tab) draftHas(lines ...string) {
	b.Helper()
	for _, line := range lines {
		b.waitFor(`("\n" + document.getElementById("draft").value).includes(%q)`, "\n"+line+"\n")
	}
}

func (b *tab) beginWithOneRoom() {
	b.Helper()
	b.visit(b.site)
	b.press("Write a house")
	b.click("#storage-dismiss")
	b.click("#editor-houses")
	b.click("#houses-empty")
}

func (b *tab) draftIs(want string) {
	b.Helper()
	b.waitFor(`document.getElementById("draft").value === %q`, want)
}

// append types at the end of the draft.
func (b *tab) append(text string) {
	b.Helper()
	eval[bool](b, `(d => { d.focus(); d.setSelectionRange(d.value.length, d.value.length); return true })(document.getElementById("draft"))`)
	b.insert(text)
}
