//go:build !js

package main

import (
	"testing"

	"github.com/chromedp/chromedp"

	"latchkey/scene/store"
)

func (b *tab) pick(path string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{path}))
}

func TestAGameOutlastsAReloadAndTravelsAsAFile(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.press("Settings", "Mute", "Done", "example")
	b.say("go N then take key")

	b.visit(b.site) // at once, before the autosave is due
	b.press("Settings")
	b.waitForText(button("Mute"), "on")
	b.press("Done", "Continue")
	b.say("holding")
	b.hears("key")

	path, save := b.download("example-save.json", func() { b.press("Menu", "Download save") })
	if saved, err := store.DecodeSave(save, nil); err != nil || saved.Game.Moves() != 2 {
		t.Fatalf("the desktop cannot read the save, or it is of another game: %v", err)
	}
	b.press("Restart")
	b.hears("Hall")
	b.pick(path)
	b.hears("Welcome back")
	b.hears("Bedroom")
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError") }})`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError") }`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, hostSite(t))
			b.beforeEachPage(script)
			b.visit(b.linkTo(shed))
			for b.has(button("OK")) {
				b.press("OK")
			}
			b.say("take rake")
			b.hears("cannot be kept")
			b.say("holding")
			b.hears("rake")
		})
	}
}
