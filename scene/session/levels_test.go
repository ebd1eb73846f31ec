package session_test

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

func TestALevelIsAsItWasLeft(t *testing.T) {
	_, series, err := session.ReadFile(nil, "set", "set.txt", strings.NewReader(strings.Repeat("#######\n#@ $ .#\n#######\n\n", 3)))
	if err != nil {
		t.Fatal(err)
	}
	kept, out := store.New(newMemory()), &console{}
	first, _ := series.Levels[0].House()
	s := session.New(first, session.Options{Store: kept, Autosave: true, SeriesOf: func(load.ID) *session.Series { return series }}, out)
	mustComeBackTo := func(want int) {
		t.Helper()
		if records, _ := kept.Records(); series.Next(records)+1 != want {
			t.Errorf("it would come back to level %d, want %d", series.Next(records)+1, want)
		}
	}
	playAndFlush(s, "level 2", "e", "e")
	mustComeBackTo(2)
	playAndFlush(s, "level 1", "e", "level 2", "e", "lurd")
	if got := out.take(); !strings.Contains(got, "as you left it") || !strings.HasSuffix(got, ": rRR") {
		t.Errorf("got %q", got)
	}
	mustComeBackTo(3)
}

// The first release named a level by its file and its number, and kept the spaces that end its rows.
func TestALevelOfTheFirstReleaseIsTheSameLevelUnderItsOwnTitle(t *testing.T) {
	fixture, drive := os.DirFS("../store/testdata/format1-sokoban"), newMemory()
	for _, name := range []string{"records.json", "saves/crates-99004cf5-1/autosave.json", "saves/crates-99004cf5-2/save-quick.json"} {
		drive.files[name], _ = fs.ReadFile(fixture, name)
	}
	collection, _ := fs.ReadFile(fixture, "crates.sok")
	_, series, err := session.ReadFile(nil, "crates-99004cf5", "crates.sok", bytes.NewReader(collection))
	if err != nil {
		t.Fatal(err)
	}
	kept, out := store.New(drive), &console{}
	second, _ := series.Levels[1].House()
	s := session.New(second, session.Options{Store: kept, Autosave: true, SeriesOf: func(load.ID) *session.Series { return series }}, out)
	playAndFlush(s, "load quick", "e", "e", "e")
	playAndFlush(s, "level 1", "level 2", "restart", "e", "w", "e", "e", "e", "e")
	if got := out.take(); strings.Contains(got, "old text") || !strings.Contains(got, "First Push, by Latchkey. It is as you left it") || !strings.Contains(got, "in 6 moves") {
		t.Errorf("got %s", got)
	}
	if records, _ := kept.Records(); records.Houses[second.ID].Best.Moves != 4 {
		t.Errorf("the best of 4 moves has become %+v", records.Houses[second.ID].Best)
	}
	if other := strings.Replace(second.Text(), "$ ", " $", 1); store.SameText(other, second.Text()) {
		t.Error("another grid is taken for the same")
	}
}
