package terminal

import (
	"bufio"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"latchkey/render/prose"
)

// pipe reads a script, and echoes it so that the output reads as a game.
type pipe struct {
	in  *bufio.Reader
	out io.Writer
}

func newPipe(in io.Reader, out io.Writer) pipe {
	const longestLine = 64 << 10
	// Windows editors and PowerShell write byte-order marks and UTF-16.
	return pipe{bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), longestLine), out}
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

func (p pipe) echo(line string) error { return p.show(prose.Echoed(line)) }

func (p pipe) show(line prose.Line) error {
	_, err := fmt.Fprintln(p.out, line)
	return err
}
