// Package store keeps what outlasts a run: games, drafts, records, results and settings.
//
// Several sittings, such as processes or tabs, may share a store, and none can
// undo another's work. A game in progress or a version of a draft is a document
// that only one sitting writes. The documents that all of them write are merged
// under a lock.
//
// Each is JSON with a format number. One that is damaged, or from a newer
// Latchkey, is moved aside under another name and never overwritten.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
)

// Store reads and writes documents on a drive.
type Store struct{ drive Drive }

// New returns a store on a drive.
func New(drive Drive) *Store { return &Store{drive} }

// format is the version of every document that this Latchkey writes.
const format = 1

type header struct {
	Format int `json:"format"`
}

// read passes a document's bytes to use, and sets the document aside if that fails.
func (s *Store) read(name string, use func([]byte) error) error {
	data, err := s.drive.Read(name)
	if err != nil {
		return err
	}
	if err := use(data); err != nil {
		return &unreadableError{name, s.setAside(name, err), err}
	}
	return nil
}

// readOver decodes a document over its defaults, which stand if there is none or it is unusable.
func readOver[T any](s *Store, name string, defaults T) (T, error) {
	document := defaults
	err := s.read(name, func(data []byte) error { return decode(data, &document) })
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return defaults, nil
	case err != nil:
		return defaults, err
	}
	return document, nil
}

// list returns nothing for a drive that cannot be listed, since it could not be read either.
func (s *Store) list(pattern string) []string {
	names, _ := s.drive.List(pattern)
	return names
}

// update changes a shared document as it now stands. The change must come to
// the same if it is made twice. The error may be one that is only KeptAside.
func update[T any](s *Store, name string, read func() (T, error), change func(*T)) error {
	return s.drive.Locked(func() error {
		document, notice := read()
		if notice != nil && !KeptAside(notice) {
			return notice
		}
		change(&document)
		data, err := json.MarshalIndent(document, "", "  ")
		if err != nil {
			return err
		}
		data = append(data, '\n')
		if old, _ := s.drive.Read(name); bytes.Equal(old, data) {
			return notice
		}
		return afterNotice(notice, s.drive.Write(name, data))
	})
}

// afterNotice returns what came of a write, with any notice that an old document was moved out of its way.
func afterNotice(notice, err error) error {
	switch {
	case err == nil:
		return notice
	case notice == nil:
		return err
	}
	return fmt.Errorf("%w. %s", err, notice.Error()) // not wrapped, or KeptAside would call this a success
}
