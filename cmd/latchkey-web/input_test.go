//go:build !js

package main

import (
	"fmt"
	"math"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Everything here is a real mouse, touch or key event. The invisible buttons only say where to aim.

type point struct{ X, Y float64 }

const phoneWidth, phoneHeight = 390, 844

func (b *tab) becomePhone(height int64, scale float64) {
	b.becomePhoneOfSize(phoneWidth, height, scale)
}

func (b *tab) becomePhoneOfSize(width, height int64, scale float64) {
	b.touch = true
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// button returns the selector of the page's button for a drawn control.
func button(id string) string { return fmt.Sprintf("#controls [data-id=%q]", id) }

func (b *tab) has(selector string) bool {
	b.Helper()
	return eval[bool](b, `!!document.querySelector(%q)?.checkVisibility()`, selector)
}

// settle waits for an element to come to rest, and returns its middle.
func (b *tab) settle(selector string) point {
	b.Helper()
	b.until(selector, func() bool { return b.has(selector) })
	return eval[point](b, `(async () => {
		for (let last = "", same = 0; ; await new Promise(requestAnimationFrame)) {
			const box = document.querySelector(%q).getBoundingClientRect();
			const still = JSON.stringify(box) === last && !document.querySelector("[data-moving]");
			last = JSON.stringify(box);
			same = still ? same + 1 : 0;
			if (same === 2) return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
		}
	})()`, selector)
}

// click clicks or taps an element.
func (b *tab) click(selector string) {
	b.Helper()
	b.clickAt(b.settle(selector))
}

// press clicks or taps drawn controls, one after another.
func (b *tab) press(ids ...string) {
	b.Helper()
	for _, id := range ids {
		b.click(button(id))
	}
}

// clickAt waits, if it must, so as not to make a double click.
func (b *tab) clickAt(at point) {
	b.Helper()
	if math.Hypot(at.X-b.clicked.X, at.Y-b.clicked.Y) < 30 {
		time.Sleep(time.Until(b.clickedAt.Add(500 * time.Millisecond)))
	}
	defer func() { b.clicked, b.clickedAt = at, time.Now() }()
	if !b.touch {
		b.do(chromedp.MouseClickXY(at.X, at.Y))
		return
	}
	// The tap is a quick one, however long a busy browser takes to hear of its end.
	start := time.Now()
	b.fingers(input.DispatchTouchEventTypeTouchStart, start, at)
	b.fingers(input.DispatchTouchEventTypeTouchEnd, start.Add(time.Millisecond))
}

// doubleClick clicks or taps twice, quickly by the events' own clock.
func (b *tab) doubleClick(at point) {
	b.Helper()
	time.Sleep(time.Until(b.clickedAt.Add(500 * time.Millisecond)))
	start := time.Now()
	for n := range 2 {
		when := start.Add(time.Duration(n) * 150 * time.Millisecond)
		time.Sleep(time.Until(when))
		if b.touch {
			b.fingers(input.DispatchTouchEventTypeTouchStart, when, at)
			b.fingers(input.DispatchTouchEventTypeTouchEnd, when.Add(time.Millisecond))
			continue
		}
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: int64(n + 1), Timestamp: stamp(when)})
		}
	}
	b.clicked, b.clickedAt = at, time.Now()
}

func stamp(when time.Time) input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)
}

// holdEnter presses Enter, and lets it repeat before it comes up.
func (b *tab) holdEnter() {
	b.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	for n := range 6 {
		event.AutoRepeat = new(n > 0)
		call(b, input.DispatchKeyEvent, event)
		time.Sleep(50 * time.Millisecond)
	}
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: "Enter", Code: "Enter"})
}

// hold right-clicks or long-presses an element, which must open a menu.
func (b *tab) hold(selector string) {
	b.Helper()
	at := b.settle(selector)
	if b.touch {
		b.fingers(input.DispatchTouchEventTypeTouchStart, time.Now(), at)
		defer func() { b.fingers(input.DispatchTouchEventTypeTouchEnd, time.Now()) }()
	} else {
		b.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ButtonRight))
	}
	b.until("a menu", b.inMenu)
}

func (b *tab) inMenu() bool { return !b.has("#command") }

// swipe puts fingers down at some points, and lifts them at others.
func (b *tab) swipe(from, to []point) {
	b.Helper()
	start := time.Now()
	b.fingers(input.DispatchTouchEventTypeTouchStart, start, from...)
	b.fingers(input.DispatchTouchEventTypeTouchMove, start.Add(time.Millisecond), to...)
	b.fingers(input.DispatchTouchEventTypeTouchEnd, start.Add(2*time.Millisecond))
}

func (b *tab) fingers(kind input.DispatchTouchEventType, when time.Time, down ...point) {
	b.Helper()
	points := []*input.TouchPoint{}
	for i, at := range down {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points, Timestamp: stamp(when)})
}

// keys types as a keyboard does: each letter is part of its keydown, so that a page can refuse it.
func (b *tab) keys(text string) {
	b.Helper()
	for _, letter := range text {
		key := kb.Keys[letter]
		event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key.Key, Code: key.Code, WindowsVirtualKeyCode: key.Windows}
		if key.Print {
			event.Text = key.Text
		}
		call(b, input.DispatchKeyEvent, event)
		event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
		call(b, input.DispatchKeyEvent, event)
	}
}

// say types a command.
func (b *tab) say(line string) {
	b.Helper()
	b.keys(line + kb.Enter)
}

// insert types as a phone's keyboard or an input method does, with no keys.
func (b *tab) insert(text string) {
	b.Helper()
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// choose picks from a list as a keyboard does, by the entry's first letters.
func (b *tab) choose(selector, entry string) {
	b.Helper()
	b.settle(selector)
	eval[bool](b, `!document.querySelector(%q).focus()`, selector)
	b.keys(entry)
	b.waitFor(`document.querySelector(%q).selectedOptions[0].text.startsWith(%q)`, selector, entry)
}

func (b *tab) drag(from, to point) {
	b.Helper()
	for i, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseMoved, input.DispatchMouseEventTypeMouseReleased} {
		at := [...]point{from, to, to}[i]
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1})
	}
}

func (b *tab) drop(at point, paths ...string) {
	b.Helper()
	dropped := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: at.X, Y: at.Y, Data: dropped})
	}
}

// keyDown presses a key that types nothing, and leaves it down.
func (b *tab) keyDown(key, code string, number, modifiers int64) {
	b.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: key, Code: code, WindowsVirtualKeyCode: number, Modifiers: modifiers})
}

// paste puts text on the clipboard, and presses Ctrl+V.
func (b *tab) paste(text string) {
	b.Helper()
	eval[bool](b, `!addEventListener("copy", e => { e.clipboardData.setData("text/plain", %q); e.preventDefault() }, {once: true})`, text)
	for _, chord := range [][2]string{{"c", "copy"}, {"v", "paste"}} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: chord[0], Modifiers: withControl, Commands: chord[1:]})
	}
}

const withControl, withCommand = 2, 4

func (b *tab) control(letter rune) {
	b.Helper()
	key := kb.Keys[letter]
	b.keyDown(key.Key, key.Code, key.Windows, withControl)
}
