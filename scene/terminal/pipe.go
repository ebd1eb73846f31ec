package terminal

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"latchkey/render/prose"
)

// pipe reads a script, and echoes it so that the output reads as a game.
type pipe struct {
	in  *bufio.Reader
	out *bufio.Writer
}

func newPipe(in io.Reader, out io.Writer) pipe {
	const longestLine = 64 << 10
	// Windows editors and PowerShell write byte-order marks and UTF-16.
	return pipe{bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), longestLine), bufio.NewWriterSize(out, longestLine)}
}

// readLine drops what a line has beyond the longest, since no command is that long.
func (p pipe) readLine() (string, error) {
	start, more, err := p.in.ReadLine()
	if err != nil {
		return "", err
	}
	line := string(start)
	for more && err == nil {
		_, more, err = p.in.ReadLine()
	}
	return line, nil
}

func (p pipe) echo(line prose.Line) error { return p.show(line) }

func (p pipe) show(line prose.Line) error {
	for _, span := range line.Spans {
		_, _ = p.out.WriteString(span.Text) // a bufio.Writer repeats its first error
	}
	return p.out.WriteByte('\n')
}

func (p pipe) hasLine() bool {
	waiting, _ := p.in.Peek(p.in.Buffered())
	return bytes.IndexByte(waiting, '\n') >= 0
}

func (p pipe) flush() error { return p.out.Flush() }
