package scene

import (
	"image"
	"math"

	"latchkey/input"
	"latchkey/render/ui"
)

func offScreen() image.Point { return image.Pt(-1, -1) }

func (a *app) resize(size image.Point, density float64) {
	if size != a.size || density != a.density {
		a.size, a.density, a.sheet = size, density, nil
	}
}

// unit is the device pixels in one unit of layout. It grows with a large window,
// and the text size may not squeeze the window below what the screens are made for.
func (a *app) unit() float64 {
	const usualWidth, usualHeight, leastSide, leastLength = 1280, 720, 320, 480
	w, h := float64(a.size.X), float64(a.size.Y)
	grown := max(1, 0.85*min(w/usualWidth, h/usualHeight)/a.density)
	wanted := a.density * grown * float64(a.settings.TextSize) / 100
	return math.Min(wanted, max(min(min(w, h)/leastSide, max(w, h)/leastLength), min(a.density, w/leastSide)))
}

// view returns the sheet, written afresh if anything has changed.
func (a *app) view() *ui.Sheet {
	if a.sheet != nil {
		return a.sheet
	}
	a.sheet = a.compose()
	if _, found := a.sheet.Named(a.focus); !found && a.inMenu() {
		a.focus = a.sheet.Cycle("", 0)
		if a.showsFocus() {
			a.sheet = a.compose()
		}
	}
	a.host.Mirror(a.sheet)
	return a.sheet
}

func (a *app) compose() *ui.Sheet {
	bounds := image.Rectangle{Max: a.size}
	sheet := &ui.Sheet{Bounds: bounds, Clip: bounds, Unit: a.unit(), Fonts: &a.fonts}
	layer := func(top bool, compose func(*ui.Sheet)) {
		sheet.Pointer, sheet.Focus = offScreen(), ""
		if top && a.showsFocus() {
			sheet.Focus = a.focus
		} else if top && a.device == input.Mouse {
			sheet.Pointer = a.pointer
		}
		compose(sheet)
	}
	layer(len(a.dialogs) == 0, a.screen.compose)
	if d := a.topDialog(); d != nil {
		layer(true, func(sheet *ui.Sheet) { d.compose(a, sheet) })
	}
	return sheet
}

func (a *app) showsFocus() bool {
	return a.inMenu() && (a.device == input.Keyboard || a.device == input.Gamepad)
}

// inMenu reports whether arrows move the focus, rather than the player.
func (a *app) inMenu() bool {
	if c, atCabinet := a.screen.(arcade); atCabinet && c.WantsKeys() {
		return len(a.dialogs) > 0
	}
	_, inHouse := a.screen.(*play)
	return !inHouse || len(a.dialogs) > 0
}

// covered reports whether a dialog hides the whole screen.
func (a *app) covered() bool {
	d := a.topDialog()
	return d != nil && d.whole != nil
}
