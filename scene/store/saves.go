package store

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"latchkey/world/house"
)

// Slot is the name of a save. The empty one is a house's autosave.
type Slot string

// Autosave is the slot that is written as the game goes.
const Autosave Slot = ""

// errBadName is the error for a name that could not be a file's.
var errBadName = errors.New("a save's name is up to 40 letters, digits, spaces and hyphens")

// SlotNamed checks a name that a player gave.
func SlotNamed(name string) (Slot, error) {
	slot := safeName(name)
	if name == "" || slot != strings.ToLower(strings.ReplaceAll(name, " ", "_")) {
		return "", errBadName
	}
	return Slot(slot), nil
}

func (s Slot) String() string { return strings.ReplaceAll(string(s), "_", " ") }

const slotPrefix = "save-" // Windows has no file called con or nul

func savePath(id HouseID, slot Slot) string {
	if slot == Autosave {
		return path.Join("saves", string(id), "autosave.json")
	}
	return path.Join("saves", string(id), slotPrefix+string(slot)+".json")
}

// Save keeps a game in a slot of its house.
func (s *Store) Save(slot Slot, saved Saved) error {
	data, err := saved.Encode()
	if err != nil {
		return err
	}
	return s.write(savePath(saved.Home.ID, slot), data, func(old []byte) error {
		_, err := DecodeSave(old, saved.Home)
		return err
	})
}

// Load reads a slot of a house. A name that the house lacks is looked for among
// the other houses, so that moving a file does not lose its saves.
func (s *Store) Load(id HouseID, slot Slot, known *Home) (saved Saved, err error) {
	use := func(data []byte) (err error) {
		saved, err = DecodeSave(data, known)
		return err
	}
	err = s.read(savePath(id, slot), use)
	if errors.Is(err, fs.ErrNotExist) && slot != Autosave {
		if other, found := s.elsewhere(slot, known); found {
			err = s.read(other, use)
		}
	}
	return saved, err
}

// elsewhere finds a slot among all houses, and prefers a save of the known house's text.
func (s *Store) elsewhere(slot Slot, known *Home) (name string, found bool) {
	names, _ := s.drive.List(savePath("*", slot)) // what cannot be listed cannot be loaded either
	for _, name := range names {
		if file, ok := s.peek(name); ok && known != nil && file.House.Text == known.Plan.House.Text {
			return name, true
		}
	}
	if len(names) == 0 {
		return "", false
	}
	return names[0], true
}

// peek reads a save without judging it, so nothing is set aside.
func (s *Store) peek(name string) (file saveFile, ok bool) {
	data, err := s.drive.Read(name)
	ok = err == nil && decode(data, &file) == nil
	return file, ok
}

// Resumable returns a house's autosave, if there is one and it is of the same text.
func (s *Store) Resumable(home *Home) (saved Saved, found bool, err error) {
	saved, err = s.Load(home.ID, Autosave, home)
	if errors.Is(err, fs.ErrNotExist) {
		return saved, false, nil
	}
	return saved, err == nil && saved.Home == home, err
}

// DropAutosave removes a house's autosave, if it is one that was read or written whole.
func (s *Store) DropAutosave(id HouseID) error {
	name := savePath(id, Autosave)
	if !s.isSound(name) {
		return nil
	}
	delete(s.sound, name)
	return s.drive.Remove(name)
}

// Summary is enough of a save to choose it by. Its Room is empty if it cannot be read.
type Summary struct {
	Slot  Slot
	Room  house.Name
	Moves int
}

// Slots lists a house's named saves.
func (s *Store) Slots(id HouseID) (summaries []Summary) {
	names, _ := s.drive.List(savePath(id, "*")) // what cannot be listed cannot be loaded either
	for _, name := range names {
		summary := Summary{Slot: Slot(strings.TrimPrefix(stem(name), slotPrefix))}
		if file, ok := s.peek(name); ok {
			summary.Room, summary.Moves = house.Name(house.Printable(string(file.Game.Room))), file.Game.Moves
		}
		summaries = append(summaries, summary)
	}
	return summaries
}
