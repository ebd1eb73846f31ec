package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// A hard link stands in for a disk of macOS: one file answers to two spellings, and its events carry the other.
func TestWatchKnowsItsFileByAnotherSpelling(t *testing.T) {
	for typed, onDisk := range map[string]string{"my.house": "My.House", "caf\u00e9.house": "cafe\u0301.house", "\u00e9t\u00e9.house": "E\u0301te\u0301.house"} {
		dir := t.TempDir()
		typed, onDisk = filepath.Join(dir, typed), filepath.Join(dir, onDisk)
		must(t, os.WriteFile(onDisk, []byte("title Old\nroom Hall\nstart Hall\n"), 0o600), os.Link(onDisk, typed))
		revisions, err := watch(t.Context(), typed)
		must(t, err)
		<-revisions
		must(t, os.WriteFile(onDisk, []byte("title New\nroom Hall\nstart Hall\n"), 0o600))
		for isNew := false; !isNew; {
			select {
			case r := <-revisions:
				isNew = r.House != nil && r.House.Title() == "New"
			case <-time.After(time.Minute): // only so that a failure ends
				t.Fatalf("a watch on %+q missed a save to %+q", typed, onDisk)
			}
		}
	}
}
