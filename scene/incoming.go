package scene

import (
	"io/fs"

	"latchkey/render/prose"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/store"
)

// receive takes the first of some files that were dropped on the window. Reading
// them blocks in a browser, and a large house takes a while, so it goes on beside the game.
func (a *app) receive(files fs.FS) {
	go func() { a.incoming <- incoming.ReadFirst(files) }()
}

func (a *app) openIncoming() {
	select {
	case file := <-a.incoming:
		a.openFile(file)
	default:
	}
}

// followRevisions takes up any new version of the watched house.
func (a *app) followRevisions() {
	select {
	case r := <-a.Revisions:
		if r.House != nil {
			a.House = r.House
		}
		if a.isPlaying(a.edited) {
			a.playing.session.Revise(r)
		}
	default:
	}
}

func (a *app) openFile(file incoming.File) {
	switch {
	case file.Err != nil:
		a.complain("That cannot be opened", file.Err)
	case file.Series != nil:
		a.push(a.levelsDialog(file.Series))
	case file.Backup != nil:
		a.restore(file.Backup)
	case file.Saved != nil:
		a.Store.IdentifySave(*file.Saved)
		a.continueSaved(*file.Saved)
	default:
		a.leaveHouse() // so that the game in hand is stored, if this is an edit of its house
		a.Store.IdentifyFile(file.House)
		if a.House == nil || a.House.ID == file.House.ID {
			a.House = file.House
		}
		if file.Published {
			a.open(file.House)
		} else {
			a.openAndJudge(file.House)
		}
	}
}

func (a *app) restore(backup *store.Backup) {
	a.leaveHouse()
	err := a.Store.Restore(backup)
	a.settings, _ = a.Store.Settings() // Restore has met any trouble
	a.keptSettings = a.settings
	a.applySettings()
	a.toTitle()
	if err != nil {
		a.complain("Not all of it could be kept", err)
		return
	}
	a.tell("Everything is back", "The file's "+prose.Count(len(backup.Drafts), "draft")+" and "+prose.Count(len(backup.Games), "game")+" are here, beside what you had. Nothing was replaced.")
}
