//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"latchkey/scene/link"
)

func writeFolder(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return dir
}

func TestASiteTakesWhatCheckDoesAndNamesTheRest(t *testing.T) {
	dir := writeFolder(t, map[string]string{
		"a.house": shed, "Zoë/B.TXT": shed, ".git/c.house": shed, "~$open.txt": shed, "cat.png": "",
		"essay.docx": "PK", "empty.house": "", "notes.md": shed, "story.rtfd/TXT.txt": shed, "levels.sok": "#####\n#@$.#\n#####\n",
	})
	linkedDir := filepath.Join(t.TempDir(), "class")
	if err := os.Symlink(dir, linkedDir); err != nil {
		t.Skip(err) // Windows may not allow it
	}
	must(t, os.Symlink(writeFile(t, "private.house", shed), filepath.Join(dir, "outside.house")))
	var messages strings.Builder
	options, err := optionsFor(linkedDir, &messages)
	must(t, err)
	var shelf []link.Listed
	must(t, json.Unmarshal([]byte(options.shelf), &shelf))
	if len(shelf) != 2 || shelf[0].File != "B.TXT" || shelf[1].File != "a.house" {
		t.Errorf("it lists %q", shelf)
	}
	var leftOut []string
	for line := range strings.Lines(messages.String()) {
		name, _, _ := strings.Cut(strings.TrimPrefix(line, "left out: "+linkedDir+string(filepath.Separator)), ":")
		leftOut = append(leftOut, name)
	}
	if want := []string{"notes.md", "empty.house", "essay.docx", "levels.sok", "outside.house", "story.rtfd"}; !slices.Equal(leftOut, want) {
		t.Errorf("it should name %q, and says:\n%s", want, &messages)
	}
}

func TestOnlyHousesCountTowardsASitesLimit(t *testing.T) {
	files := map[string]string{"marks.xlsx": "PK"}
	for n := range 200 {
		files[fmt.Sprint(n, ".house")] = shed
	}
	dir := writeFolder(t, files)
	_, err := optionsFor(dir, io.Discard)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "late.house"), []byte(shed), 0o600))
	if _, err := optionsFor(dir, io.Discard); err == nil || !strings.Contains(err.Error(), "more than 200") {
		t.Errorf("got %v", err)
	}
}

func TestAHouseThatCannotBePlayedIsRefused(t *testing.T) {
	for _, path := range []string{writeFile(t, "empty.house", ""), filepath.Join(t.TempDir(), "missing.house")} {
		if _, err := optionsFor(path, io.Discard); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestASiteReplacesOnlyAnEarlierSite(t *testing.T) {
	files, err := newSite(program{wasm: []byte("\x00asm")}, siteOptions{})
	must(t, err)
	dir := t.TempDir()
	must(t, files.write(dir))
	must(t, files.write(dir))
	homePage := writeFile(t, pageFile, "<h1>My class</h1>")
	err = files.write(filepath.Dir(homePage))
	left, _ := os.ReadDir(filepath.Dir(homePage))
	if text, _ := os.ReadFile(homePage); err == nil || string(text) != "<h1>My class</h1>" || len(left) != 1 {
		t.Errorf("got %v, and left %v", err, left)
	}
}
