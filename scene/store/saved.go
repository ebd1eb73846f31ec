package store

import (
	"encoding/json"
	"strings"
	"time"

	"latchkey/world"
)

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
