// Package incoming reads a file that was dropped, picked, pasted or linked to,
// and tells what kind it is.
package incoming

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"latchkey/scene/session"
	"latchkey/scene/store"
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
		return File{Err: errUnreadable}
	}
	if len(entries) == 0 || entries[0].IsDir() {
		return File{Err: errors.New("drop one house file, not a folder")}
	}
	name := entries[0].Name()
	file, err := files.Open(name)
	if err != nil {
		return File{Err: fmt.Errorf("%s: %w", name, errUnreadable)}
	}
	defer file.Close()
	return ReadIn(folderOf(entries[0]), name, file)
}

var errUnreadable = errors.New("it cannot be read; it may have been moved, or be someone else's")

// folderOf returns the folder that a dropped file lies in, or nil if the engine does not give its path.
func folderOf(entry fs.DirEntry) fs.FS {
	if onDisk, is := entry.(interface{ AbsPath() string }); is {
		return load.Folder(filepath.Dir(onDisk.AbsPath()))
	}
	return nil
}

// Read reads a file. It may take a while, and is safe on any goroutine.
func Read(name string, content io.Reader) File { return ReadIn(nil, name, content) }

// ReadIn is Read for a file that may name PNG files in a folder. An error wraps its cause with the name.
func ReadIn(folder fs.FS, name string, content io.Reader) File {
	file, err := read(folder, name, content)
	if err != nil {
		return File{Err: fmt.Errorf("%s: %w", name, err)}
	}
	return file
}

func read(folder fs.FS, name string, content io.Reader) (file File, err error) {
	data, err := io.ReadAll(io.LimitReader(content, MaxBytes))
	if err != nil {
		return file, errUnreadable
	}
	switch {
	case !store.IsDocument(data):
		id := load.IDFor(name, string(data)) // it may have no path to tell it from others
		file.House, file.Series, err = session.ReadFile(folder, id, name, bytes.NewReader(data))
	case store.IsBackup(data):
		file.Backup, err = store.DecodeBackup(data)
	default:
		file.Saved = &store.Saved{}
		*file.Saved, err = store.DecodeSave(data, nil)
	}
	return file, err
}
