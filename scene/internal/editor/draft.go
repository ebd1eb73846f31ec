// Package editor is an author's houses and the edits made to them, free of any page.
package editor

import (
	"slices"
	"time"

	"latchkey/scene/store"
	"latchkey/world/load"
)

// Draft is one of the author's houses, open in one sitting. Opening it writes nothing.
type Draft struct {
	store   *store.Store
	version store.Version // as last read or written
	began   time.Time     // when this sitting added that version; zero if another did
}

// Create adds a house to the author's own, under a name that no other has. The
// draft can be used even if there is an error.
func Create(s *store.Store, file, text string) (*Draft, error) {
	d := &Draft{store: s}
	return d, d.add(store.Version{Draft: store.NewDraftID(), File: freeName(s, file), Text: text})
}

// Open returns one of the author's houses, if there is one with that ID.
func Open(s *store.Store, id load.ID) (d *Draft, found bool) {
	version, found := s.Draft(id)
	return &Draft{store: s, version: version}, found
}

// OpenCopy returns a draft of a text. To keep copies few, it is one that has that text already, or else
// one that has any of the spare texts, which it then loses. The draft can be used even if there is an error.
func OpenCopy(s *store.Store, file, text string, spare ...string) (*Draft, error) {
	drafts := slices.DeleteFunc(s.Drafts(), func(v store.Version) bool { return v.Deleted })
	if at := slices.IndexFunc(drafts, func(v store.Version) bool { return v.Text == text }); at >= 0 {
		return &Draft{store: s, version: drafts[at]}, nil
	}
	if at := slices.IndexFunc(drafts, func(v store.Version) bool { return slices.Contains(spare, v.Text) }); at >= 0 {
		d := &Draft{store: s, version: drafts[at]}
		return d, d.Revert(store.Version{Text: text})
	}
	return Create(s, file, text)
}

// ID returns the ID under which the draft's games are kept.
func (d *Draft) ID() load.ID { return d.version.Draft }

// File returns the draft's name.
func (d *Draft) File() string { return d.version.File }

// Text returns the draft's text.
func (d *Draft) Text() string { return d.version.Text }

// Refresh takes up what other sittings have written, and reports whether the text or the name has changed.
func (d *Draft) Refresh() bool {
	newest, found := d.store.Draft(d.ID())
	if !found || newest.Text == d.Text() && newest.File == d.File() {
		return false
	}
	d.version, d.began = newest, time.Time{}
	return true
}

// Write keeps an edit. If another sitting has changed the text meanwhile, this
// one goes on as a copy with an ID and a name of its own, and so both are kept.
func (d *Draft) Write(text string) error {
	const longestVersion = 5 * time.Minute
	next := d.version
	next.Text, next.Deleted = text, false
	newest, found := d.newest()
	if found && newest.Text != d.Text() {
		next.Draft, next.File = store.NewDraftID(), freeName(d.store, d.File())
		return d.add(next)
	}
	if newest.ID != d.version.ID || time.Since(d.began) > longestVersion || erasesMuch(d.Text(), text) {
		return d.add(next)
	}
	var err error
	d.version, err = d.store.KeepVersion(next)
	return err
}

// newest spares each keystroke the reading back of a version that only this sitting writes.
func (d *Draft) newest() (v store.Version, found bool) {
	if !d.began.IsZero() && d.store.IsNewest(d.version) {
		return d.version, true
	}
	return d.store.Draft(d.ID())
}

// Revert makes an earlier text the newest. The one that it replaces stays among the versions.
func (d *Draft) Revert(to store.Version) error {
	d.Refresh()
	d.began = time.Time{}
	defer func() { d.began = time.Time{} }()
	return d.Write(to.Text)
}

// Rename gives the draft another name, or one like it if that is taken.
func (d *Draft) Rename(file string) error {
	d.Refresh()
	if fileName(file) == d.File() {
		return nil
	}
	next := d.version
	next.File = freeName(d.store, file)
	return d.add(next)
}

// SetDeleted deletes the draft, or brings it back with all its versions.
func (d *Draft) SetDeleted(deleted bool) error {
	d.Refresh()
	next := d.version
	if next.Deleted == deleted {
		return nil
	}
	next.Deleted = deleted
	if !deleted {
		next.File = freeName(d.store, d.File())
	}
	return d.add(next)
}

func (d *Draft) add(version store.Version) (err error) {
	isNewDraft := d.version.Draft == ""
	version.ID = ""
	d.version, err = d.store.KeepVersion(version)
	d.began = time.Now()
	if isNewDraft { // the text that it began with stays a version of its own
		d.began = time.Time{}
	}
	return err
}

// erasesMuch reports whether one edit removes more than a few words, or most of the text.
func erasesMuch(before, after string) bool {
	const fewWords = 20
	erased := len(spliceOf(before, after).removed)
	return erased > fewWords || 2*erased > len(before)
}
