//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"latchkey/cmd/internal/housefiles"
	"latchkey/cmd/internal/output"
	"latchkey/houses"
	"latchkey/scene/session"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

// openFile reads a house or a Sokoban collection, or else the shipped house of that name.
func openFile(path string) (*load.House, *session.Series, error) {
	if housefiles.IsDocumentFolder(path) {
		return nil, nil, fileError("read", path, syntax.NotPlainText("a word processor's document"))
	}
	if shipped, ok := houses.Named(path); ok && isMissing(path) {
		loaded, err := session.Shipped(shipped)
		return loaded, nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, fileError("read", path, err)
	}
	defer file.Close()
	loaded, series, err := session.ReadFile(folderOf(path), fileID(path), path, file)
	return loaded, series, fileError("read", path, err)
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func folderOf(path string) fs.FS { return load.Folder(filepath.Dir(path)) }

func fileID(path string) load.ID {
	full, err := filepath.Abs(path)
	if err != nil {
		full = path
	}
	return load.IDFor(path, full)
}

// fileError names the file once, and says what is wrong in the system's plain words.
func fileError(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, withoutPath(err))
}

func withoutPath(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	return err
}

func printDiagnostics(file string, diagnostics []house.Diagnostic) {
	for _, d := range diagnostics {
		fmt.Fprintln(os.Stderr, d.In(file))
	}
}

// checkOutput says why a file may not be written, before any work is done. A
// house is spared even if it is empty, or looks like an output.
func checkOutput(kind output.Kind, path, input string) error {
	out, outErr := os.Stat(path)
	in, _ := os.Stat(input) // a shipped house is the same as no file
	if outErr == nil && (os.SameFile(in, out) || strings.EqualFold(filepath.Ext(path), ".house")) {
		return fmt.Errorf("cannot write %s: it is a house file; name another", path)
	}
	return fileError("write", path, kind.Check(path))
}
