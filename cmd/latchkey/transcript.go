//go:build !js

package main

import (
	"fmt"
	"io"
	"os"
	"regexp"

	"latchkey/cmd/internal/output"
)

// transcriptStart matches the first words of a game, after any messages about its house or its saves.
var transcriptStart = regexp.MustCompile(`\A(?:(?:.*:\d+: (?:warning|error): |.* cannot be used: |There are \d+ more messages?;|.*: level \d+ of \d+\. Type ).*\n)*` +
	`(?:Welcome to .*\. Type commands to see what you can do\.|Welcome back to .*\n(?:.*\n)?You are in |You have a game here, \d+ move)`)

var transcriptKind = output.Kind{Name: "a transcript", Recognise: transcriptStart.Match}

// transcript is a file of whole lines. An earlier one stands until there is a
// line to replace it with. It says once if it cannot be written, and lets play go on.
type transcript struct {
	path   string
	file   *os.File
	failed bool
}

func newTranscript(path, house string) (*transcript, error) {
	if err := checkOutput(transcriptKind, path, house); err != nil {
		return nil, err
	}
	return &transcript{path: path}, nil
}

func (t *transcript) Write(line []byte) (int, error) {
	err := t.add(line)
	if err == nil {
		return len(line), nil
	}
	if !t.failed {
		t.failed = true
		complain(fmt.Sprint(fileError("write", t.path, err), "; the transcript will have gaps"))
	}
	return 0, err
}

func (t *transcript) add(line []byte) error {
	if t.file == nil {
		return t.begin(line)
	}
	written, err := t.file.Write(line)
	if err != nil && written > 0 {
		end, _ := t.file.Seek(0, io.SeekEnd) // a stream cannot take half a line back
		_ = t.file.Truncate(end - int64(written))
	}
	return err
}

func (t *transcript) begin(line []byte) error {
	if !output.IsStream(t.path) {
		if err := transcriptKind.Write(t.path, line); err != nil {
			return err
		}
		line = nil
	}
	file, err := os.OpenFile(t.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	t.file = file
	return t.add(line)
}

func (t *transcript) close() {
	if t.file != nil {
		_ = t.file.Close() // each line has reported its own trouble
	}
}
