//go:build !js

package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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
