package scene

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/house"
	"latchkey/world/house/sokoban"
)

// arrival is a file from outside, once it has been read: a house, a saved game, levels or an error.
type arrival struct {
	store.Saved // its Game is nil for a house
	series      *session.Series
	err         error
}

// receive takes the first of some files that were dropped on the window. Reading
// them blocks in a browser, and a large house takes a while, so it goes on beside the game.
func (a *app) receive(files fs.FS) {
	go func() {
		entries, err := fs.ReadDir(files, ".")
		if err == nil && (len(entries) == 0 || entries[0].IsDir()) {
			err = errors.New("drop one house file, not a folder")
		}
		var file fs.File
		if err == nil {
			file, err = files.Open(entries[0].Name())
		}
		if err != nil {
			a.arrivals <- arrival{err: err}
			return
		}
		defer file.Close()
		a.arrivals <- readArrival(entries[0].Name(), file)
	}()
}

// readArrival reads a house or a save. A house that comes this way has no path, so its text tells it from others.
func readArrival(name string, file io.Reader) (got arrival) {
	const largestSave = 8 * house.MaxFileBytes
	data, err := io.ReadAll(io.LimitReader(file, largestSave))
	switch {
	case err != nil:
	case sokoban.IsCollection(name):
		got.series, err = session.ReadCollection(store.IDFor(name, string(data)), name, bytes.NewReader(data))
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		got.Saved, err = store.DecodeSave(data, nil)
	default:
		got.Home, err = store.ReadHome(store.IDFor(name, string(data)), name, bytes.NewReader(data))
	}
	if err != nil {
		got.err = fmt.Errorf("%s: %w", name, err)
	}
	return got
}

func (a *app) openArrivals() {
	select {
	case got := <-a.arrivals:
		switch {
		case got.err != nil:
			a.complain("That cannot be opened", got.err)
		case got.series != nil:
			a.push(a.levelsDialog(got.series))
		case got.Game != nil:
			a.leaveHouse()
			a.enter(continueGame(a, got.Saved))
		default:
			a.open(got.Home)
		}
	default:
	}
}
