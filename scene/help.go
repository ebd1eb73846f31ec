package scene

import (
	"cmp"
	"slices"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/input/parse"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/plaintext"
)

type helpSection struct {
	heading string
	devices []input.Device
	rows    [][2]string
}

func helpSections() []helpSection {
	return []helpSection{
		{"Mouse", []input.Device{input.Mouse, input.Keyboard}, [][2]string{
			{"Click a door", "Unlock it, open it and go through"},
			{"Click an item", "Take it, open it or look at it"},
			{"Click the floor", "Walk there"},
			{"Right-click", "Everything that you can do with it"},
			{"Click a coloured word", "The same as clicking the thing, or typing the command"},
			{"Wheel, drag", "Zoom, look around"},
		}},
		{"Touch", []input.Device{input.Touch}, [][2]string{
			{"Tap a door", "Unlock it, open it and go through"},
			{"Tap an item", "Take it, open it or look at it"},
			{"Press and hold", "Everything that you can do with it, or what a block is"},
			{"Drag", "Look around"},
			{"Swipe", "Among blocks, step and push"},
			{"Two fingers", "Zoom and look around, among blocks too"},
		}},
		{"Gamepad", []input.Device{input.Gamepad}, [][2]string{
			{"Stick or pad", "Walk"},
			{"A", "Use what is in front of you"},
			{"X", "Everything that you can do with it"},
			{"Y", "What you hold"},
			{"Start, Select", "Pause, map"},
			{"Shoulders", "Scroll the text"},
		}},
		{"Keyboard", []input.Device{input.Mouse, input.Keyboard}, [][2]string{
			{"Any letter", "Type a command. Tab completes it, Up recalls, Esc stops typing"},
			{"Arrows, Space", "Walk, and use what is in front of you"},
			{"Esc", "Pause"},
			{"Ctrl+Z, Ctrl+Y", "Undo, redo"},
			{"F1, F2, F11", "Help, fold the console away, full screen"},
		}},
	}
}

// helpDialog explains the device in use, and the verbs of the house in hand.
func (a *app) helpDialog() *dialog {
	device, verbs := a.device, world.Verbs()
	if a.playing != nil {
		verbs = parse.Verbs(a.playing.session.Game)
	}
	subheading := ui.Style{Typeface: ui.Bold, Size: 17, Colour: assets.Gold}
	return &dialog{isHelp: true, width: 560, fill: func(c *ui.Column) {
		c.Header("How to play", ui.Button{Label: "Done", Primary: true, Press: a.pop})
		for _, section := range helpSections() {
			if !slices.Contains(section.devices, device) {
				continue
			}
			c.Say(section.heading, subheading, ui.Left)
			for _, row := range section.rows {
				c.Pair(row[0], row[1])
			}
		}
		c.Say("Commands", subheading, ui.Left)
		for _, verb := range verbs {
			c.Pair(cmp.Or(verb.Usage, string(verb.Name)), plaintext.Capitalised(cmp.Or(verb.Help, "this house's own")))
		}
	}}
}
