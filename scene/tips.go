package scene

import (
	"latchkey/input"
	"latchkey/world"
)

// tips teaches a first-time player one thing at a time, and moves on as they do it.
type tips struct {
	entered, took int
	typed         bool
}

func (t *tips) learn(events []world.Event) {
	for _, event := range events {
		switch event.(type) {
		case world.Entered:
			t.entered++
		case world.Moved:
			t.took++
		default:
		}
	}
}

const roomsToLearnIn = 5

func (t *tips) finished() bool { return t.entered >= roomsToLearnIn }

func (t *tips) advice(device input.Device, typing bool) string {
	say := func(mouse, keyboard, touch, gamepad string) string {
		return [...]string{input.Mouse: mouse, input.Keyboard: keyboard, input.Touch: touch, input.Gamepad: gamepad}[device]
	}
	switch {
	case t.finished():
		return ""
	case t.entered == 0 && typing:
		return `Type "go" and a direction, or press Esc and walk with the arrows.`
	case t.entered == 0:
		return say(
			"Click a door to go through it, or a glowing thing to take it.",
			`Walk with the arrows and press Space at a door or a thing, or type "go" and a direction.`,
			"Tap a door to go through, or a glowing thing to take it.",
			"Walk with the stick, and press A at a door or a thing.")
	case t.took > 0 && t.entered < 3:
		return say(
			"Click what you hold, or right-click anything, to see what you can do with it.",
			`"holding" lists what you carry, and Tab completes what you type.`,
			"Tap what you hold, or press and hold anything, to see what you can do with it.",
			"Y shows what you hold, and X what you can do with a thing.")
	case t.entered == 3 && device == input.Mouse:
		return "Coloured words in the console can be clicked, and so can what a hint tells you to type."
	case !t.typed && t.entered < 4 && device != input.Gamepad:
		return `Everything can be typed as well: try "look", or "commands".`
	}
	return say("Stuck? Hint gives a nudge, and Undo takes anything back.", `Stuck? Type "hint". Any move can be undone.`,
		"Stuck? Tap Hint. Any move can be undone.", "Stuck? Start opens a menu with Hint and Undo.")
}
