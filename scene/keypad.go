package scene

import (
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plaintext"
	"latchkey/world/story"
)

// needsWords reports whether a command from a click has yet to be given its code or its answer.
func (p *play) needsWords(c world.Command) bool {
	takesWords := c.Verb == world.Keycode || c.Verb == world.Answer && p.game().Story.HasAnswers()
	return takesWords && c.Text == "" && world.BuiltIn(c.Verb).Suits(p.game(), c.Object)
}

// neededFor returns the letters that a command's words may need. For an
// answer they are those of every answer in the house, which gives none away.
func (p *play) neededFor(c world.Command) string {
	g := p.game()
	if c.Verb == world.Keycode {
		return g.LockOf(c.Object).Code
	}
	answers := []string{"a z"}
	for _, rule := range g.Story.Rules {
		if answer, is := rule.Cause.(story.Answer); is {
			answers = append(answers, string(answer.Words))
		}
	}
	return strings.Join(answers, "")
}

// keypadKeys returns digits for a number. Any other code gets the alphabet as
// well, and whatever else it needs.
func keypadKeys(code string) (keys []rune, perRow int) {
	keys = []rune("1234567890")
	letters := []rune(strings.ToUpper(house.Name(code).Shown()))
	if !slices.ContainsFunc(letters, func(r rune) bool { return !slices.Contains(keys, r) }) {
		return keys, 3
	}
	keys = append(keys, []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZ")...)
	for _, r := range slices.Sorted(slices.Values(letters)) {
		if !slices.Contains(keys, r) {
			keys = append(keys, r)
		}
	}
	return keys, 6
}

// entryDialog asks for a command's code or answer, by keys on the screen or by typing.
func (p *play) entryDialog(command world.Command) *dialog {
	a, door := p.app, command.Object
	var code []rune
	add := func(text string) {
		code = append(code, []rune(plaintext.Printable(text))...)
		a.speaker.Play(sound.Beep)
	}
	erase := func() { code = code[:max(len(code)-1, 0)] }
	enter := func() {
		if len(code) == 0 {
			return
		}
		a.pop()
		command.Text = string(code)
		if p.session.Issue(command) && command.Verb == world.Keycode {
			p.use(door)
		}
	}
	keys, perRow := keypadKeys(p.neededFor(command))
	width := 190 + 12*float64(perRow)
	var question []string
	if command.Verb == world.Answer {
		question, perRow, width = p.question(command.Object), 8, 380
	}
	var buttons []ui.Button
	for _, key := range keys {
		buttons = append(buttons, ui.Button{Label: strings.ReplaceAll(string(key), " ", "_"), Repeats: true, Press: func() { add(string(key)) }})
	}
	last := []ui.Button{{Label: "Back", Repeats: true, Press: erase}, {Label: "Enter", Primary: true, Press: enter}}
	if len(buttons)%perRow == 1 && perRow == 3 {
		last, buttons = []ui.Button{last[0], buttons[len(buttons)-1], last[1]}, buttons[:len(buttons)-1]
	}
	typed := false
	return &dialog{
		width: width, anchor: p.boxOf(door),
		keepTo: &p.panel.Stage, // the clue is in the console
		fill: func(c *ui.Column) {
			for _, text := range question {
				c.Say(text, ui.Body().In(assets.Sand), ui.Left)
			}
			display := c.Row(42)
			c.Panel(display, assets.Ink, assets.Moss, 2, 7)
			const longestShown = 12
			c.Text(string(code[max(0, len(code)-longestShown):])+"_", display.Inset(c.Px(8)), ui.Style{Typeface: ui.Mono, Size: 22, Colour: assets.Lime}, ui.Centre)
			for row := range slices.Chunk(buttons, perRow) {
				c.Buttons(row...)
			}
			c.Buttons(last...)
		},
		// Someone who types the code means Enter to send it, not to press the key in focus.
		press: func(key input.Key, f *input.Frame) bool {
			switch {
			case key == input.Backspace:
				erase()
			case key == input.Use && typed: // the space bar, whose letter follows
			case key == input.Enter && (typed || f.Text != ""):
				add(f.Text)
				f.Text = ""
				enter()
			default:
				return false
			}
			return true
		},
		handle: func(f input.Frame) {
			if f.Text != "" {
				typed = true
				add(f.Text)
			}
		},
	}
}
