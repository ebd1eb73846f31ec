//go:build !js

package store

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Folder is a Drive in a folder, which is made when it is first written to.
type Folder string

// UserDrive returns LATCHKEY_DATA_DIR, or else latchkey in the user's config folder.
func UserDrive() Drive {
	if dir := os.Getenv("LATCHKEY_DATA_DIR"); dir != "" {
		return Folder(dir)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return noDrive{err}
	}
	return Folder(filepath.Join(config, "latchkey"))
}

func (f Folder) path(name string) string {
	return filepath.Join(string(f), filepath.FromSlash(name))
}

// Read implements Drive.
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

// Write implements Drive, by syncing a new file and renaming it over the old.
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(f.path(name), bytes.NewReader(data))
}

// Rename implements Drive.
func (f Folder) Rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }

// Remove implements Drive.
func (f Folder) Remove(name string) error { return os.Remove(f.path(name)) }

// List implements Drive.
func (f Folder) List(pattern string) ([]string, error) { return fs.Glob(os.DirFS(string(f)), pattern) }

// HouseFolder is the folder of a house file. Nothing outside it can be opened
// through it, even by way of a link.
type HouseFolder string

// Open implements fs.FS.
func (f HouseFolder) Open(name string) (fs.File, error) { return os.OpenInRoot(string(f), name) }
