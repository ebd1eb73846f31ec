//go:build !js

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"latchkey/scene/store"
)

// download returns the path and content of the file that an action hands over.
func (b *tab) download(name string, action func()) (path string, content []byte) {
	b.Helper()
	dir := b.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	must(b.TB, err)
	action()
	path = filepath.Join(dir, name)
	b.until(name, func() bool {
		content, _ = os.ReadFile(path)
		return len(content) > 0
	})
	return path, content
}

func (b *tab) pick(path string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{path}))
}

// beforeEachPage runs a script ahead of the page's own.
func (b *tab) beforeEachPage(script string) {
	b.Helper()
	call(b, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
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
