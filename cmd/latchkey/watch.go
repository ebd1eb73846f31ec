//go:build !js

package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"latchkey/scene/session"
	"latchkey/world/plaintext"
)

// watch sends a revision of a house file at once, and again after each save.
func watch(ctx context.Context, path string) (<-chan session.Revision, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, fileError("watch", path, err)
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fileError("watch", path, err)
	}
	// Editors save by replacing the file, which a watch on the file itself would not outlive.
	if err := watcher.Add(filepath.Dir(target)); err != nil {
		_ = watcher.Close()
		return nil, fileError("watch", path, err)
	}
	revisions := make(chan session.Revision, 1)
	go func() {
		defer watcher.Close()
		const quiet = 100 * time.Millisecond // one save is several events
		settled := time.NewTimer(0)
		for {
			select {
			case <-ctx.Done():
				return
			case err := <-watcher.Errors:
				if errors.Is(err, fsnotify.ErrEventOverflow) {
					settled.Reset(quiet)
				}
			case event := <-watcher.Events:
				if mayBeSameName(event.Name, target) && event.Op != fsnotify.Chmod {
					settled.Reset(quiet)
				}
			case <-settled.C:
				offer(revisions, review(ctx, path))
			}
		}
	}()
	return revisions, nil
}

// mayBeSameName ignores case and Unicode's normal forms, as the disks of macOS do. Events spell
// a name as the disk has it, which need not be as it was typed.
func mayBeSameName(a, b string) bool {
	return plaintext.Fold(filepath.Base(a)) == plaintext.Fold(filepath.Base(b))
}

func review(ctx context.Context, path string) session.Revision {
	file, err := os.Open(path)
	if err != nil {
		return session.Revision{Summary: withoutPath(err).Error()} // the session names the file
	}
	defer file.Close()
	return session.Review(ctx, folderOf(path), fileID(path), path, file)
}

// offer leaves a revision on a channel of capacity one, in place of any that is waiting.
func offer(revisions chan session.Revision, r session.Revision) {
	select {
	case <-revisions:
	default:
	}
	revisions <- r
}
