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

const digitsPerRow = 3

// keypadKeys returns digits for a number. Any other code gets the alphabet as
// well, and whatever else it needs.
func keypadKeys(code string) (keys []rune, perRow int) {
	keys = []rune("1234567890")
	letters := []rune(strings.ToUpper(house.Name(code).Shown()))
	if !slices.ContainsFunc(letters, func(r rune) bool { return !slices.Contains(keys, r) }) {
		return keys, digitsPerRow
	}
	keys = append(keys, []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZ")...)
	for _, r := range slices.Sorted(slices.Values(letters)) {
		if !slices.Contains(keys, r) {
			keys = append(keys, r)
		}
	}
	return keys, 6
}

// keypad takes a command's code or answer, by keys on the screen or by typing.
type keypad struct {
	play     *play
	command  world.Command
	question []string
	keys     []rune
	perRow   int
	entered  []rune
	typed    bool // on a real keyboard
}

func (p *play) keypadDialog(command world.Command) *dialog {
	k := &keypad{play: p, command: command}
	k.keys, k.perRow = keypadKeys(p.neededFor(command))
	width := 190 + 12*float64(k.perRow)
	if command.Verb == world.Answer {
		k.question = p.question(command.Object)
		k.perRow, width = 8, 380
	}
	return &dialog{
		width: width, anchor: p.boxOf(command.Object), fill: k.fill, press: k.press, handle: k.handle,
		keepTo: &p.panel.Stage, // the clue is in the console
	}
}

func (k *keypad) add(text string) {
	k.entered = append(k.entered, []rune(plaintext.Printable(text))...)
	k.play.app.speaker.Play(sound.Beep)
}

func (k *keypad) erase() { k.entered = k.entered[:max(len(k.entered)-1, 0)] }

// enter gives the command, and goes on through a door that it unlocks.
func (k *keypad) enter() {
	if len(k.entered) == 0 {
		return
	}
	k.play.app.pop()
	k.command.Text = string(k.entered)
	if k.play.session.Issue(k.command) && k.command.Verb == world.Keycode {
		k.play.use(k.command.Object)
	}
}

func (k *keypad) fill(c *ui.Column) {
	const longestShown = 12
	for _, text := range k.question {
		c.Say(text, ui.Body().In(assets.Sand), ui.Left)
	}
	display, shown := c.Row(42), k.entered[max(0, len(k.entered)-longestShown):]
	c.Panel(display, assets.Ink, assets.Moss, 2, 7)
	c.Text(string(shown)+"_", display.Inset(c.Px(8)), ui.Style{Typeface: ui.Mono, Size: 22, Colour: assets.Lime}, ui.Centre)
	for _, row := range k.rows() {
		c.Buttons(row...)
	}
}

func (k *keypad) rows() [][]ui.Button {
	var buttons []ui.Button
	for _, key := range k.keys {
		label := strings.ReplaceAll(string(key), " ", "_")
		buttons = append(buttons, ui.Button{Label: label, Repeats: true, Press: func() { k.add(string(key)) }})
	}
	erase, enter := ui.Button{Label: "Erase", Repeats: true, Press: k.erase}, ui.Button{Label: "Enter", Primary: true, Press: k.enter}
	rows := slices.Collect(slices.Chunk(buttons, k.perRow))
	if k.perRow != digitsPerRow {
		return append(rows, []ui.Button{erase, enter})
	}
	zero := buttons[len(buttons)-1]
	rows[len(rows)-1] = []ui.Button{erase, zero, enter}
	return rows
}

// press lets someone who types the code send it with Enter, which would otherwise press the key in focus.
func (k *keypad) press(key input.Key, f *input.Frame) bool {
	switch {
	case key == input.Backspace:
		k.erase()
	case key == input.Use && k.typed: // the space bar, whose letter follows
	case key == input.Enter && (k.typed || f.Text != ""):
		k.add(f.Text)
		f.Text = ""
		k.enter()
	default:
		return false
	}
	return true
}

func (k *keypad) handle(f input.Frame) {
	if f.Text != "" {
		k.typed = true
		k.add(f.Text)
	}
}
