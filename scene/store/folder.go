//go:build !js

package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Folder is a Drive in a folder, which is made when it is first written to.
type Folder string

// historyBytes bounds the earlier games of one house, or the versions of one draft.
const historyBytes = 1 << 30

// UserDrive returns LATCHKEY_DATA_DIR, or else latchkey in the user's config folder.
func UserDrive() Drive {
	if dir := os.Getenv("LATCHKEY_DATA_DIR"); dir != "" {
		return Folder(dir)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return noDrive{errors.New("there is no home folder to keep it in; set LATCHKEY_DATA_DIR")}
	}
	return Folder(filepath.Join(config, "latchkey"))
}

func (f Folder) path(name string) string {
	return filepath.Join(string(f), filepath.FromSlash(name))
}

// Read implements Drive.
func (f Folder) Read(name string) ([]byte, error) {
	data, err := os.ReadFile(f.path(name))
	return data, f.explain("read", name, err)
}

// Write implements Drive, by syncing a new file and renaming it over the old.
func (f Folder) Write(name string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755)
	if err == nil {
		err = atomic.WriteFile(f.path(name), bytes.NewReader(data))
	}
	return f.explain("written", name, err)
}

// Rename implements Drive.
func (f Folder) Rename(from, to string) error {
	return f.explain("renamed", from, os.Rename(f.path(from), f.path(to)))
}

// Remove implements Drive.
func (f Folder) Remove(name string) error { return f.explain("removed", name, os.Remove(f.path(name))) }

// fileError names a document once, with the system's reason and none of the calls that led to it.
type fileError struct {
	path, done string
	cause      error
}

func (e *fileError) Error() string {
	parts := strings.Split(e.cause.Error(), ": ") // atomic keeps only the text of its causes
	return e.path + " cannot be " + e.done + " (" + parts[len(parts)-1] + ")"
}

func (e *fileError) Unwrap() error { return e.cause }

func (f Folder) explain(done, name string, err error) error {
	if err == nil {
		return nil
	}
	return &fileError{f.path(name), done, err}
}

// List implements Drive.
func (f Folder) List(pattern string) ([]string, error) { return fs.Glob(os.DirFS(string(f)), pattern) }

// Locked implements Drive, with a lock on a file.
func (f Folder) Locked(work func() error) error {
	const patience, retry = 10 * time.Second, 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := f.lock("store")
	defer lock.Close()
	// Any other trouble is the folder's, and the work will say what it is.
	if _, err := lock.TryLockContext(ctx, retry); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another Latchkey is writing here, and has not finished")
	}
	return work()
}

// Claim implements Drive, with a lock that the system lifts if the process dies.
func (f Folder) Claim(name string) (release func()) {
	lock := f.lock(name)
	_, _ = lock.TryLock() // the name is new, so only a folder that cannot be written refuses
	return func() { discard(lock) }
}

// RemoveUnclaimed implements Drive.
func (f Folder) RemoveUnclaimed(name string) {
	lock := f.lock(name)
	if free, _ := lock.TryLock(); free {
		_ = f.Remove(name) // it will be tried again with the next game
		discard(lock)
	}
}

func (f Folder) lock(name string) *flock.Flock {
	_ = os.MkdirAll(filepath.Dir(f.path(name)), 0o755) // or else locking fails
	return flock.New(f.path(name) + ".lock")
}

func discard(lock *flock.Flock) {
	_ = lock.Close()
	_ = os.Remove(lock.Path())
}
