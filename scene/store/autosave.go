package store

import (
	"bytes"
	"errors"
	"io/fs"
	"time"

	"latchkey/world/load"
)

// gamesKept is how many of a house's games in progress are kept, and how many of its replaced saves.
const gamesKept = 10

const autosavePrefix = "autosave"

// Autosave is the document of one game in progress, which only the sitting that is playing it writes.
type Autosave struct {
	store   *Store
	name    string // "" until it is first kept
	release func()
	after   time.Time // when the house's other games were last written, in case the clock is behind them
}

// NewAutosave returns an autosave that holds nothing yet.
func (s *Store) NewAutosave() *Autosave { return &Autosave{store: s} }

// Keep writes the game as it now stands.
func (a *Autosave) Keep(saved Saved) error {
	file := saved.file()
	if a.name != "" {
		return a.write(file)
	}
	id := saved.House.ID
	others, _ := a.store.autosaves(id) // opening the house has told of any damage
	if len(others) > 0 {
		a.after = others[0].Written
	}
	a.name = a.store.nextName(savesFolder(id)+autosavePrefix+"-") + ".json"
	a.release = a.store.drive.Claim(a.name)
	if err := a.write(file); err != nil {
		return err
	}
	a.tidy(file, others)
	return nil
}

func (a *Autosave) write(file saveFile) error {
	file.Written = time.Now().UTC()
	if !file.Written.After(a.after) {
		file.Written = a.after.Add(time.Nanosecond)
	}
	return write(a.store, a.name, file)
}

// tidy makes room for a new autosave. It takes the place of any that it merely
// continues, so that playing one game on many days pushes no other game out.
func (a *Autosave) tidy(file saveFile, others []storedGame) {
	distinct := []string{a.name}
	for _, other := range others {
		if sameGame(file, other.saveFile) {
			a.store.drive.RemoveUnclaimed(other.name)
		} else {
			distinct = append(distinct, other.name)
		}
	}
	a.store.trim(distinct, gamesKept)
}

func sameGame(a, b saveFile) bool {
	one, _ := encode(a.Game) // a snapshot is plain data
	other, _ := encode(b.Game)
	return a.House.Text == b.House.Text && bytes.Equal(one, other)
}

// Drop removes the autosave of a game that has nothing to continue.
func (a *Autosave) Drop() error {
	if a.name == "" {
		return nil
	}
	defer a.Close()
	if err := a.store.drive.Remove(a.name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Leave is Close for a game that the player has given up for another in the same
// house. It stays among the earlier games, but is no longer the one to resume.
func (a *Autosave) Leave() {
	if file, ok := a.store.peek(a.name); ok {
		file.Left = true
		_ = write(a.store, a.name, file) // or else it is offered once too often
	}
	a.Close()
}

// Close ends the writing of this document. A later Keep begins another.
func (a *Autosave) Close() {
	if a.name != "" {
		a.release()
	}
	*a = Autosave{store: a.store}
}

// Is reports whether a summary is of this autosave.
func (a *Autosave) Is(game Summary) bool { return a.name == game.name }

func autosavePattern(id load.ID) string { return savesFolder(id) + autosavePrefix + "*.json" }
