//go:build !js

package store_test

import (
	"errors"
	"slices"
	"strings"
	"syscall"
	"testing"

	"latchkey/scene/store"
)

func emptyStore(t *testing.T) *store.Store {
	t.Helper()
	return store.New(store.Folder(t.TempDir()))
}

// withDraft returns a store with one draft. Each word is a version's text, oldest first, and a - marks it deleted.
func withDraft(t *testing.T, versions string) *store.Store {
	t.Helper()
	s := emptyStore(t)
	for word := range strings.FieldsSeq(versions) {
		text, deleted := strings.CutPrefix(word, "-")
		_, err := s.KeepVersion(store.Version{Draft: "draft_a", Text: text, Deleted: deleted})
		must(t, err)
	}
	return s
}

func TestRestoringDeletesNoHouseAndBringsBackADeletedOne(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want string }{
		{"a", "a b", "b"},
		{"a b", "a", "b"},
		{"a b", "a c", "b c"},
		{"a", "a -a", "a"},
		{"a", "a b -b", "-b a"},
		{"a -a", "a", "-a a"},
		{"a b -b", "a", "-b a"},
		{"a -a", "a -a", "-a"},
	} {
		s, file := withDraft(t, c.ours), backupOf(t, withDraft(t, c.theirs))
		restore(t, s, file)
		restore(t, s, file)
		var drafts []string
		for _, v := range s.Drafts() {
			if v.Deleted {
				v.Text = "-" + v.Text
			}
			drafts = append(drafts, v.Text)
		}
		slices.Sort(drafts)
		if got := strings.Join(drafts, " "); got != c.want {
			t.Errorf("%q restored over %q gives %q, want %q", c.theirs, c.ours, got, c.want)
		}
	}
}

func TestRestoringKeepsTheBetterRecord(t *testing.T) {
	win := func(score, moves int, text store.Checksum) store.Record {
		return store.Record{Best: store.Result{Score: score, Moves: moves}, BestText: text}
	}
	run := func(moves, furthest int) store.Record {
		return store.Record{Best: store.Result{Score: 3, Moves: moves}, Furthest: furthest}
	}
	for name, c := range map[string]struct{ ours, theirs, want store.Record }{
		"more points":          {win(5, 9, 1), win(6, 20, 1), win(6, 20, 1)},
		"fewer moves":          {win(5, 9, 1), win(5, 8, 1), win(5, 8, 1)},
		"more moves":           {win(5, 9, 1), win(5, 10, 1), win(5, 9, 1)},
		"another text":         {win(5, 9, 1), win(6, 8, 2), win(5, 9, 1)},
		"only theirs finished": {store.Record{}, win(0, 8, 2), win(0, 8, 2)},
		"only ours finished":   {win(0, 9, 1), store.Record{}, win(0, 9, 1)},
		"a longer run":         {run(10, 30), run(20, 25), run(20, 30)},
	} {
		ours, theirs := emptyStore(t), emptyStore(t)
		must(t, ours.UpdateRecord("test", func(r *store.Record) { *r = c.ours }))
		must(t, theirs.UpdateRecord("test", func(r *store.Record) { *r = c.theirs }))
		restore(t, ours, backupOf(t, theirs))
		records, err := ours.Records()
		got := records.Houses["test"]
		c.want.Entered = got.Entered
		if got != c.want || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestRestoringKeepsAGamesHigherScore(t *testing.T) {
	for _, scores := range [][2]int{{5, 9}, {9, 5}} {
		ours, theirs := emptyStore(t), emptyStore(t)
		must(t, ours.KeepResult("game", store.Finish{Score: scores[0]}))
		must(t, theirs.KeepResult("game", store.Finish{Score: scores[1]}))
		restore(t, ours, backupOf(t, theirs))
		if got, err := ours.Results(); !slices.Equal(got, []store.Finish{{Score: 9}}) || err != nil {
			t.Errorf("%v gives %v, %v", scores, got, err)
		}
	}
}

type noRoomForResults struct{ store.Drive }

func (d noRoomForResults) Write(name string, data []byte) error {
	if name == "results.json" {
		return syscall.ENOSPC
	}
	return d.Drive.Write(name, data)
}

func TestANoticeDoesNotHideThatRestoringFailed(t *testing.T) {
	from, _ := format1(t)
	backup, err := store.DecodeBackup(backupOf(t, from))
	must(t, err)
	drive := store.Folder(t.TempDir())
	overwrite(t, drive, "records.json", "junk")
	if err := store.New(noRoomForResults{drive}).Restore(backup); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
}
