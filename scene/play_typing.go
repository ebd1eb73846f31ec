package scene

import (
	"slices"
	"strings"
	"time"

	"latchkey/input"
)

// The engine gives a tick's letters in order, but of Enter only that it was
// pressed: not where among them, nor how often. A slow tick can hold several
// lines, so they are told apart by where the letters make whole commands.

// doubt says that the command line began in a tick with an Enter, and so may have had its own.
type doubt struct {
	open  bool
	quiet time.Duration
}

// edit gives the command line its text and its keys, and returns the other keys.
func (p *play) edit(keys []input.Key, f input.Frame) []input.Key {
	// A rubbing out is most likely of what was there, and other keys most likely follow the letters.
	keys = slices.DeleteFunc(keys, func(key input.Key) bool {
		return key == input.Backspace && p.editor.String() != "" && p.editor.Press(key)
	})
	entered := slices.Contains(keys, input.Enter)
	letters := []rune(f.Text)
	n := len(letters)
	if entered && !slices.Contains(keys, input.Tab) {
		n = p.enterAmong(letters, f.LastLetterHeld)
	} else if p.doubt.open && n > 0 {
		n = 0
	}
	p.editor.Insert(string(letters[:n]))
	keys = slices.DeleteFunc(keys, func(key input.Key) bool {
		return key == input.Use || key == input.Enter || p.editor.Press(key)
	})
	if entered {
		p.submit(p.editor.Submit())
	}
	if rest := letters[n:]; len(rest) > 0 {
		p.typeRunOn(rest)
		p.doubt = doubt{open: entered && !f.LastLetterHeld && p.isWhole(nil)}
	} else {
		p.settleDoubt(f)
	}
	return keys
}

// enterAmong returns how many of a tick's letters came before its first Enter.
func (p *play) enterAmong(letters []rune, lastLetterHeld bool) int {
	if p.isWhole(letters) {
		return len(letters)
	}
	if n, found := p.seam(letters); found {
		return n
	}
	if lastLetterHeld && len(letters) > 0 && p.editor.String() != "" {
		return len(letters) - 1
	}
	return len(letters)
}

// typeRunOn types letters, and submits each whole command that runs straight into another.
func (p *play) typeRunOn(letters []rune) {
	for !p.isWhole(letters) && len(p.editor.Complete(p.lineWith(letters))) == 0 {
		n, found := p.seam(letters)
		if !found {
			break
		}
		p.editor.Insert(string(letters[:n]))
		p.submit(p.editor.Submit())
		letters = letters[n:]
	}
	p.editor.Insert(string(letters))
}

// settleDoubt submits a line in doubt once the typing has stopped. One word
// that could grow into another, as "e" into "examine", is left to the player.
func (p *play) settleDoubt(f input.Frame) {
	const patience, longestTick = 300 * time.Millisecond, 50 * time.Millisecond
	if len(f.Keys) > 0 {
		p.doubt = doubt{}
	}
	p.doubt.quiet += min(f.Elapsed, longestTick)
	if !p.doubt.open || p.doubt.quiet < patience {
		return
	}
	p.doubt = doubt{}
	if line := p.editor.String(); strings.Contains(line, " ") || len(p.editor.Complete(line)) == 0 {
		p.submit(p.editor.Submit())
	}
}

// seam finds the last place in some letters where one command ends and another begins, with no space between.
func (p *play) seam(letters []rune) (n int, found bool) {
	const longestCommand = 120
	for n = min(len(letters)-1, longestCommand); n >= 0; n-- {
		if letters[n] != ' ' && (n == 0 || letters[n-1] != ' ') && p.isWhole(letters[:n]) && p.couldBegin(letters[n:]) {
			return n, true
		}
	}
	return 0, false
}

func (p *play) lineWith(letters []rune) string {
	before, after := p.editor.Line()
	return before + string(letters) + after
}

// isWhole reports whether the line would be a command, with some letters typed into it.
func (p *play) isWhole(letters []rune) bool {
	line := p.lineWith(letters)
	return strings.TrimSpace(line) != "" && p.session.Understands(line)
}

// couldBegin reports whether some letters look like the start of a command, or of several run together.
func (p *play) couldBegin(letters []rune) bool {
	const longestRun = 24
	word, _, _ := strings.Cut(string(letters), " ")
	if p.session.Understands(word) || len(p.editor.Complete(word)) > 0 {
		return true
	}
	for n := min(len([]rune(word))-1, longestRun); n > 0; n-- {
		if p.session.Understands(string(letters[:n])) {
			return p.couldBegin(letters[n:])
		}
	}
	return false
}
