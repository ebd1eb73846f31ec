// Package planview is the editor's large plan: a picture of each floor, with a real button over everything in it.
package planview

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/edit"
	"latchkey/world/house"
)

// Builder hears what is done on the plan.
type Builder interface {
	Select(edit.Subject) // the zero Subject is the whole house
	Build(wall editor.Spot)
	Drop(dragged, onto edit.Subject)
	Delete(edit.Subject)
}

// View is the plan.
type View struct {
	element  dom.Element
	builder  Builder
	buttons  []button
	selected edit.Subject
	largest  image.Point // of the floors, in pixels
	closer   float64     // steps of zoom from what fits
	press    press
}

type button struct {
	editor.Spot
	element dom.Element
}

func (b button) isWall() bool { return b.Toward != house.Nowhere }

// Painted is a floor with its picture.
type Painted struct {
	editor.Floor
	Picture *image.RGBA
}

// New takes over the page's plan.
func New(builder Builder) *View {
	v := &View{element: dom.ByID("plan"), builder: builder}
	v.listenToPointers()
	v.element.On("keydown", v.keyDown)
	dom.ByID("plan-in").OnClick(func() { v.zoom(1) })
	dom.ByID("plan-out").OnClick(func() { v.zoom(-1) })
	v.element.OnResize(func() { v.zoom(0) })
	return v
}

// Explain shows some words in the place of a plan.
func (v *View) Explain(words string) {
	v.buttons = nil
	v.element.Call("replaceChildren", dom.New("p", words).Value)
}

// Fill shows some floors. A new plan opens at the start, unless something is selected.
func (v *View) Fill(floors []Painted) {
	hadFocus, isNew := v.element.Contains(dom.Focused()), len(v.buttons) == 0
	v.buttons, v.largest = nil, image.Point{}
	var sections []any
	for _, floor := range floors {
		sections = append(sections, v.newFloor(floor, len(floors) > 1).Value)
		v.largest = image.Pt(max(v.largest.X, floor.Pixels.Dx()), max(v.largest.Y, floor.Pixels.Dy()))
	}
	v.element.Call("replaceChildren", sections...)
	v.zoom(0)
	if isNew && !slices.ContainsFunc(v.buttons, v.isSelected) {
		v.scrollToStart()
	}
	if hadFocus {
		v.TakeFocus()
	}
}

func (v *View) scrollToStart() {
	if at := slices.IndexFunc(v.buttons, func(b button) bool { return b.IsStart }); at >= 0 {
		v.buttons[at].element.Call("scrollIntoView", map[string]any{"block": "center", "inline": "center"})
	}
}

func (v *View) newFloor(floor Painted, headed bool) dom.Element {
	section, frame, canvas := dom.New("section", ""), dom.New("div", ""), dom.New("canvas", "")
	if headed {
		section.Append(dom.New("h2", floor.Name))
	}
	frame.WithClass("floor").With("style", boxStyle(floor.Pixels.Sub(floor.Pixels.Min)))
	canvas.Paint(floor.Picture)
	frame.Append(canvas)
	for _, spot := range floor.Spots {
		b := button{spot, dom.New("button", "")}
		kind := [...]string{house.ARoom: "room", house.AnItem: "thing", house.ADoor: "door"}[spot.Subject.Kind]
		if b.isWall() {
			kind = "wall"
		}
		b.element.WithClass(kind).With("aria-label", spot.Label).With("title", spot.Label).With("tabindex", "-1").With("style", boxStyle(spot.Box.Sub(floor.Pixels.Min)))
		b.element.Toggle("secret", spot.IsSecret)
		b.element.Toggle("joins", spot.Beyond != edit.Subject{})
		b.element.SetData("nth", strconv.Itoa(len(v.buttons)))
		if spot.Caption != "" {
			b.element.Append(dom.New("span", spot.Caption))
		}
		frame.Append(b.element)
		v.buttons = append(v.buttons, b)
	}
	section.Append(frame)
	return section
}

// boxStyle leaves the scaling to the style sheet, so that a zoom is one change.
func boxStyle(box image.Rectangle) string {
	return fmt.Sprintf("--x:%d;--y:%d;--w:%d;--h:%d", box.Min.X, box.Min.Y, box.Dx(), box.Dy())
}

// zoom moves in by some steps from the scale at which the largest floor fits, if that is large enough to click on.
func (v *View) zoom(steps float64) {
	const least, most, margin, captioned = 0.9, 2.5, 24, 1.4
	if len(v.buttons) == 0 {
		return
	}
	v.closer = min(max(v.closer+steps, -3), 4)
	across := float64(v.element.Get("offsetWidth").Int()-margin) / float64(v.largest.X)
	down := float64(v.element.Get("offsetHeight").Int()-margin) / float64(v.largest.Y)
	scale := min(max(min(across, down), least), most) * math.Exp2(v.closer/2)
	v.element.Get("style").Call("setProperty", "--pixel", fmt.Sprintf("%.3fpx", scale))
	v.element.Toggle("captioned", scale >= captioned)
	v.Mark(v.selected)
}

// Mark lights a subject up, and brings it into sight.
func (v *View) Mark(subject edit.Subject) {
	for _, element := range v.element.All(`.selected, [tabindex="0"]`) {
		element.With("tabindex", "-1").Toggle("selected", false)
	}
	v.selected = subject
	for _, b := range v.buttons {
		if v.isSelected(b) {
			b.element.Toggle("selected", true)
		}
	}
	stop, found := v.tabStop()
	if found {
		stop.element.With("tabindex", "0")
	}
	if found && v.isSelected(stop) {
		stop.element.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest"})
	}
}

func (v *View) isSelected(b button) bool { return b.Subject == v.selected && !b.isWall() }

// tabStop is the one button that Tab comes to. Arrows lead to the rest.
func (v *View) tabStop() (stop button, found bool) {
	if len(v.buttons) == 0 {
		return stop, false
	}
	return v.buttons[max(slices.IndexFunc(v.buttons, v.isSelected), 0)], true
}

func (v *View) buttonOf(element dom.Element) (button, bool) {
	if !element.Truthy() || !v.element.Contains(element) {
		return button{}, false
	}
	nth, err := strconv.Atoi(element.Data("nth"))
	if err != nil {
		return button{}, false
	}
	return v.buttons[nth], true
}

func (v *View) activate(b button) {
	if b.isWall() {
		v.builder.Build(b.Spot)
	} else {
		v.builder.Select(b.Subject)
	}
}
