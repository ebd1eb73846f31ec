//go:build !js

package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each wait. Only a failing test uses it up.
const patience = 45 * time.Second

// tab is a page in a Chromium of its own.
type tab struct {
	testing.TB
	ctx   context.Context
	site  string // the address of the page
	touch bool

	clicked   point
	clickedAt time.Time
}

func findChromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatal("there is no chromium on PATH")
	}
	t.Skip("there is no chromium on PATH")
	return ""
}

func writeSite(t testing.TB, options siteOptions) (dir string) {
	t.Helper()
	findChromium(t)
	files, err := newSite(compiled(t), options)
	must(t, err)
	dir = t.TempDir()
	must(t, files.write(dir))
	return dir
}

// hostSite puts the site in a subfolder of a plain file server, and returns its address.
func hostSite(t testing.TB) string {
	t.Helper()
	const folder = "/games/latchkey/"
	server := httptest.NewServer(http.StripPrefix(folder, http.FileServer(http.Dir(writeSite(t, siteOptions{})))))
	t.Cleanup(server.Close)
	return server.URL + folder
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// newTab starts Chromium. The test fails if a script throws, or a request leaves the site.
func newTab(t testing.TB, site string) *tab {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(findChromium(t)), chromedp.StartTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-compositing", true), // on a software GPU it is the slower way
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("mute-audio", true),
	)
	var faults sync.Map
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		if fault := faultIn(event, site); fault != "" {
			faults.Store(fault, true)
		}
	}))
	b := &tab{TB: t, ctx: ctx, site: site}
	t.Cleanup(func() {
		if t.Failed() {
			b.shoot("failed")
		}
		closeTab()
		stopBrowser()
		for fault := range faults.Range {
			t.Error(fault)
		}
	})
	b.do(chromedp.EmulateViewport(1280, 720))
	call(b, network.Enable, network.EnableParams{})
	b.beforeEachPage(thriftySettings)
	return b
}

// another opens a second tab of the same browser, which shares its storage.
func (b *tab) another() *tab {
	b.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.Cleanup(closeTab)
	other := &tab{TB: b.TB, ctx: ctx, site: b.site}
	other.do(chromedp.EmulateViewport(1280, 720))
	return other
}

// raise brings a tab to the front, where it has frames and the keyboard.
func (b *tab) raise() *tab {
	b.Helper()
	call(b, cdppage.BringToFront, cdp.Empty{})
	return b
}

// thriftySettings spare the tests the cost of drawing each walk in software, and of making music.
const thriftySettings = `if (["http:", "file:"].includes(location.protocol)) localStorage["latchkey/settings.json"] ??= '{"format": 1, "reducedMotion": true, "musicVolume": 0}'`

func faultIn(event any, site string) string {
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if !slices.ContainsFunc([]string{site, "data:", "blob:"}, func(own string) bool { return strings.HasPrefix(e.Request.URL, own) }) {
			return "a request left the site: " + e.Request.URL
		}
	case *runtime.EventExceptionThrown:
		return fmt.Sprint("a script threw: ", &chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails})
	case *runtime.EventConsoleAPICalled:
		if len(e.Args) > 0 && strings.Contains(string(e.Args[0].Value), "panic") {
			return "the game panicked: " + string(e.Args[0].Value)
		}
	}
	return ""
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b.TB, chromedp.Do(b.ctx, steps...))
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	must(b.TB, err)
}

func eval[T any](b *tab, format string, args ...any) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	must(b.TB, err)
	return result
}

// until waits for a condition.
func (b *tab) until(what string, holds func() bool) {
	b.Helper()
	deadline := time.Now().Add(patience)
	for range time.Tick(20 * time.Millisecond) {
		if holds() {
			return
		}
		if time.Now().After(deadline) {
			b.Fatalf("gave up waiting for %s\nreply: %s\nbuttons: %s", what, b.text("#reply"), b.text("#controls"))
		}
	}
}

// waitFor waits for a JavaScript expression to be truthy.
func (b *tab) waitFor(format string, args ...any) {
	b.Helper()
	b.until(fmt.Sprintf(format, args...), func() bool { return eval[bool](b, "!!("+format+")", args...) })
}

func (b *tab) text(selector string) string {
	b.Helper()
	return eval[string](b, `[...document.querySelector(%q).childNodes].map(n => n.textContent).join("\n")`, selector)
}

func (b *tab) waitForText(selector, want string) {
	b.Helper()
	b.until(fmt.Sprintf("%q in %s", want, selector), func() bool { return strings.Contains(b.text(selector), want) })
}

// hears waits for the live region to say something.
func (b *tab) hears(want string) {
	b.Helper()
	b.waitForText("#reply", want)
}

// visit loads the page afresh, and waits for the game.
func (b *tab) visit(address string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	b.waitFor(`document.getElementById("loading").hidden`)
}

// reload is the browser's own, which keeps the tab's history.
func (b *tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
	b.waitFor(`document.getElementById("loading").hidden`)
}

// shoot keeps a screenshot, if LATCHKEY_SHOTS names a folder for them.
func (b *tab) shoot(name string) {
	b.Helper()
	if dir := os.Getenv("LATCHKEY_SHOTS"); dir != "" {
		must(b.TB, os.MkdirAll(dir, 0o700))
		b.settle("body")
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b.TB, err)
		must(b.TB, os.WriteFile(filepath.Join(dir, strings.ReplaceAll(b.Name(), "/", "-")+"-"+name+".png"), picture, 0o600))
	}
}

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

// beforeEachPage runs a script ahead of the page's own.
func (b *tab) beforeEachPage(script string) {
	b.Helper()
	call(b, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// lookOf returns the device's pixels within some reach of the middle of an element.
func (b *tab) lookOf(selector string, reach image.Point) []byte {
	b.Helper()
	middle, ratio := b.settle(selector), eval[float64](b, "devicePixelRatio")
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.TB, err)
	shot, err := png.Decode(bytes.NewReader(file))
	must(b.TB, err)
	part := image.NewRGBA(image.Rectangle{reach.Mul(-1), reach}.Add(image.Pt(int(middle.X*ratio), int(middle.Y*ratio))))
	draw.Draw(part, part.Rect, shot, part.Rect.Min, draw.Src)
	return part.Pix
}
