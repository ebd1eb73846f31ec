// Package dom is the little of a web page's document that the game needs. It
// has no way to write HTML, so a house's words can only ever become text.
package dom

import (
	"fmt"
	"image"
	"math"
	"syscall/js"
)

// Element is an element of the page, or the window or document as a source of events.
type Element struct{ js.Value }

// Window returns the page's window.
func Window() Element { return Element{js.Global()} }

// Document returns the page's document.
func Document() Element { return Element{js.Global().Get("document")} }

// Body returns the page's body.
func Body() Element { return Element{Document().Get("body")} }

// Focused returns the element that has the keyboard.
func Focused() Element { return Element{Document().Get("activeElement")} }

// IsTouchScreen reports whether a finger is the main pointer.
func IsTouchScreen() bool {
	return Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// ByID returns an element that the page is known to have.
func ByID(id string) Element { return Element{Document().Call("getElementById", id)} }

// New returns an element that holds some text, and is not yet in the page.
func New(tag, text string) Element {
	e := Element{Document().Call("createElement", tag)}
	e.SetText(text)
	return e
}

// On handles an event for as long as the page lasts. The handler must not block.
func (e Element) On(event string, handle func(event js.Value)) { e.listen(event, false, handle) }

// Capture is On, ahead of the handlers of everything inside the element.
func (e Element) Capture(event string, handle func(event js.Value)) { e.listen(event, true, handle) }

func (e Element) listen(event string, capture bool, handle func(event js.Value)) {
	e.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"passive": false, "capture": capture})
}

// OnClick is On for a button.
func (e Element) OnClick(press func()) { e.On("click", func(js.Value) { press() }) }

// OnResize calls a function whenever an element's size changes, for as long as the page lasts.
func (e Element) OnResize(resized func()) {
	callback := js.FuncOf(func(js.Value, []js.Value) any {
		resized()
		return nil
	})
	js.Global().Get("ResizeObserver").New(callback).Call("observe", e.Value, map[string]any{"box": "border-box"})
}

// Emit sends an event for the page's own scripts to hear.
func (e Element) Emit(event string) { e.Call("dispatchEvent", js.Global().Get("Event").New(event)) }

// Target returns the element that an event befell.
func Target(event js.Value) Element { return Element{event.Get("target")} }

// Consume keeps the browser from acting on an event, if it can be kept from it.
func Consume(event js.Value) {
	if event.Get("cancelable").Truthy() { // the end of a swipe is not, and Chromium logs each attempt
		event.Call("preventDefault")
	}
}

// Swallow keeps an event from the browser and from every other handler.
func Swallow(event js.Value) {
	Consume(event)
	event.Call("stopImmediatePropagation")
}

// Is reports whether two elements are the same one.
func (e Element) Is(other Element) bool { return e.Equal(other.Value) }

// Contains reports whether another element is this one, or inside it.
func (e Element) Contains(other Element) bool { return e.Call("contains", other.Value).Bool() }

// Data returns a data- attribute, or "" if there is none.
func (e Element) Data(name string) string {
	if value := e.Get("dataset").Get(name); value.Truthy() {
		return value.String()
	}
	return ""
}

// SetData sets a data- attribute.
func (e Element) SetData(name, value string) { e.Get("dataset").Set(name, value) }

// SetText replaces all that is in an element.
func (e Element) SetText(text string) { e.Set("textContent", text) }

// UpdateText is SetText unless the text is the same, which a screen reader would say again.
func (e Element) UpdateText(text string) {
	if e.Get("textContent").String() != text {
		e.SetText(text)
	}
}

// Append adds a last child.
func (e Element) Append(child Element) { e.Call("append", child.Value) }

// Show shows or hides an element.
func (e Element) Show(shown bool) { e.Set("hidden", !shown) }

// Focus gives an element the keyboard.
func (e Element) Focus() { e.Call("focus", map[string]any{"preventScroll": true}) }

// Place puts an element at a box of device pixels, of which scale make a CSS one.
func (e Element) Place(box image.Rectangle, scale float64) {
	css := func(pixels int) float64 { return float64(pixels) / scale }
	e.Get("style").Set("cssText", fmt.Sprintf("left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx", css(box.Min.X), css(box.Min.Y), css(box.Dx()), css(box.Dy())))
}

// Paint makes a canvas show a picture.
func (e Element) Paint(picture *image.RGBA) {
	size := picture.Rect.Size()
	e.Set("width", size.X)
	e.Set("height", size.Y)
	if !picture.Rect.Empty() {
		context := e.Call("getContext", "2d")
		pixels := context.Call("createImageData", size.X, size.Y)
		js.CopyBytesToJS(pixels.Get("data"), picture.Pix)
		context.Call("putImageData", pixels, 0, 0)
	}
}

// With sets an attribute, and returns the element.
func (e Element) With(attribute, value string) Element {
	e.Call("setAttribute", attribute, value)
	return e
}

// WithClass sets an element's classes, and returns it.
func (e Element) WithClass(classes string) Element { return e.With("class", classes) }

// Toggle gives an element a class, or takes it away.
func (e Element) Toggle(class string, has bool) { e.Get("classList").Call("toggle", class, has) }

// IsShown is the reverse of hidden.
func (e Element) IsShown() bool { return !e.Get("hidden").Truthy() }

// Box returns where an element is in the window, in CSS pixels.
func (e Element) Box() image.Rectangle {
	box := e.Call("getBoundingClientRect")
	side := func(name string) int { return int(math.Round(box.Get(name).Float())) }
	return image.Rect(side("left"), side("top"), side("right"), side("bottom"))
}

// At returns the element in front at a point of the window. It is not Truthy if there is none.
func At(p image.Point) Element { return Element{Document().Call("elementFromPoint", p.X, p.Y)} }

// All returns the elements within this one that a selector matches.
func (e Element) All(selector string) (found []Element) {
	list := e.Call("querySelectorAll", selector)
	for i := range list.Length() {
		found = append(found, Element{list.Index(i)})
	}
	return found
}
