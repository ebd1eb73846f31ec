//go:build !js

package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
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
	middle := b.settle("#command")
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.TB, err)
	shot, err := png.Decode(bytes.NewReader(file))
	must(b.TB, err)
	reach := image.Pt(eval[int](b, `document.getElementById("command").offsetWidth`)/2, 12)
	line := image.NewRGBA(image.Rectangle{reach.Mul(-1), reach}.Add(image.Pt(int(middle.X), int(middle.Y))))
	draw.Draw(line, line.Rect, shot, line.Rect.Min, draw.Src)
	return line.Pix
}
