//go:build !js

package main

import (
	"bytes"
	"image"
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestThePageDrawsEveryScript(t *testing.T) {
	house, err := os.ReadFile("../../render/lettering/testdata/scripts.house")
	must(t, err)
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(string(house)))
	b.click("#command")
	b.say("e")
	b.hears("这是一间")
	b.say("s")
	b.hears("זהו חדר")

	b.insert("say ")
	const unassigned = "\U00050000" // no font has it
	box := b.lookOfTyped(unassigned)
	for _, letter := range []string{"中", "א", "🐸"} {
		if bytes.Equal(b.lookOfTyped(letter), box) {
			t.Errorf("%s is a box", letter)
		}
	}
	b.keys(kb.Enter)
	b.insert("take ס")
	b.shoot("scripts")
}

// lookOfTyped types a letter and erases it, and returns the pixels that the command line had between.
func (b *tab) lookOfTyped(letter string) []byte {
	b.Helper()
	b.insert(letter)
	defer b.keys(kb.Backspace)
	return b.lookOf("#command", image.Pt(eval[int](b, `document.getElementById("command").offsetWidth`)/2, 12))
}
