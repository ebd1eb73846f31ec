package dom

import (
	"strconv"
	"syscall/js"
)

// Buttons makes the buttons of a list that is filled again and again. They share one handler, since a handler is never freed.
type Buttons struct{ presses []func() }

// NewButtons listens for them within an element.
func NewButtons(within Element) *Buttons {
	b := &Buttons{}
	within.On("click", func(event js.Value) {
		if nth, err := strconv.Atoi(Target(event).Data("action")); err == nil && nth < len(b.presses) {
			b.presses[nth]()
		}
	})
	return b
}

// Clear forgets those made so far.
func (b *Buttons) Clear() { b.presses = nil }

// New makes a button. Its label is what a screen reader says.
func (b *Buttons) New(text, label string, press func()) Element {
	button := New("button", text).With("type", "button").With("aria-label", label)
	button.SetData("action", strconv.Itoa(len(b.presses)))
	b.presses = append(b.presses, press)
	return button
}
