// Package incoming reads a file that was dropped, picked, pasted or linked to,
// and tells what kind it is.
package incoming

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/house/sokoban"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

// MaxBytes is enough for the save of any house.
const MaxBytes = 8 * syntax.MaxFileBytes

// File is a file that has been read. One of its first five fields is set.
type File struct {
	House  *load.House
	Saved  *store.Saved
	Series *session.Series
	Backup *store.Backup
	Err    error

	Published bool // the House came in a link or with the page
}

// ReadFirst reads the first of some dropped files.
func ReadFirst(files fs.FS) File {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return File{Err: err}
	}
	if len(entries) == 0 || entries[0].IsDir() {
		return File{Err: errors.New("drop one house file, not a folder")}
	}
	file, err := files.Open(entries[0].Name())
	if err != nil {
		return File{Err: err}
	}
	defer file.Close()
	return Read(entries[0].Name(), file)
}

// Read reads a file. It may take a while, and is safe on any goroutine.
func Read(name string, content io.Reader) File {
	file, err := read(name, content)
	if err != nil {
		return File{Err: fmt.Errorf("%s: %w", name, err)}
	}
	return file
}

func read(name string, content io.Reader) (file File, err error) {
	data, err := io.ReadAll(io.LimitReader(content, MaxBytes))
	if err != nil {
		return file, err
	}
	id := load.IDFor(name, string(data)) // it has no path to tell it from others
	switch {
	case sokoban.IsCollection(name):
		file.Series, err = session.ReadCollection(id, name, bytes.NewReader(data))
	case !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		file.House, err = load.Read(id, name, bytes.NewReader(data))
	case store.IsBackup(data):
		file.Backup, err = store.DecodeBackup(data)
	default:
		file.Saved = &store.Saved{}
		*file.Saved, err = store.DecodeSave(data, nil)
	}
	return file, err
}
