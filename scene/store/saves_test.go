//go:build !js

package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"latchkey/scene/store"
	"latchkey/world"
)

func TestASavesNameCannotLeaveItsFolder(t *testing.T) {
	for _, name := range []string{"", ".", "..", "../x", `..\x`, "/etc/x", "C:x", "a/b", "*", "a\x00b", "a.json", strings.Repeat("a", 41)} {
		if slot, err := store.SlotNamed(name); !errors.Is(err, store.ErrBadName) {
			t.Errorf("%q is taken as %q", name, slot)
		}
	}
	for name, want := range map[string]store.Slot{"My Game": "my_game", "före-2": "före-2", "con": "con"} {
		if slot, err := store.SlotNamed(name); slot != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", name, slot, err, want)
		}
	}
}

func TestAHouseIDWithinASaveCannotLeaveItsFolder(t *testing.T) {
	_, drive := format1(t)
	text := strings.Replace(contents(t, drive, quickSave), `"id":"fixture"`, `"id":"../../x"`, 1)
	if saved, err := store.DecodeSave([]byte(text), nil); err != nil || strings.ContainsAny(string(saved.Home.ID), `./\`) {
		t.Errorf("got %+v, %v", saved.Home, err)
	}
}

func TestSlotsListsOnlyNamedSaves(t *testing.T) {
	s, drive := format1(t)
	if err := s.Save(store.Autosave, fixtureGame(t)); err != nil {
		t.Fatal(err)
	}
	overwrite(t, drive, "saves/fixture/save-bad.json", "junk")
	overwrite(t, drive, "saves/fixture/save-old.damaged-1", "junk")
	if got, want := s.Slots("fixture"), []store.Summary{{Slot: "bad"}, {Slot: "quick", Room: "Study", Moves: 8}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyAnUnchangedHouseIsResumable(t *testing.T) {
	s, _ := format1(t)
	saved := fixtureGame(t)
	if _, found, err := s.Resumable(saved.Home); found || err != nil {
		t.Errorf("with no autosave got %v, %v", found, err)
	}
	if err := s.Save(store.Autosave, saved); err != nil {
		t.Fatal(err)
	}
	for edit, want := range map[string]bool{"": true, "room Attic\n": false} {
		if _, found, err := s.Resumable(readHome(t, "fixture", saved.Game.House.Text+edit)); found != want || err != nil {
			t.Errorf("after adding %q got %v, %v", edit, found, err)
		}
	}
}

func TestAMovedHouseFindsItsOwnSaveAmongOthers(t *testing.T) {
	s, _ := format1(t)
	other := readHome(t, "another", "room Hall")
	if err := s.Save("quick", store.Saved{Home: other, Game: world.New(other.Plan)}); err != nil {
		t.Fatal(err)
	}
	moved := readHome(t, "moved", fixtureGame(t).Game.House.Text)
	if saved, err := s.Load(moved.ID, "quick", moved); err != nil || saved.Home != moved || saved.Game.Moves() != 8 {
		t.Errorf("got %+v, %v", saved.Home, err)
	}
	if _, err := s.Load(moved.ID, "slow", moved); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an unknown name gives %v", err)
	}
}

func TestTheDataFolderCanBeChosen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	t.Setenv("LATCHKEY_DATA_DIR", dir)
	if err := store.New(store.UserDrive()).KeepSettings(store.Settings{}); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "settings.json")); err != nil {
		t.Error(err)
	}
}
