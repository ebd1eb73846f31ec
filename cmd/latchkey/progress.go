//go:build !js

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/term"

	"latchkey/world/plaintext"
	"latchkey/world/solve"
)

// progress is a line on a terminal that says what the solver is doing, once that has taken a second.
type progress struct {
	out   io.Writer
	name  string
	began time.Time
	shown string
}

func newProgress(file string) *progress {
	const longestName = 30 // a line that wraps cannot be rubbed out
	p := &progress{out: io.Discard, name: fmt.Sprintf("%.*s", longestName, plaintext.Printable(filepath.Base(file))), began: time.Now()}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		p.out = os.Stderr
	}
	return p
}

func (p *progress) show(stage solve.Stage) {
	doing := [...]string{solve.Winning: "looking for a way to win", solve.Roaming: "trying every rule", solve.Proving: "looking for dead ends"}
	seconds := int(time.Since(p.began).Seconds())
	if line := fmt.Sprintf("%s: %s, %d s", p.name, doing[stage], seconds); seconds > 0 && line != p.shown {
		p.erase()
		fmt.Fprint(p.out, line)
		p.shown = line
	}
}

func (p *progress) erase() {
	if p.shown != "" {
		fmt.Fprintf(p.out, "\r%*s\r", len(p.shown), "")
	}
}
