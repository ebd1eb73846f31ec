//go:build !js

package store_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/worldtest"
)

const saverDir = "LATCHKEY_TEST_SAVER_DIR"

// saveUntilKilled prints a line after each save. The nth save has been played for n seconds.
func saveUntilKilled(t *testing.T, dir string) {
	t.Helper()
	// A long text makes the write slow enough to be interrupted.
	loaded := readHouse(t, "long", "room Hall\nitem hat Hall MOVE\n"+strings.Repeat("# Padding.\n", 10_000))
	autosave, saved := store.New(store.Folder(dir)).NewAutosave(), store.Saved{House: loaded, Game: world.New(loaded)}
	saved.Game.Do(world.Command{Verb: world.Take, Object: world.Item(0)})
	for {
		saved.Played += time.Second
		if err := autosave.Keep(saved); err != nil {
			t.Fatal(err)
		}
		fmt.Println("saved")
	}
}

// A kill may fall between two writes, so only those that leave an unfinished file are counted.
func TestSoakOfKillsLeavesTheLastGoodSave(t *testing.T) {
	if dir := os.Getenv(saverDir); dir != "" {
		saveUntilKilled(t, dir)
	}
	const mostTriesForEach = 200
	dir, dice, wanted := t.TempDir(), worldtest.NewDice(0), worldtest.Length(12, 200)
	kills := 0
	for ; unfinishedFiles(t, dir) < wanted; kills++ {
		if kills == wanted*mostTriesForEach {
			t.Fatalf("only %d of %d kills fell during a write", unfinishedFiles(t, dir), kills)
		}
		finished := killWhileSaving(t, dir, time.Duration(dice.IntN(10_000))*time.Microsecond)
		s := store.New(store.Folder(dir))
		games, err := s.EarlierGames("long")
		if err != nil || len(games) == 0 {
			t.Fatalf("kill %d: found %v and %v", kills, games, err)
		}
		saved, err := s.Open(games[0], nil)
		if kept := int(saved.Played / time.Second); err != nil || kept != finished && kept != finished+1 {
			t.Fatalf("kill %d: after %d saves, found number %d and %v", kills, finished, kept, err)
		}
	}
	t.Logf("%d kills, of which %d fell during a write", kills, unfinishedFiles(t, dir))
}

// unfinishedFiles counts the new saves that were begun, and never renamed over the old.
func unfinishedFiles(t *testing.T, dir string) int {
	t.Helper()
	names, err := store.Folder(dir).List("saves/long/autosave*.json[0-9]*")
	if err != nil {
		t.Fatal(err)
	}
	return len(names)
}

// killWhileSaving kills a saver a while after its first save, and returns how many it reported.
func killWhileSaving(t *testing.T, dir string, after time.Duration) (finished int) {
	t.Helper()
	saver := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	saver.Env = append(os.Environ(), saverDir+"="+dir)
	out, err := saver.StdoutPipe()
	if err == nil {
		err = saver.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); finished++ {
		if lines.Text() != "saved" {
			t.Errorf("the saver says: %s", lines.Text())
		}
		if finished == 0 {
			time.AfterFunc(after, func() { _ = saver.Process.Kill() })
		}
	}
	_ = saver.Wait() // it reports the kill
	return finished
}
