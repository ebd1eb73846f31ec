package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"

	"latchkey/world"
	"latchkey/world/house"
)

// Slot is the name of a save. The empty one is a house's autosave.
type Slot string

// Autosave is the slot that is written as the game goes.
const Autosave Slot = ""

// ErrBadName is the error for a name that could not be a file's.
var ErrBadName = errors.New("a save's name is up to 40 letters, digits, spaces and hyphens")

// SlotNamed checks a name that a player gave.
func SlotNamed(name string) (Slot, error) {
	slot := safeName(name)
	if name == "" || slot != strings.ToLower(strings.ReplaceAll(name, " ", "_")) {
		return "", ErrBadName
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

// Saved is a game as it was kept.
type Saved struct {
	Home   *Home
	Game   *world.Game
	Played time.Duration
}

type saveFile struct {
	header
	House struct {
		ID   HouseID `json:"id"`
		File string  `json:"file"`
		Text string  `json:"text"`
	} `json:"house"`
	Seconds int64          `json:"seconds"`
	Game    world.Snapshot `json:"game"`
}

// Encode returns a save's file, which is the same on every platform.
func (s Saved) Encode() ([]byte, error) {
	file := saveFile{header: header{format}, Seconds: int64(s.Played / time.Second), Game: s.Game.Snapshot()}
	file.House.ID, file.House.File, file.House.Text = s.Home.ID, s.Home.File, s.Game.House.Text
	data, err := json.Marshal(file)
	return append(data, '\n'), err
}

// DecodeSave reads a save's file. If it is of the known house, which may be
// nil, that is not laid out again.
func DecodeSave(data []byte, known *Home) (Saved, error) {
	var file saveFile
	err := decode(data, &file)
	if err != nil {
		return Saved{}, err
	}
	home := known
	if known == nil || known.Plan.House.Text != file.House.Text {
		id := file.House.ID
		if id == "" || strings.ContainsFunc(string(id), func(r rune) bool { return safeName(string(r)) != string(r) }) {
			id = IDFor(file.House.File, file.House.Text)
		}
		if home, err = ReadHome(id, file.House.File, strings.NewReader(file.House.Text)); err != nil {
			return Saved{}, err
		}
	}
	game, err := world.Restore(home.Plan, file.Game)
	return Saved{home, game, time.Duration(max(file.Seconds, 0)) * time.Second}, err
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
		if others, _ := s.drive.List(savePath("*", slot)); len(others) > 0 {
			err = s.read(others[0], use)
		}
	}
	return saved, err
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
	if !s.sound[name] {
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
		var file saveFile
		if data, err := s.drive.Read(name); err == nil && decode(data, &file) == nil {
			summary.Room, summary.Moves = house.Name(house.Printable(string(file.Game.Room))), file.Game.Moves
		}
		summaries = append(summaries, summary)
	}
	return summaries
}
