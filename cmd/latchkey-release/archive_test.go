package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestEveryTargetsArchiveUnpacksToOneFolder(t *testing.T) {
	source := filepath.Join(t.TempDir(), "source")
	must(t, os.WriteFile(source, []byte("Mind the step."), 0o600))
	for _, platform := range allTargets() {
		t.Run(platform.String(), func(t *testing.T) {
			var archive bytes.Buffer
			must(t, platform.format().write(&archive, "game", []entry{{name: "docs/note.md", source: source}}))
			file := filepath.Join(t.TempDir(), "game"+platform.format().extension)
			must(t, os.WriteFile(file, archive.Bytes(), 0o600))
			wantText(t, read(t, unpack(t, file), "game/docs/note.md"), "Mind the step.")
		})
	}
}
