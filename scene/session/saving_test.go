package session_test

import (
	"strings"
	"testing"
	"time"

	"latchkey/scene/session"
	"latchkey/scene/store"
)

func playAndFlush(s *session.Session, lines ...string) {
	for _, line := range lines {
		s.Enter(line)
		s.Flush()
	}
}

func TestTheAutosaveStaysAtTheLastMoveAlive(t *testing.T) {
	kept := store.New(newMemory())
	s, _ := start(t, shrine, session.Options{Store: kept, Autosave: true})
	playAndFlush(s, "take hat", "take idol")
	saved, found, err := kept.Resumable(s.Home)
	if !found || err != nil || saved.Game.Moves() != 1 {
		t.Fatalf("got %v, %v; want the game after one move", found, err)
	}
	out := &console{}
	session.Continue(saved, session.Options{}, out).Enter("holding")
	if got := out.take(); !strings.HasPrefix(got, "Welcome back to Test.") || !strings.HasSuffix(got, "holding: hat.") {
		t.Errorf("got %q", got)
	}
}

func TestWinningDropsTheAutosaveAndKeepsTheBestResult(t *testing.T) {
	kept := store.New(newMemory())
	s, _ := start(t, shrine, session.Options{Store: kept, Autosave: true})
	s.Pass(7 * time.Second)
	playAndFlush(s, "take hat", "open n", "n", "restart", "open n", "n")
	records, _ := kept.Records()
	want := store.Record{Title: "Test", RoomsSeen: 2, Best: store.Result{Score: 115, Moves: 3, Seconds: 7}}
	if _, found, _ := kept.Resumable(s.Home); found || records.Last != "" || records.Houses["test"] != want {
		t.Errorf("got an autosave: %v, and %+v; want none, and %+v", found, records, want)
	}
}

func TestWithoutAutosaveOnlyNamedSavesAreWritten(t *testing.T) {
	drive := newMemory()
	s, _ := start(t, shrine, session.Options{Store: store.New(drive)})
	playAndFlush(s, "take hat", "save one", "open n", "quit")
	if _, saved := drive.files["saves/test/save-one.json"]; !saved || len(drive.files) != 1 {
		t.Errorf("got %d files, want only the save", len(drive.files))
	}
}

func TestAFullDriveIsMentionedOnceAndPlayGoesOn(t *testing.T) {
	drive := newMemory()
	drive.full = true
	s, out := start(t, shrine, session.Options{Store: store.New(drive), Autosave: true})
	playAndFlush(s, "take hat", "open n", "save")
	const want = `You take the hat.
Your progress cannot be kept, but you can play on: no space left.
You open the N door.
The game could not be saved: no space left.`
	if got := out.take(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	drive.full = false
	if playAndFlush(s, "drop hat"); drive.files["saves/test/autosave.json"] == nil {
		t.Error("it does not save once there is room again")
	}
}

func TestADamagedSaveIsNamedAndPlayGoesOn(t *testing.T) {
	drive := newMemory()
	drive.files["saves/test/save-quick.json"] = []byte("junk")
	s, out := start(t, shrine, session.Options{Store: store.New(drive)})
	playAndFlush(s, "take hat", "load")
	if got := out.take(); !strings.HasSuffix(got, "kept as saves/test/save-quick.damaged-1.") || s.Game.Moves() != 1 {
		t.Errorf("got %q, in a game of %d moves", got, s.Game.Moves())
	}
}

func TestLoadingAnotherHousesSaveSaysSo(t *testing.T) {
	options := session.Options{Store: store.New(newMemory())}
	first, _ := start(t, "title The Shed\nroom Shed", options)
	first.Home.ID = "shed"
	first.Enter("save")
	s, out := start(t, shrine, options)
	if s.Enter("load"); !strings.HasPrefix(out.lines[0], `Loaded "quick", which is a game in The Shed.`) {
		t.Errorf("got %q", out.take())
	}
}
