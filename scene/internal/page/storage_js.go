package page

import (
	"syscall/js"
	"time"

	"latchkey/scene/internal/page/dom"
	"latchkey/scene/store"
)

// storage is how safe the browser's storage is, and the way to keep a copy of it.
type storage struct {
	app        App
	store      *store.Store
	persistent bool // the browser has promised not to clear it
	unkept     bool // it has refused a draft, which has not been downloaded since
}

func newStorage(app App, kept *store.Store) *storage {
	s := &storage{app: app, store: kept}
	dom.ByID("storage-download").OnClick(s.downloadEverything)
	dom.ByID("storage-dismiss").OnClick(func() { dom.ByID("storage-note").Show(false) })
	dom.Window().On("beforeunload", func(event js.Value) {
		if s.unkept {
			dom.Consume(event)
		}
	})
	if kept.HasEarlierGames() { // some browsers put the question to the player, so it waits until there is something to lose
		go s.askToPersist()
	}
	return s
}

func (s *storage) askToPersist() { s.persistent = dom.PersistStorage() }

// secureDrafts tells the author, once, if the browser will not promise to keep them.
func (s *storage) secureDrafts() {
	go func() {
		s.askToPersist()
		if !s.persistent && !s.app.State().Settings.StorageWarned {
			dom.ByID("storage-note").Show(true)
			s.app.ChangeSettings(func(settings *store.Settings) { settings.StorageWarned = true })
		}
	}()
}

func (s *storage) downloadEverything() {
	s.app.Flush()
	data, err := s.store.Backup()
	dom.Download("latchkey-"+time.Now().Format(time.DateOnly)+".json", data)
	s.unkept = false
	s.app.Complain("Something was left out", err)
}
