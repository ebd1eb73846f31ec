package scene

import (
	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
)

// solutionDialog shows the steps that won a Sokoban level, and offers to copy them.
func (a *app) solutionDialog(steps string) *dialog {
	note := "In LURD, which other Sokoban programs read: " + prose.StepCounts(steps) + "."
	copyOut := func() {
		note = "Copied."
		if !input.Copy(steps) {
			note = "There is no clipboard to copy to. On Linux, install xclip, xsel or wl-clipboard."
		}
	}
	return &dialog{width: 440, fill: func(c *ui.Column) {
		c.Say("Your solution", ui.Heading(), ui.Left)
		c.Say(note, ui.Small(), ui.Left)
		c.Buttons(ui.Button{Label: "Copy", Primary: true, Press: copyOut}, ui.Button{Label: "Back", Press: a.pop})
		c.Say(steps, ui.Body().In(assets.Sand), ui.Left)
	}}
}
