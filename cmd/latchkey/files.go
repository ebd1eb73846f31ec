//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"latchkey/houses"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/house"
)

// openHome reads a house file, or else the shipped house of that name.
func openHome(path string) (*store.Home, error) {
	file, err := os.Open(path)
	if shipped, ok := houses.Named(path); ok && errors.Is(err, fs.ErrNotExist) {
		return session.Shipped(shipped)
	} else if err != nil {
		return nil, fileError("read", path, err)
	}
	defer file.Close()
	home, err := store.ReadHomeIn(folderOf(path), fileID(path), path, file)
	return home, fileError("read", path, err)
}

func folderOf(path string) fs.FS { return store.HouseFolder(filepath.Dir(path)) }

func fileID(path string) store.HouseID {
	full, err := filepath.Abs(path)
	if err != nil {
		full = path
	}
	return store.IDFor(path, full)
}

// fileError names the file once, and says what is wrong in the system's plain words.
func fileError(verb, path string, err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		err = pathError.Err
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}

func printDiagnostics(file string, diagnostics []house.Diagnostic) {
	for _, d := range diagnostics {
		fmt.Fprintln(os.Stderr, d.In(file))
	}
}

// refuseToOverwrite keeps an output from being written over the house that it is made from.
func refuseToOverwrite(output, input string) error {
	out, outErr := os.Stat(output)
	in, inErr := os.Stat(input)
	if outErr == nil && (inErr == nil && os.SameFile(in, out) || filepath.Ext(output) == ".house") {
		return fmt.Errorf("cannot write %s: it is a house file; name another", output)
	}
	return nil
}
