package store

import (
	"strings"

	"latchkey/world/load"
)

// IdentifyFile gives a house that came with no path, such as a dropped file, the
// ID of an earlier version of itself, so that an edit does not part it from its games.
func (s *Store) IdentifyFile(loaded *load.House) {
	if len(s.list(savesFolder(loaded.ID)+"*.json")) > 0 {
		return
	}
	const checksum = "????????"
	for _, name := range s.list(savesFolder(load.ID(load.IDPrefix(loaded.File)+checksum)) + "*.json") {
		if file, ok := s.peek(name); ok && resembles(file.House.Text, loaded.Text()) {
			loaded.ID = houseOf(name)
			return
		}
	}
}

// IdentifySave parts a save that came from outside from the draft that it names, unless that is this author's.
func (s *Store) IdentifySave(saved Saved) {
	loaded := saved.House
	if !IsDraft(loaded.ID) {
		return
	}
	versions := s.Versions(loaded.ID)
	ours := len(versions) > 0
	if loaded.ID == firstDraftID { // every author's has this ID
		ours = indexOfText(versions, loaded.Text()) >= 0
	}
	if !ours {
		loaded.ID = load.IDFor(loaded.File, loaded.Text())
	}
}

// resembles reports whether two texts are a few edits apart: one statement, or a tenth of them.
func resembles(a, b string) bool {
	one, other := statements(a), statements(b)
	shared := 0
	for line := range one {
		if other[line] {
			shared++
		}
	}
	differing := max(len(one), len(other)) - shared
	return differing < shared && differing <= max(1, shared/10)
}

func statements(text string) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			lines[line] = true
		}
	}
	return lines
}
