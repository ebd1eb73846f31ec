// Package formview shows the editor's forms, and its palette of art.
package formview

import (
	"slices"
	"syscall/js"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
)

// View shows one form after another in an element.
type View struct {
	dom.Element
	controls []control
}

type control struct {
	editor.Field
	outer, input dom.Element
}

// New has an element call changed at each click on a button, each choice and each keystroke.
func New(root dom.Element, changed func(id, value string)) *View {
	v := &View{Element: root}
	for _, kind := range [...]string{"input", "click"} {
		v.On(kind, func(event js.Value) {
			at := slices.IndexFunc(v.controls, func(c control) bool { return c.input.Is(dom.Target(event)) })
			if at >= 0 && v.controls[at].Kind.IsButton() == (kind == "click") {
				changed(v.controls[at].ID, v.controls[at].value())
			}
		})
	}
	return v
}

func (c control) value() string {
	if c.Kind == editor.TickBox && !c.input.Get("checked").Bool() {
		return ""
	}
	return c.input.Text()
}

// Fill shows some fields. It keeps the elements that it can, so that the focus stays, and leaves alone what is being typed in one.
func (v *View) Fill(fields []editor.Field, beingTyped string) {
	focused := ""
	old := map[string]control{}
	for _, c := range v.controls {
		old[c.ID] = c
		if c.input.Is(dom.Focused()) {
			focused = c.ID
		}
	}
	v.controls = nil
	for _, field := range fields {
		c, found := old[field.ID]
		if found && c.Kind == field.Kind && c.Label == field.Label && slices.Equal(c.Choices, field.Choices) {
			delete(old, field.ID)
		} else {
			c = newControl(field)
		}
		if field.ID != beingTyped {
			c.setValue(field.Value)
		}
		v.controls = append(v.controls, c)
	}
	for _, gone := range old {
		gone.outer.Call("remove")
	}
	for i, c := range v.controls {
		if there := v.Get("children").Call("item", i); !c.outer.Equal(there) {
			v.Call("insertBefore", c.outer.Value, there)
		}
	}
	if !v.Contains(dom.Focused()) {
		v.FocusOn(focused)
	}
}

// FocusOn gives a field the keyboard, with any text in it selected.
func (v *View) FocusOn(id string) {
	for _, c := range v.controls {
		if c.ID == id {
			c.input.Call("focus")
			if c.Kind == editor.ShortText {
				c.input.Call("select")
			}
		}
	}
}

func (c control) setValue(value string) {
	switch {
	case c.Kind == editor.TickBox:
		c.input.Set("checked", value != "")
	case !c.Kind.IsButton() && c.input.Text() != value:
		c.input.Set("value", value)
	}
}

func newControl(field editor.Field) control {
	c := control{Field: field, outer: dom.New("label", "")}
	switch field.Kind {
	case editor.Button, editor.Link:
		c.input = dom.New("button", field.Label).With("type", "button")
		c.outer = c.input
	case editor.List:
		c.input = dom.New("select", "")
		for _, choice := range field.Choices {
			c.input.Append(dom.New("option", choice.Label).With("value", choice.Value))
		}
	case editor.TickBox:
		c.input = dom.New("input", "").With("type", "checkbox").With("value", "yes")
	case editor.ShortText:
		c.input = dom.New("input", "").With("maxlength", "100").With("autocomplete", "off").With("autocapitalize", "none")
	case editor.LongText:
		c.input = dom.New("textarea", "").With("maxlength", "10000")
	}
	if !field.Kind.IsButton() {
		c.outer.Append(dom.New("span", field.Label))
		c.outer.Append(c.input)
	}
	c.outer.WithClass(string(field.Kind))
	c.input.SetData("field", field.ID)
	return c
}
