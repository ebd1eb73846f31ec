// Package input turns keys, mouse, touch and gamepad into what the player means by them.
//
// A Reader is the only part that talks to the engine. It hands on a Frame, which
// is plain data, so that a test can play the game by making frames.
package input

import (
	"image"
	"time"

	"latchkey/world/plan"
)

// Frame is all the input of one tick.
type Frame struct {
	Elapsed   time.Duration
	Device    Device // the one last used
	Pointer   image.Point
	Moved     bool // the mouse has
	Gestures  []Gesture
	Keys      []Key
	Repeats   []Key // keys that come again from being held
	Text      string
	Walking   bool // a way to walk is held down, and Heading is it
	Heading   plan.Heading
	Using     bool // Use is held down
	Pressing  bool // a finger or the mouse's button is down, and Contact is where
	Contact   image.Point
	LostFocus bool // the window or the tab has just been hidden, or left for another
}

// Active reports whether the player did anything.
func (f Frame) Active() bool {
	return f.Moved || f.Walking || f.Text != "" || len(f.Gestures) > 0 || len(f.Keys)+len(f.Repeats) > 0
}

// Device is what the player is playing with. Prompts follow it.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Keyboard
	Touch
	Gamepad
)

// GestureKind is what a pointer did.
type GestureKind uint8

// The gestures.
const (
	Tap   GestureKind = iota // a click
	Hold                     // a right-click or a long press
	Drag                     // from At, by Move since the last frame
	Wheel                    // by Steps, which are positive away from the player
	Pinch                    // two fingers: by Steps, which are positive for spreading, and by Move
)

// Gesture is something done at a place on the screen.
type Gesture struct {
	Kind  GestureKind
	At    image.Point
	To    image.Point // where the pointer is now
	Move  image.Point
	Steps float64
	Again bool // a tap is the second of a double one, or a later one
}

// Key is a key or a button, by what it is for.
type Key uint8

// The keys. The arrows are in the order of the headings.
const (
	Up Key = iota
	Right
	Down
	Left
	Enter
	Use // Space, or the gamepad's lower button
	Back
	Pause
	Verbs
	Pockets
	Tab
	BackTab
	Backspace
	Delete
	DeleteWord
	ClearLine
	Home
	End
	PageUp
	PageDown
	Help
	Fold
	FullScreen
	Undo
	Redo
	Map
	ZoomIn
	ZoomOut
)

// Heading returns the way that an arrow points.
func (k Key) Heading() (plan.Heading, bool) {
	return plan.Heading(k), k <= Left
}
