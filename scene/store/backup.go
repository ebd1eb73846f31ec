package store

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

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
	return data, cmp.Or(err, gamesErr, recordsErr, resultsErr, settingsErr)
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

// Restore adds to the store whatever a backup has that it lacks, and replaces nothing.
func (s *Store) Restore(b *Backup) error {
	var trouble error
	for id, versions := range b.Drafts {
		trouble = cmp.Or(trouble, s.restoreDraft(id, versions))
	}
	for _, name := range slices.Sorted(maps.Keys(b.Games)) {
		trouble = cmp.Or(trouble, s.restoreGame(name, b.Games[name]))
	}
	if len(s.list(settingsName)) == 0 {
		defaults, _ := s.Settings() // there is no file to go wrong
		trouble = cmp.Or(trouble, s.ChangeSettings(defaults, b.Settings))
	}
	return cmp.Or(trouble,
		update(s, recordsName, s.Records, func(records *Records) { records.merge(b.Records) }),
		update(s, resultsName, s.readResults, func(results *resultsFile) { results.merge(b.Results) }),
	)
}

// restoreDraft brings a draft up to date, or puts the backup's beside it if the two have gone separate ways.
func (s *Store) restoreDraft(id load.ID, theirs []Version) error {
	if len(theirs) == 0 {
		return nil
	}
	if ours := s.Versions(id); len(ours) > 0 {
		if indexOfText(ours, theirs[0].Text) >= 0 || indexOfText(s.Drafts(), theirs[0].Text) >= 0 {
			return nil
		}
		if at := indexOfText(theirs, ours[0].Text); at >= 0 {
			theirs = theirs[:at]
		} else {
			id = NewDraftID()
		}
	}
	var trouble error
	for _, v := range slices.Backward(theirs) {
		v.Draft = id
		_, err := s.addVersion(v)
		trouble = cmp.Or(trouble, err)
	}
	return trouble
}

func indexOfText(versions []Version, text string) int {
	return slices.IndexFunc(versions, func(v Version) bool { return v.Text == text })
}

// restoreGame puts a save whose slot is taken among the replaced ones.
func (s *Store) restoreGame(name string, file saveFile) error {
	id, slot := houseOf(name), slotOf(name)
	ours, _ := s.readGames(savesFolder(id) + "*.json") // what is damaged is no copy of it
	isCopy := func(game storedGame) bool { return slotOf(game.name) == slot && sameGame(game.saveFile, file) }
	switch {
	case slices.ContainsFunc(ours, isCopy):
		return nil
	case slot == "":
		name = s.nextName(savesFolder(id)+autosavePrefix+"-") + ".json"
	case strings.HasPrefix(path.Base(name), slotPrefix) && len(s.list(slotPath(id, slot))) == 0:
		name = slotPath(id, slot)
	default:
		name = s.replacedName(id, slot)
	}
	return write(s, name, file)
}
