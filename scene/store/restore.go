package store

import (
	"maps"
	"path"
	"slices"
	"strings"

	"latchkey/world/load"
)

// Restore adds to the store whatever a backup has that it lacks, and replaces nothing.
func (s *Store) Restore(b *Backup) error {
	var trouble error
	for _, id := range slices.Sorted(maps.Keys(b.Drafts)) {
		trouble = worst(trouble, s.restoreDraft(id, b.Drafts[id]))
	}
	for _, name := range slices.Sorted(maps.Keys(b.Games)) {
		trouble = worst(trouble, s.restoreGame(name, b.Games[name]))
	}
	if len(s.list(settingsName)) == 0 {
		defaults, _ := s.Settings() // there is no file to go wrong
		trouble = worst(trouble, s.ChangeSettings(defaults, b.Settings))
	}
	return worst(trouble,
		update(s, recordsName, s.Records, func(records *Records) { records.merge(b.Records) }),
		update(s, resultsName, s.readResults, func(results *resultsFile) { results.merge(b.Results) }),
	)
}

// restoreDraft brings a draft up to date, or puts the backup's beside it if the two have
// gone separate ways. They have if only one is deleted, so that a backup deletes no house.
func (s *Store) restoreDraft(id load.ID, theirs []Version) error {
	ours := s.Versions(id)
	if len(theirs) == 0 || len(ours) > 0 && s.hasVersion(ours, theirs[0]) {
		return nil
	}
	if len(ours) > 0 {
		if at := indexOfText(theirs, ours[0].Text); at > 0 && ours[0].Deleted == theirs[0].Deleted {
			theirs = theirs[:at]
		} else {
			id = NewDraftID()
		}
	}
	var trouble error
	for _, v := range slices.Backward(theirs) {
		v.Draft = id
		_, err := s.addVersion(v)
		trouble = worst(trouble, err)
	}
	return trouble
}

// hasVersion reports whether a text is among a draft's versions, or is the newest of any
// draft. A deleted draft will be purged, so it is no copy of a version that is not deleted.
func (s *Store) hasVersion(draft []Version, v Version) bool {
	counts := func(newest Version) bool { return v.Deleted || !newest.Deleted }
	return counts(draft[0]) && indexOfText(draft, v.Text) >= 0 ||
		slices.ContainsFunc(s.Drafts(), func(newest Version) bool { return counts(newest) && newest.Text == v.Text })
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
