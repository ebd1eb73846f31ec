//go:build !js

package incoming_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"latchkey/scene/internal/incoming"
)

// dropped is what the engine gives on a desktop: one file alone, whose entry knows its real path.
type dropped struct {
	fstest.MapFS
	folder string
}

type entry struct {
	fs.DirEntry
	path string
}

func (e entry) AbsPath() string { return e.path }

func (d dropped) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := d.MapFS.ReadDir(name)
	return []fs.DirEntry{entry{entries[0], filepath.Join(d.folder, entries[0].Name())}}, err
}

func TestADroppedHouseKeepsItsPictures(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewNRGBA(image.Rect(0, 0, 3, 3))); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "yard.png"), picture.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	file := incoming.ReadFirst(dropped{fstest.MapFS{"a.house": {Data: []byte("room Yard\ntiles Yard png=yard.png\nstart Yard")}}, folder})
	if file.Err != nil || !file.House.Plan.House.HasTiles() {
		t.Errorf("got %+v", file)
	}
}
