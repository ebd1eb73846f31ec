//go:build !js

package store_test

import (
	"errors"
	"strings"
	"syscall"
	"testing"

	"latchkey/scene/store"
)

func TestAnUnreadableSaveIsNamedAndKeptAside(t *testing.T) {
	saved := fixtureGame(t)
	_, drive := format1(t)
	good := contents(t, drive, quickSave)
	for name, test := range map[string]struct{ text, keptAs string }{
		"empty":        {"", "damaged-1"},
		"cut short":    {good[:len(good)/2], "damaged-1"},
		"no format":    {"{}", "damaged-1"},
		"no house":     {`{"format":1}`, "damaged-1"},
		"unknown room": {strings.Replace(good, `"room":"Study"`, `"room":"Moon"`, 1), "damaged-1"},
		"newer":        {strings.Replace(good, `"format":1`, `"format":2`, 1), "newer-1"},
	} {
		for action, touch := range map[string]func(*store.Store) error{
			"load": func(s *store.Store) error { _, err := s.Load(saved.House, "quick"); return err },
			"save": func(s *store.Store) error { return s.Save("quick", saved) },
		} {
			t.Run(name+"/"+action, func(t *testing.T) {
				s, drive := format1(t)
				overwrite(t, drive, quickSave, test.text)
				err, keptAs := touch(s), "saves/fixture/save-quick."+test.keptAs
				if !store.KeptAside(err) || !strings.HasPrefix(err.Error(), quickSave) || !strings.HasSuffix(err.Error(), keptAs) {
					t.Errorf("got %v, want both names", err)
				}
				if got := contents(t, drive, keptAs); got != test.text {
					t.Errorf("it was kept as %q", got)
				}
				if _, err := s.Load(saved.House, "quick"); (err == nil) != (action == "save") {
					t.Errorf("loading it afterwards gives %v", err)
				}
			})
		}
	}
}

func TestWhatIsKeptAsideIsNotOverwrittenByTheNext(t *testing.T) {
	s, drive := format1(t)
	for _, text := range []string{"first", "second"} {
		overwrite(t, drive, "settings.json", text)
		if settings, err := s.Settings(); !store.KeptAside(err) || settings.TextSize != 100 {
			t.Errorf("got %+v, %v; want the defaults and a notice", settings, err)
		}
	}
	if one, two := contents(t, drive, "settings.damaged-1"), contents(t, drive, "settings.damaged-2"); one != "first" || two != "second" {
		t.Errorf("kept %q and %q", one, two)
	}
}

func TestAnAutosaveThatCannotBeUsedIsKeptAsideAndHidesNoOther(t *testing.T) {
	const newer = `{"format":2}`
	s, drive := format1(t)
	autosave := s.NewAutosave()
	defer autosave.Close()
	must(t, autosave.Keep(fixtureGame(t)))
	overwrite(t, drive, "saves/fixture/autosave.json", newer)
	games, err := s.EarlierGames("fixture")
	if len(games) != 1 || !store.KeptAside(err) || contents(t, drive, "saves/fixture/autosave.newer-1") != newer {
		t.Errorf("got %v, %v", games, err)
	}
}

type fullDrive struct{ store.Drive }

func (fullDrive) Write(string, []byte) error { return syscall.ENOSPC }

type cannotRename struct{ store.Drive }

func (cannotRename) Rename(string, string) error { return syscall.EACCES }

func TestASaveThatCannotBeMovedAsideIsLeftAlone(t *testing.T) {
	_, drive := format1(t)
	overwrite(t, drive, quickSave, "junk")
	err := store.New(cannotRename{drive}).Save("quick", fixtureGame(t))
	if err == nil || store.KeptAside(err) || contents(t, drive, quickSave) != "junk" {
		t.Errorf("got %v, and the file is %q", err, contents(t, drive, quickSave))
	}
}

func TestAFailedSaveStillSaysWhereTheOldOneWent(t *testing.T) {
	_, drive := format1(t)
	overwrite(t, drive, quickSave, "junk")
	err := store.New(fullDrive{drive}).Save("quick", fixtureGame(t))
	if !errors.Is(err, syscall.ENOSPC) || store.KeptAside(err) || !strings.Contains(err.Error(), "save-quick.damaged-1") {
		t.Errorf("got %v", err)
	}
}

func TestADraftWhoseNewestVersionCannotBeReadIsNamed(t *testing.T) {
	for cause, content := range map[string]string{"cut short": `{"format":1,"te`, "newer Latchkey": `{"format":2}`} {
		const name = "drafts/draft_a/0000009-x.json"
		for earlier, knownAs := range []string{name, "my.house"} {
			drive := store.Folder(t.TempDir())
			s := store.New(drive)
			for range earlier {
				_, err := s.KeepVersion(store.Version{Draft: "draft_a", File: "my.house", Text: "room Hall"})
				must(t, err)
			}
			must(t, s.AnyDraftTrouble())
			overwrite(t, drive, name, content)
			backup, leftOut := s.Backup()
			for _, err := range []error{s.DraftTrouble("draft_a"), s.AnyDraftTrouble(), leftOut} {
				if err == nil || !strings.Contains(err.Error(), knownAs) || !strings.Contains(err.Error(), cause) {
					t.Errorf("%s, after %d versions: it says %v", cause, earlier, err)
				}
			}
			if len(s.Drafts()) != earlier || strings.Count(string(backup), "room Hall") != earlier {
				t.Errorf("%s, after %d versions: the drafts are %v, and the backup is %s", cause, earlier, s.Drafts(), backup)
			}
		}
	}
}

func TestAVersionThatCannotBeReadIsNeverTrimmed(t *testing.T) {
	const name, newer = "drafts/draft_a/0000001-x.json", `{"format":2,"text":"room Moon"}`
	drive := store.Folder(t.TempDir())
	overwrite(t, drive, name, newer)
	s := store.New(drive)
	for range 22 {
		_, err := s.KeepVersion(store.Version{Draft: "draft_a", Text: "room Hall"})
		must(t, err)
	}
	if got := len(s.Versions("draft_a")); got != 20 || contents(t, drive, name) != newer {
		t.Errorf("there are %d versions, and %q", got, contents(t, drive, name))
	}
}
