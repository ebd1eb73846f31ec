//go:build !js

// Package output writes the files that commands make. It replaces only what is
// plainly an earlier output of the same kind, and writes whole or not at all.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Kind is a kind of output.
type Kind struct {
	Name string // as in "it is not a map that Latchkey made"
	// Recognise is given up to HeadSize bytes from the start of a file.
	Recognise func(head []byte) bool
}

// HeadSize is how much of a file is read to tell its kind.
const HeadSize = 1 << 20

// Check says why a path may not be written, if it may not.
func (k Kind) Check(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
		return err
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case IsStream(path):
		return nil
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0) // a file that was made read-only stays as it is
	if err != nil {
		return err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, HeadSize))
	if err == nil && len(head) > 0 && !k.Recognise(head) {
		return fmt.Errorf("it is there already, and is not %s that Latchkey made; name another file, or delete that one", k.Name)
	}
	return err
}

// IsStream reports whether a path is a device, a pipe or this program's own
// output, which can only be written to and not replaced.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	stdout, _ := os.Stdout.Stat() // one that is closed is the same as no file
	stderr, _ := os.Stderr.Stat()
	return !info.Mode().IsRegular() || os.SameFile(info, stdout) || os.SameFile(info, stderr)
}

// Write makes or replaces a file of this kind.
func (k Kind) Write(path string, data []byte) error {
	if err := k.Check(path); err != nil {
		return err
	}
	if IsStream(path) {
		return os.WriteFile(path, data, 0)
	}
	// Making it first gives a new file the usual permissions, which the replacement takes over.
	_, missing := os.Stat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_ = file.Close() // nothing was written
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	err = atomic.WriteFile(target, bytes.NewReader(data))
	if err != nil && missing != nil {
		_ = os.Remove(target)
	}
	return err
}
