package store

import (
	"errors"

	"latchkey/world/load"
)

// Backup is all that a store holds, as one file.
type Backup struct {
	header
	Drafts   map[load.ID][]Version `json:"drafts"` // each one's newest first
	Games    map[string]saveFile   `json:"games"`  // by their documents' names
	Records  Records               `json:"records"`
	Results  resultsFile           `json:"results"`
	Settings Settings              `json:"settings"`
}

// Backup returns the store as one file. The error may be one that is only KeptAside.
func (s *Store) Backup() ([]byte, error) {
	b := Backup{header: header{format}, Drafts: map[load.ID][]Version{}, Games: map[string]saveFile{}}
	for _, draft := range s.Drafts() {
		b.Drafts[draft.Draft] = s.Versions(draft.Draft)
	}
	games, gamesErr := s.readGames(savesFolder(AllHouses) + "*.json")
	for _, game := range games {
		b.Games[game.name] = game.saveFile
	}
	var recordsErr, resultsErr, settingsErr error
	b.Records, recordsErr = s.Records()
	b.Results, resultsErr = s.readResults()
	b.Settings, settingsErr = s.Settings()
	data, err := encode(b)
	return data, worst(err, s.AnyDraftTrouble(), gamesErr, recordsErr, resultsErr, settingsErr)
}

// IsBackup reports whether some JSON is a backup, and not a save.
func IsBackup(data []byte) bool {
	var outline struct{ Drafts *struct{} }
	return unmarshal(data, &outline) == nil && outline.Drafts != nil
}

// DecodeBackup reads a backup's file.
func DecodeBackup(data []byte) (*Backup, error) {
	var b Backup
	if err := decode(data, &b); err != nil {
		return nil, err
	}
	errBadName := errors.New("it names a house or a save that cannot be")
	for id := range b.Drafts {
		if !id.Valid() || !IsDraft(id) {
			return nil, errBadName
		}
	}
	for name := range b.Games {
		if slot := slotOf(name); !houseOf(name).Valid() || slot != "" && !slotName.MatchString(string(slot)) {
			return nil, errBadName
		}
	}
	return &b, nil
}
