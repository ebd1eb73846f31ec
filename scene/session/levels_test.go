package session_test

import (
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
