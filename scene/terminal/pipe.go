package terminal

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"latchkey/render/prose"
)

const longestLine = 64 << 10

// pipe reads a script, and echoes it so that the output reads as a game.
type pipe struct {
	in      *bufio.Reader
	out     *bufio.Writer
	afterCR bool // the last line ended at a carriage return, and the rest of its break may be still to come
}

func newPipe(in io.Reader, out io.Writer) *pipe {
	// Windows editors and PowerShell write byte-order marks and UTF-16.
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	return &pipe{in: bufio.NewReaderSize(decoded, longestLine), out: bufio.NewWriterSize(out, longestLine)}
}

// readLine takes any system's line breaks. It drops what a line has beyond the longest, since no command is that long.
func (p *pipe) readLine() (string, error) {
	var line []byte
	for {
		next, err := p.in.ReadByte()
		isBreak, afterCR := next == '\r' || next == '\n', p.afterCR
		p.afterCR = next == '\r'
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0:
			return asText(line), nil
		case err != nil:
			return "", err
		case isBreak && afterCR:
		case isBreak:
			return asText(line), nil
		case len(line) < longestLine:
			line = append(line, next)
		}
	}
}

// asText reads what is not UTF-8 as Windows-1252, as a house's file is read.
func asText(line []byte) string {
	if !utf8.Valid(line) {
		line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // it replaces what it cannot read
	}
	return string(line)
}

func (p *pipe) echo(line prose.Line) error { return p.show(line) }

func (p *pipe) show(line prose.Line) error {
	for _, span := range line.Spans {
		_, _ = p.out.WriteString(span.Text) // a bufio.Writer repeats its first error
	}
	return p.out.WriteByte('\n')
}

func (p *pipe) hasLine() bool {
	waiting, _ := p.in.Peek(p.in.Buffered())
	if p.afterCR {
		waiting = bytes.TrimPrefix(bytes.TrimLeft(waiting, "\r"), []byte("\n"))
	}
	return bytes.ContainsAny(waiting, "\r\n")
}

func (p *pipe) flush() error { return p.out.Flush() }
