package dom

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"
)

// Folder is some files that came together. Since a browser gives no paths, they go by their names alone.
type Folder []File

// Open implements fs.FS. It blocks as Read does.
func (f Folder) Open(name string) (fs.File, error) {
	const largest = 4 << 20
	for _, file := range f {
		if strings.EqualFold(file.Name(), path.Base(name)) {
			data, err := file.Read(largest)
			return opened{bytes.NewReader(data)}, err
		}
	}
	return nil, fs.ErrNotExist
}

type opened struct{ io.Reader }

func (opened) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }
func (opened) Close() error               { return nil }
