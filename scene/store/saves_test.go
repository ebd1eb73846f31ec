//go:build !js

package store_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
)

func TestASavesNameCannotLeaveItsFolder(t *testing.T) {
	s, _ := format1(t)
	for _, name := range []string{"", ".", "..", "../x", `..\x`, "/etc/x", "C:x", "a/b", "*", "a\x00b", "a.json", "a\n", strings.Repeat("a", 41)} {
		if slot, err := s.SlotNamed("fixture", name); err == nil {
			t.Errorf("%q is taken as %q", name, slot)
		}
	}
	for name, want := range map[string]store.Slot{
		"My Game": "my_game", "före-2": "före-2", "con": "con", "हिंदी": "हिंदी", "می\u200cروم": "می\u200cروم", "slot 1": "1", "slot3": "3", "slot 9": "slot_9",
	} {
		if slot, err := s.SlotNamed("fixture", name); slot != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", name, slot, err, want)
		}
	}
}

func TestAHouseIDWithinASaveCannotLeaveItsFolder(t *testing.T) {
	_, drive := format1(t)
	text := strings.Replace(contents(t, drive, quickSave), `"id":"fixture"`, `"id":"../../x"`, 1)
	if saved, err := store.DecodeSave([]byte(text), nil); err != nil || strings.ContainsAny(string(saved.House.ID), `./\`) {
		t.Errorf("got %+v, %v", saved.House, err)
	}
}

func TestSlotsListsOnlyNamedSaves(t *testing.T) {
	s, drive := format1(t)
	autosave := s.NewAutosave()
	defer autosave.Close()
	must(t, autosave.Keep(fixtureGame(t)))
	must(t, s.Save("quick", fixtureGame(t)))
	overwrite(t, drive, "saves/fixture/save-bad.json", "junk")
	overwrite(t, drive, "saves/fixture/save-old.damaged-1", "junk")
	var got []string
	for _, game := range s.Slots("fixture") {
		got = append(got, fmt.Sprint(game.Slot, "/", game.Room, "/", game.Moves))
	}
	if want := []string{"bad//0", "quick/Study/8"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFileWithNoPathIsKnownAgainAfterASmallEdit(t *testing.T) {
	s, _ := format1(t)
	dropped := func(file, text string) *load.House {
		loaded, err := load.Read(load.IDFor(file, text), file, strings.NewReader(text))
		must(t, err)
		s.IdentifyFile(loaded)
		return loaded
	}
	const text = "room Hall\nroom Den\ndoor N-S Hall Den\nstart Hall\n"
	first := dropped("my.house", text)
	must(t, s.Save("quick", store.Saved{House: first, Game: world.New(first)}))
	for _, c := range []struct {
		file, text string
		same       bool
	}{
		{"my.house", text + "# A comment.\n", true},
		{"my.house", strings.Replace(text, "N-S", "E-W", 1), true},
		{"my.house", "room Hall\nroom Attic\ndoor U-D Hall Attic\nstart Hall\n", false},
		{"yours.house", text, false},
	} {
		if got := dropped(c.file, c.text).ID == first.ID; got != c.same {
			t.Errorf("%s with %q is the same house: %t", c.file, c.text, got)
		}
	}
}

func TestASaveFromAnotherAuthorsDraftIsNotTakenForOnes(t *testing.T) {
	s, drive := copyOf(t, "format1-page")
	ours, err := s.KeepVersion(store.Version{Draft: store.NewDraftID(), Text: "room Hall"})
	must(t, err)
	for _, c := range []struct {
		id   load.ID
		text string
		ours bool
	}{
		{"draft", contents(t, drive, "my.house"), true},
		{"draft", "room Crypt", false},
		{ours.Draft, "room Crypt", true},
		{store.NewDraftID(), "room Hall", false},
	} {
		saved := store.Saved{House: readHouse(t, c.id, c.text)}
		s.IdentifySave(saved)
		if got := store.IsDraft(saved.House.ID); got != c.ours {
			t.Errorf("%s with %q became %s", c.id, c.text, saved.House.ID)
		}
	}
}

func TestSettingsAreMergedOneByOne(t *testing.T) {
	s, _ := format1(t)
	before, _ := s.Settings()
	one, other := before, before
	one.Mute, other.TextSize = false, 90
	must(t, s.ChangeSettings(before, one))
	must(t, s.ChangeSettings(before, other))
	if got, _ := s.Settings(); got.Mute || got.TextSize != 90 || got.Volume != 40 {
		t.Errorf("got %+v", got)
	}
}

func TestAMovedHouseFindsItsOwnSaveAmongOthers(t *testing.T) {
	s, _ := format1(t)
	other := readHouse(t, "another", "room Hall")
	if err := s.Save("quick", store.Saved{House: other, Game: world.New(other)}); err != nil {
		t.Fatal(err)
	}
	moved := readHouse(t, "moved", fixtureGame(t).Game.House.Text)
	if saved, err := s.Load(moved, "quick"); err != nil || saved.House != moved || saved.Game.Moves() != 8 {
		t.Errorf("got %+v, %v", saved.House, err)
	}
	if _, err := s.Load(moved, "slow"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an unknown name gives %v", err)
	}
}

func TestTheDataFolderCanBeChosen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	t.Setenv("LATCHKEY_DATA_DIR", dir)
	if err := store.New(store.UserDrive()).ChangeSettings(store.Settings{}, store.Settings{Mute: true}); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "settings.json")); err != nil {
		t.Error(err)
	}
}

func TestAHouseThatMovedTwiceFindsItsNewestSave(t *testing.T) {
	const text = "room Hall\nitem hat Hall MOVE"
	for _, ids := range [][2]load.ID{{"a", "b"}, {"b", "a"}} {
		drive := store.Folder(t.TempDir())
		for day, id := range ids {
			save := fmt.Sprintf(`"seconds":%d,"written":"2026-01-0%dT00:00:00Z"`, day, day+1)
			loaded := readHouse(t, id, text)
			file, err := store.Saved{House: loaded, Game: world.New(loaded)}.Encode()
			must(t, err)
			overwrite(t, drive, "saves/"+string(id)+"/save-quick.json", strings.Replace(string(file), `"seconds":0`, save, 1))
		}
		if saved, err := store.New(drive).Load(readHouse(t, "c", text), "quick"); err != nil || saved.Played != time.Second {
			t.Errorf("saved as %v, it loads the one played for %v, with %v", ids, saved.Played, err)
		}
	}
}
