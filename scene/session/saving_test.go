package session_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

func playAndFlush(s *session.Session, lines ...string) {
	for _, line := range lines {
		s.Enter(line)
		s.Flush()
	}
}

// sitting starts a game that keeps everything in a store.
func sitting(t *testing.T, kept *store.Store, id load.ID, text string) (*session.Session, *console) {
	t.Helper()
	loaded, out := readHouse(t, text), &console{}
	loaded.ID = id
	s := session.New(loaded, session.Options{Store: kept, Autosave: true}, out)
	out.take()
	return s, out
}

// movesKept returns how far each of a house's earlier games has come, the last played first.
func movesKept(kept *store.Store, id load.ID) (moves []int) {
	games, _ := kept.EarlierGames(id)
	for _, game := range games {
		moves = append(moves, game.Moves)
	}
	return moves
}

func mustHaveGames(t *testing.T, kept *store.Store, id load.ID, want ...int) {
	t.Helper()
	if got := movesKept(kept, id); !slices.Equal(got, want) {
		t.Errorf("%s has games of %v moves, want %v", id, got, want)
	}
}

// resumed continues the game that a house offers.
func resumed(t *testing.T, kept *store.Store, loaded *load.House) (*session.Session, *console) {
	t.Helper()
	games, _ := kept.EarlierGames(loaded.ID)
	game, found := store.Resumable(games)
	saved, err := kept.Open(game, loaded)
	if !found || err != nil {
		t.Fatalf("there is nothing to resume among %v: %v", games, err)
	}
	out := &console{}
	return session.Continue(saved, loaded, session.Options{Store: kept, Autosave: true}, out), out
}

func TestTheAutosaveStaysAtTheLastMoveAlive(t *testing.T) {
	for _, lines := range [][]string{{"take hat", "take idol"}, {"take hat. take idol"}} {
		kept := store.New(newMemory())
		s, _ := sitting(t, kept, "test", shrine)
		playAndFlush(s, lines...)
		s, out := resumed(t, kept, s.House)
		s.Enter("holding")
		if got := out.take(); !strings.HasPrefix(got, "Welcome back to Test.") || !strings.HasSuffix(got, "holding: hat.") {
			t.Errorf("after %q got %q", lines, got)
		}
	}
}

func TestContinueLeadsToTheLastHouseThatHasAGame(t *testing.T) {
	kept := store.New(newMemory())
	for _, visit := range [][2]string{{"b", "take hat"}, {"c", "take hat"}, {"a", "take hat"}, {"d", "open n. n"}, {"e", "take idol"}} {
		s, _ := sitting(t, kept, load.ID(visit[0]), shrine)
		playAndFlush(s, visit[1], "quit")
	}
	records, _ := kept.Records()
	if last, err := kept.LastPlayed(records); last.House != "a" || err != nil {
		t.Errorf("after a win and a loss on the first move, it leads to %q, %v", last.House, err)
	}
}

func TestWinningDropsTheAutosaveAndKeepsTheBestResult(t *testing.T) {
	kept := store.New(newMemory())
	s, _ := start(t, shrine, session.Options{Store: kept, Autosave: true})
	s.Pass(7 * time.Second)
	playAndFlush(s, "take hat", "open n", "n", "restart", "open n", "n")
	records, _ := kept.Records()
	want := store.Record{Title: "Test", RoomsSeen: 2, Best: store.Result{Score: 115, Moves: 3, Seconds: 7}}
	want.BestText, want.Entered = store.ChecksumOf(shrine), records.Houses["test"].Entered
	if records.Houses["test"] != want {
		t.Errorf("got %+v, want %+v", records, want)
	}
	mustHaveGames(t, kept, "test")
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
	playAndFlush(s, "drop hat")
	mustHaveGames(t, store.New(drive), "test", 3)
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

func TestLoadDoesNotReachIntoAnotherHouse(t *testing.T) {
	kept := store.New(newMemory())
	manor, _ := sitting(t, kept, "manor", shrine)
	playAndFlush(manor, "take hat", "save", "open n", "quit")
	cottage, out := sitting(t, kept, "cottage", "room Shed")
	playAndFlush(cottage, "load")
	if got := out.take(); !strings.HasPrefix(got, `There is no save called "quick"`) || cottage.House.ID != "cottage" {
		t.Errorf("got %q", got)
	}
	mustHaveGames(t, kept, "manor", 2)
}

func TestRestartAndLoadLeaveTheGameToBeContinued(t *testing.T) {
	kept := store.New(newMemory())
	s, out := sitting(t, kept, "test", shrine)
	playAndFlush(s, "take hat", "save", "open n. close n. drop hat. restart", "open n", "take hat", "load", "load")
	mustHaveGames(t, kept, "test", 1, 2, 4)
	out.take()
	playAndFlush(s, "games")
	if got, want := out.take(), "continue game 1: Hall, 2 moves, just now.\ncontinue game 2: Hall, 4 moves, just now."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	playAndFlush(s, "continue 2", "take hat")
	mustHaveGames(t, kept, "test", 5, 1, 2)
	playAndFlush(s, "continue 7")
	if got := out.take(); !strings.Contains(got, `There is no game "7".`) || s.Game.Moves() != 5 {
		t.Errorf("got %q", got)
	}
}

func TestOneGamePlayedOnManyDaysPushesNoOtherOut(t *testing.T) {
	kept := store.New(newMemory())
	s, _ := sitting(t, kept, "test", shrine)
	playAndFlush(s, "open n", "restart", "take hat", "quit")
	for range 15 {
		s, _ = resumed(t, kept, s.House)
		playAndFlush(s, "drop hat. take hat", "quit")
	}
	mustHaveGames(t, kept, "test", 31, 1)
}

func TestOnlyTheLastTenGamesAreKeptAndNeverOneInPlay(t *testing.T) {
	kept := store.New(newMemory())
	idle, _ := sitting(t, kept, "test", shrine)
	playAndFlush(idle, "open n")
	s, _ := sitting(t, kept, "test", shrine)
	for n := range 12 {
		playAndFlush(s, strings.Repeat("take hat. drop hat. ", n+1), "restart")
	}
	mustHaveGames(t, kept, "test", 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 1)
}

func TestASecondSittingNeverWritesOverTheFirst(t *testing.T) {
	kept := store.New(newMemory())
	ahead, _ := sitting(t, kept, "test", shrine)
	playAndFlush(ahead, "take hat")
	behind, _ := resumed(t, kept, ahead.House)
	playAndFlush(ahead, "open n", "close n", "drop hat", "save slot 1")
	playAndFlush(behind, "open n", "save 1")
	mustHaveGames(t, kept, "test", 2, 4, 4)
	playAndFlush(behind, "n")
	mustHaveGames(t, kept, "test", 4, 4)
}

func TestAGameThatIsOverIsNotSavedOverAGoodOne(t *testing.T) {
	s, out := start(t, shrine, session.Options{})
	playAndFlush(s, "take hat", "save", "take idol", "save", "save end", "load")
	if got := out.take(); !strings.Contains(got, `"quick" is left as it was`) || !strings.Contains(got, "load end") || s.Game.Moves() != 1 {
		t.Errorf("got %q", got)
	}
}

func TestAnOpenedSaveIsKeptAtOnce(t *testing.T) {
	elsewhere, _ := start(t, shrine, session.Options{})
	elsewhere.Enter("take hat")
	kept := store.New(newMemory())
	session.Continue(elsewhere.Saved, elsewhere.House, session.Options{Store: kept, Autosave: true}, &console{})
	mustHaveGames(t, kept, "test", 1)
}

func TestAGameThatEndsTwiceHasOneResult(t *testing.T) {
	kept := store.New(newMemory())
	s, _ := sitting(t, kept, "test", shrine)
	playAndFlush(s, "take hat", "take idol", "undo", "take idol", "quit")
	s, _ = resumed(t, kept, s.House)
	playAndFlush(s, "open n. n", "undo", "n", "undo", "redo", "undo", "take idol", "restart", "take idol")
	results, err := kept.Results()
	if err != nil || len(results) != 2 || results[0].Score != 115 || results[1].Score != 5 {
		t.Errorf("got %+v, %v; want the win, and the next game's loss", results, err)
	}
}

func TestAnEditKeepsTheGameInTheOldText(t *testing.T) {
	kept := store.New(newMemory())
	s, out := sitting(t, kept, "test", shrine)
	playAndFlush(s, "take hat", "save")
	for n := range 20 {
		revise(t, s, shrine+strings.Repeat("#", n+1))
	}
	playAndFlush(s, "open n")
	mustHaveGames(t, kept, "test", 2, 1)
	out.take()
	playAndFlush(s, "load")
	if got := out.take(); !strings.Contains(got, "plays its old text") || s.House.Text() != shrine {
		t.Errorf("load says %q", got)
	}
	for _, line := range []string{"continue game in new text", "load. restart. take hat"} {
		playAndFlush(s, line)
		if s.House != s.Newest() || !s.Game.Holds(0) {
			t.Errorf("after %q: %s", line, out.take())
		}
	}
}

func TestABestResultBelongsToItsText(t *testing.T) {
	kept := store.New(newMemory())
	s, _ := sitting(t, kept, "test", shrine)
	playAndFlush(s, "take hat. open n. n")
	s, _ = sitting(t, kept, "test", "room Shed\nitem pot Shed MOVE\ngoal hold pot")
	playAndFlush(s, "take pot")
	if records, _ := kept.Records(); records.Houses["test"].Best != s.Tally() {
		t.Errorf("the best is %+v", records.Houses["test"])
	}
}

func TestAShorterEndlessRunIsNotTheBest(t *testing.T) {
	kept := store.New(newMemory())
	run := func(steps int) store.Record {
		loaded, _ := session.EndlessRun(7)
		s := session.New(loaded, session.Options{Store: kept, Autosave: true}, &console{})
		s.Enter(strings.Repeat("e. ", steps))
		for !s.Game.IsOver() {
			s.Idle()
		}
		records, _ := kept.Records()
		return records.Houses[session.EndlessID]
	}
	if long, short := run(3), run(1); long.Furthest != 3 || short != long {
		t.Errorf("%+v became %+v", long, short)
	}
	mustHaveGames(t, kept, session.EndlessID)
}

func TestTheNextLevelLeavesItsGameInProgress(t *testing.T) {
	kept, campaign := store.New(newMemory()), session.Campaign()
	level := func(number int, lines []string) (*session.Session, *console) {
		loaded, _ := campaign.Levels[number-1].House()
		s, out := sitting(t, kept, loaded.ID, loaded.Text())
		playAndFlush(s, lines...)
		return s, out
	}
	second, _ := level(2, worldtest.Walkthrough(t, "levels/02")[:3])
	first, out := level(1, worldtest.Walkthrough(t, "levels/01"))
	second.Close()
	first.Advance(campaign)
	playAndFlush(first, worldtest.Walkthrough(t, "levels/02")[0])
	if got := out.take(); !strings.Contains(got, "You have 1 other game here") {
		t.Errorf("got %q", got)
	}
	mustHaveGames(t, kept, "level-2", first.Game.Moves(), second.Game.Moves())
}
