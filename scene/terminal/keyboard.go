package terminal

import (
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world"
)

// keyboard is a real terminal, with line editing, history and completion.
type keyboard struct {
	*term.Terminal
	out     io.Writer
	file    *os.File
	colours bool
}

const ctrlZ = 'Z' - '@'

func newKeyboard(in *os.File, out io.Writer, complete func(string) []string) (k keyboard, restore func() error, err error) {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "> ")
	raw, err := enterRawMode(in, func() { _, _ = editor.Write(nil) }) // any write repeats the prompt and what has been typed
	if err != nil {
		return k, nil, err
	}
	k = keyboard{Terminal: editor, out: out}
	restoreOutput := func() error { return nil }
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		var obeyed bool
		obeyed, restoreOutput = enableEscapes(file)
		k.file = file
		k.colours = obeyed && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	var cycle parse.Cycle
	k.AutoCompleteCallback = func(line string, _ int, key rune) (string, int, bool) {
		switch key {
		case '\t':
			line = cycle.Next(line, complete)
			return line, len(line), true
		case ctrlZ:
			raw.suspend()
		}
		return "", 0, false
	}
	return k, func() error { return errors.Join(restoreOutput(), raw.end()) }, nil
}

// width follows the window as it is resized.
func (k keyboard) width() int {
	const usual = 80
	if k.file != nil {
		if width, height, err := term.GetSize(int(k.file.Fd())); err == nil && width > 0 && k.SetSize(width, height) == nil {
			return width
		}
	}
	return usual
}

func (k keyboard) readLine() (string, error) {
	if _, err := k.Write([]byte("\n")); err != nil {
		return "", err
	}
	line, err := k.ReadLine()
	switch {
	case errors.Is(err, term.ErrPasteIndicator):
		err = nil
	case errors.Is(err, io.EOF): // Ctrl-C or Ctrl-D
		_, _ = io.WriteString(k.out, "\r\n") // so that the shell's prompt has a line of its own
	}
	return line, err
}

func (keyboard) echo(prose.Line) error { return nil }

func (keyboard) hasLine() bool { return false }

func (keyboard) flush() error { return nil }

// show writes a line in colour, broken between words.
func (k keyboard) show(line prose.Line) error {
	var text strings.Builder
	column, width := 0, k.width()
	for _, span := range line.Spans {
		text.Write(k.colourOf(line.Tone, span))
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			length := utf8.RuneCountInString(word)
			if column > 0 && column+length >= width && length > len(", ") {
				text.WriteByte('\n')
				column = 0
			}
			text.WriteString(word)
			column += length
		}
		if k.colours {
			text.Write(k.Escape.Reset)
		}
	}
	_, err := k.Write([]byte(text.String() + "\n"))
	return err
}

func (k keyboard) colourOf(tone prose.Tone, span prose.Span) []byte {
	switch {
	case !k.colours:
		return nil
	case span.Target.Kind != world.Nothing:
		return k.Escape.Yellow
	case span.Command != "":
		return k.Escape.Cyan
	case tone == prose.Refusal:
		return k.Escape.Magenta
	case tone == prose.Triumph:
		return k.Escape.Green
	}
	return nil
}
