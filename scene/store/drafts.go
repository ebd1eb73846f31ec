package store

import (
	"slices"
	"strings"
	"time"

	"latchkey/world/load"
)

// Version is one of an author's houses as it stood at some time. The newest is the draft's text.
type Version struct {
	header
	File    string    `json:"file"`
	Text    string    `json:"text"`
	Written time.Time `json:"written,omitzero"`
	Deleted bool      `json:"deleted,omitempty"`

	Draft load.ID   `json:"-"`
	ID    VersionID `json:"-"` // "" until it is kept
}

// VersionID names a version among those of every draft.
type VersionID string

const (
	versionsKept      = 20
	deletedDraftsKept = 10
)

// A store may have this file of bare text, which is the oldest version of the draft with this ID.
const firstDraftID, firstDraftFile = load.ID("draft"), "my.house"

// NewDraftID returns an ID that no other author's draft has.
func NewDraftID() load.ID { return firstDraftID + "_" + load.ID(randomID()) }

// IsDraft reports whether an ID is a draft's. A file's always has a hyphen in it.
func IsDraft(id load.ID) bool {
	return strings.HasPrefix(string(id), string(firstDraftID)) && !strings.Contains(string(id), "-")
}

func draftFolder(id load.ID) string { return "drafts/" + string(id) + "/" }

// versionNames returns the newest first.
func (s *Store) versionNames(id load.ID) []string {
	names := s.list(draftFolder(id) + "*.json")
	slices.Reverse(names)
	if id == firstDraftID {
		names = append(names, s.list(firstDraftFile)...)
	}
	return names
}

func (s *Store) readVersion(id load.ID, name string) (v Version, err error) {
	data, err := s.drive.Read(name)
	if name == firstDraftFile {
		v = Version{File: firstDraftFile, Text: string(data)}
	} else if err == nil {
		err = decode(data, &v)
	}
	v.Draft, v.ID = id, VersionID(name)
	return v, err
}

// Versions returns a draft's recent versions, the newest first.
func (s *Store) Versions(id load.ID) (versions []Version) {
	for _, name := range s.versionNames(id) {
		if v, err := s.readVersion(id, name); err == nil {
			versions = append(versions, v)
		}
	}
	return versions
}

func indexOfText(versions []Version, text string) int {
	return slices.IndexFunc(versions, func(v Version) bool { return v.Text == text })
}

// Draft returns a draft's newest version that can be read.
func (s *Store) Draft(id load.ID) (Version, bool) {
	for _, name := range s.versionNames(id) {
		if v, err := s.readVersion(id, name); err == nil {
			return v, true
		}
	}
	return Version{}, false
}

// DraftTrouble tells why a draft's newest version cannot be read, if that is so.
func (s *Store) DraftTrouble(id load.ID) error {
	names := s.versionNames(id)
	if len(names) == 0 {
		return nil
	}
	_, err := s.readVersion(id, names[0])
	if err == nil {
		return nil
	}
	if earlier, found := s.Draft(id); found {
		return &unreadableError{name: "The newest version of " + earlier.File, cause: err}
	}
	return &unreadableError{name: "The house in " + names[0], cause: err}
}

// AnyDraftTrouble is DraftTrouble for the first draft that has any, even one with no version left to list.
func (s *Store) AnyDraftTrouble() error {
	for _, id := range s.draftIDs() {
		if err := s.DraftTrouble(id); err != nil {
			return err
		}
	}
	return nil
}

// IsNewest reports whether no version of a draft has been added after one. It reads none of them.
func (s *Store) IsNewest(v Version) bool {
	names := s.versionNames(v.Draft)
	return len(names) > 0 && VersionID(names[0]) == v.ID
}

func (s *Store) draftIDs() []load.ID {
	ids := []load.ID{firstDraftID}
	for _, name := range s.list(draftFolder("*") + "*.json") {
		ids = append(ids, houseOf(name))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Drafts returns the newest version of each draft, deleted or not, the last written first.
func (s *Store) Drafts() (drafts []Version) {
	for _, id := range s.draftIDs() {
		if v, found := s.Draft(id); found {
			drafts = append(drafts, v)
		}
	}
	slices.SortStableFunc(drafts, func(a, b Version) int { return b.Written.Compare(a.Written) })
	return drafts
}

// KeepVersion writes a version, and returns it as written. One with no ID is added
// as the newest. One with an ID, which must be this sitting's own, is replaced.
func (s *Store) KeepVersion(v Version) (Version, error) {
	v.Written = time.Now().UTC()
	if v.ID != "" {
		return v, write(s, string(v.ID), v)
	}
	v, err := s.addVersion(v)
	if err != nil {
		return v, err
	}
	s.trim(s.readableNames(v.Draft), versionsKept)
	if v.Deleted {
		s.trimDeletedDrafts()
	}
	return v, nil
}

func (s *Store) addVersion(v Version) (Version, error) {
	v.Format = format
	v.ID = VersionID(s.nextName(draftFolder(v.Draft)) + ".json")
	return v, write(s, string(v.ID), v)
}

// readableNames returns the versions that may be trimmed. One that is damaged, or from a newer Latchkey, stays.
func (s *Store) readableNames(id load.ID) (names []string) {
	for _, v := range s.Versions(id) {
		names = append(names, string(v.ID))
	}
	return names
}

func (s *Store) trimDeletedDrafts() {
	deleted := slices.DeleteFunc(s.Drafts(), func(v Version) bool { return !v.Deleted })
	for _, draft := range deleted[min(len(deleted), deletedDraftsKept):] {
		for _, name := range slices.Backward(s.readableNames(draft.Draft)) {
			s.drive.RemoveUnclaimed(name)
		}
	}
}
