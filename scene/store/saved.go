package store

import (
	"encoding/json"
	"strings"
	"time"

	"latchkey/world"
	"latchkey/world/load"
)

// Saved is a game as it was kept.
type Saved struct {
	House  *load.House
	Game   *world.Game
	Played time.Duration
	Result ResultID // of the game's result, if it has ever ended
}

type saveFile struct {
	header
	House struct {
		ID   load.ID `json:"id"`
		File string  `json:"file"`
		Text string  `json:"text"`
	} `json:"house"`
	Seconds int64          `json:"seconds"`
	Game    world.Snapshot `json:"game"`
	Result  ResultID       `json:"result,omitempty"`
	Written time.Time      `json:"written,omitzero"`
	Left    bool           `json:"left,omitempty"` // the player went on to another game of the house
}

func (s Saved) file() saveFile {
	file := saveFile{header: header{format}, Seconds: int64(s.Played / time.Second), Game: s.Game.Snapshot(), Result: s.Result}
	file.House.ID = s.House.ID
	file.House.File = s.House.File
	file.House.Text = s.House.Text()
	return file
}

// Encode returns a save's file, which is the same on every platform.
func (s Saved) Encode() ([]byte, error) { return encode(s.file()) }

func encode[T any](document T) ([]byte, error) {
	data, err := json.Marshal(document)
	return append(data, '\n'), err
}

func write[T any](s *Store, name string, document T) error {
	data, err := encode(document)
	if err != nil {
		return err
	}
	return s.drive.Write(name, data)
}

// DecodeSave reads a save's file. If it is of the known house, which may be
// nil, that is not laid out again.
func DecodeSave(data []byte, known *load.House) (Saved, error) {
	var file saveFile
	if err := decode(data, &file); err != nil {
		return Saved{}, err
	}
	loaded, err := file.house(known)
	if err != nil {
		return Saved{}, err
	}
	game, err := world.Restore(loaded, file.Game)
	return Saved{loaded, game, time.Duration(max(file.Seconds, 0)) * time.Second, file.Result}, err
}

func (f saveFile) house(known *load.House) (*load.House, error) {
	if known != nil && known.Text() == f.House.Text {
		return known, nil
	}
	id := f.House.ID
	if !id.Valid() {
		id = load.IDFor(f.House.File, f.House.Text)
	}
	return load.Read(id, f.House.File, strings.NewReader(f.House.Text))
}

func (s *Store) readSave(name string, known *load.House) (saved Saved, err error) {
	err = s.read(name, func(data []byte) (err error) {
		saved, err = DecodeSave(data, known)
		return err
	})
	return saved, err
}

// peek reads a save without judging it, so nothing is set aside.
func (s *Store) peek(name string) (file saveFile, ok bool) {
	data, err := s.drive.Read(name)
	ok = err == nil && decode(data, &file) == nil
	return file, ok
}

// savesFolder returns the start of the names of a house's games. With "*" it matches every house's.
func savesFolder(id load.ID) string { return "saves/" + string(id) + "/" }
