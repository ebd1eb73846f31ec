package input

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/world/plan"
)

// KeyDown returns the frame for a keydown event. It is not Active if the key is
// one to leave to the browser, such as Ctrl+R or Tab.
func (b *Browser) KeyDown(event js.Value) Frame {
	name, shift := event.Get("key").String(), event.Get("shiftKey").Truthy()
	control, alt := event.Get("ctrlKey").Truthy(), event.Get("altKey").Truthy()
	b.device = Keyboard
	f := Frame{Device: Keyboard}
	key, known := keyNamed(name)
	command := event.Get("metaKey").Truthy()
	if command {
		b.ReleaseKeys() // macOS sends no keyup while Cmd is down
	}
	switch {
	case command || control && !alt: // Windows reports AltGr as Ctrl and Alt together
		key = chords[labelOf(event)]
		if key == Undo && shift {
			key = Redo
		}
		known = key == Undo || key == Redo
	case utf8.RuneCountInString(name) == 1:
		f.Text, key, known = name, Use, name == " "
	case alt || key == Tab || key == FullScreen:
		known = false
	}
	switch {
	case !known:
	case !event.Get("repeat").Truthy():
		f.Keys, b.using = []Key{key}, b.using || key == Use
		if heading, isArrow := key.Heading(); isArrow {
			b.walks = append(b.walks, heading)
		}
	case key <= Left || slices.Contains([]Key{Backspace, PageUp, PageDown, Undo, Redo}, key):
		f.Repeats = []Key{key}
	}
	return f
}

// FieldKeyDown is KeyDown for a text field, where arrows do not walk and the keys may be on a touch screen.
func (b *Browser) FieldKeyDown(event js.Value) Frame {
	touched := b.device == Touch
	f := b.KeyDown(event)
	b.ReleaseKeys()
	if touched {
		b.device = Touch
	}
	return f
}

// KeyUp takes a keyup event.
func (b *Browser) KeyUp(event js.Value) {
	b.using = b.using && event.Get("key").String() != " "
	if key, known := keyNamed(event.Get("key").String()); known {
		b.walks = slices.DeleteFunc(b.walks, func(h plan.Heading) bool { return Key(h) == key })
	}
}

// ReleaseKeys is for when the page loses the keyboard, and so will hear of no keyup.
func (b *Browser) ReleaseKeys() { b.walks, b.using = nil, false }

// labelOf returns the label on an event's key, or the US one if that is of another alphabet.
func labelOf(event js.Value) string {
	label := event.Get("key").String()
	if isASCII := len(label) == utf8.RuneCountInString(label); !isASCII && !isLatin(label) {
		label = strings.TrimPrefix(event.Get("code").String(), "Key")
	}
	return strings.ToLower(label)
}

// keyNamed relies on the engine naming its keys as the DOM does.
func keyNamed(name string) (key Key, known bool) {
	var physical ebiten.Key
	if physical.UnmarshalText([]byte(name)) == nil {
		key, known = plainKeys[physical]
	}
	return key, known
}
