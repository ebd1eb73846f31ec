//go:build !js

package store_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"latchkey/scene/store"
	"latchkey/world/load"
)

func restore(t *testing.T, into *store.Store, file []byte) {
	t.Helper()
	if !store.IsBackup(file) {
		t.Fatal("it is not known for a backup")
	}
	backup, err := store.DecodeBackup(file)
	must(t, err)
	must(t, into.Restore(backup))
}

func backupOf(t *testing.T, s *store.Store) []byte {
	t.Helper()
	file, err := s.Backup()
	must(t, err)
	return file
}

// holdings is what a player or an author can see of a store.
type holdings struct {
	Drafts   map[load.ID][]string
	Games    []store.Summary
	Records  store.Records
	Results  []store.Finish
	Settings store.Settings
}

func holdingsOf(s *store.Store) holdings {
	h := holdings{Drafts: map[load.ID][]string{}}
	for _, draft := range s.Drafts() {
		for _, v := range s.Versions(draft.Draft) {
			h.Drafts[v.Draft] = append(h.Drafts[v.Draft], v.File+": "+v.Text)
		}
	}
	h.Games, _ = s.EarlierGames(store.AllHouses)
	h.Games = append(h.Games, s.Slots(store.AllHouses)...)
	h.Records, _ = s.Records()
	h.Results, _ = s.Results()
	h.Settings, _ = s.Settings()
	return h
}

func TestABackupBringsEverythingBackOnce(t *testing.T) {
	for _, fixture := range []string{"format1", "format1-desktop", "format1-page", "format1-histories"} {
		from, _ := copyOf(t, fixture)
		into := store.New(store.Folder(t.TempDir()))
		for range 2 {
			restore(t, into, backupOf(t, from))
			diff := cmp.Diff(holdingsOf(from), holdingsOf(into), cmpopts.IgnoreUnexported(store.Summary{}, store.Records{}, store.Settings{}))
			if diff != "" {
				t.Errorf("%s (-kept +restored):\n%s", fixture, diff)
			}
		}
	}
}

func TestABackupOfFormat1Opens(t *testing.T) {
	into := store.New(store.Folder(t.TempDir()))
	restore(t, into, []byte(contents(t, store.Folder("testdata"), "format1-backup.json")))
	from, _ := copyOf(t, "format1-histories")
	got := holdingsOf(into)
	if diff := cmp.Diff(holdingsOf(from), got, cmpopts.IgnoreUnexported(store.Summary{}, store.Records{}, store.Settings{})); diff != "" {
		t.Errorf("(-kept +restored):\n%s", diff)
	}
	if len(got.Drafts) != 2 || len(got.Games) != 4 || len(got.Results) != 3 || !got.Settings.StorageWarned {
		t.Errorf("got %+v", got)
	}
}

func TestRestoringReplacesNothing(t *testing.T) {
	s, _ := copyOf(t, "format1-page")
	file := backupOf(t, s)
	ours := store.New(store.Folder(t.TempDir()))
	_, err := ours.KeepVersion(store.Version{Draft: "draft", File: "my.house", Text: "room Crypt"})
	must(t, err)
	game := fixtureGame(t)
	game.House.ID = "draft"
	must(t, ours.Save("quick", game))
	restore(t, ours, file)
	if draft, _ := ours.Draft("draft"); draft.Text != "room Crypt" || len(ours.Drafts()) != 2 {
		t.Errorf("the drafts are %+v", ours.Drafts())
	}
	if games, _ := ours.EarlierGames("draft"); len(games) != 2 || ours.Slots("draft")[0].Moves != game.Game.Moves() {
		t.Errorf("the earlier games are %+v, and the saves %+v", games, ours.Slots("draft"))
	}
}

func TestABackupCannotNameAFileOutsideTheStore(t *testing.T) {
	good := contents(t, store.Folder("testdata"), "format1-backup.json")
	for _, edit := range [][2]string{{`"draft_`, `"draft/../../`}, {`"saves/test/`, `"saves/te*st/`}, {`save-quick.json`, `save-..\\..\\x.json`}} {
		if _, err := store.DecodeBackup([]byte(strings.Replace(good, edit[0], edit[1], 1))); err == nil {
			t.Errorf("%s is accepted", edit[1])
		}
	}
	if store.IsBackup([]byte(contents(t, store.Folder("testdata/format1"), quickSave))) {
		t.Error("a save is taken for a backup")
	}
}

func TestWhatAFullDriveRefusesCanStillBeDownloaded(t *testing.T) {
	s := store.New(store.WithOverflow(fullDrive{store.Folder(t.TempDir())}))
	if _, err := s.KeepVersion(store.Version{Draft: store.NewDraftID(), Text: "room Crypt"}); err == nil {
		t.Error("the refusal is not reported")
	}
	if !strings.Contains(string(backupOf(t, s)), "room Crypt") {
		t.Error("the draft is not in the backup")
	}
}
