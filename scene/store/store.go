// Package store keeps what outlasts a run: saved games, records and settings.
//
// Each is a JSON document with a format number. A document that is damaged, or
// from a newer Latchkey, is moved aside under another name and never overwritten.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// Drive is where documents live: a folder, or a browser's storage. Names are
// paths with forward slashes.
type Drive interface {
	// Read returns an error that is fs.ErrNotExist if there is no such document.
	Read(name string) ([]byte, error)
	// Write replaces a document whole or not at all.
	Write(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
	// List returns the names that match a pattern, as path.Match has them.
	List(pattern string) ([]string, error)
}

// Store reads and writes documents on a drive.
type Store struct {
	drive Drive
	sound map[string]bool // documents read or written whole in this run
}

// New returns a store on a drive.
func New(drive Drive) *Store {
	return &Store{drive, map[string]bool{}}
}

// format is the version of every document that this Latchkey writes.
const format = 1

type header struct {
	Format int `json:"format"`
}

var errNewer = errors.New("it is from a newer Latchkey")

// unreadableError tells of a document that could not be used, and where it now is.
type unreadableError struct {
	name, keptAs string
	cause        error
}

func (e *unreadableError) Error() string {
	cause := e.cause.Error()
	if !errors.Is(e.cause, errNewer) {
		cause = "it is damaged (" + cause + ")"
	}
	if e.keptAs == "" {
		return fmt.Sprintf("%s cannot be used: %s. It has been left as it is", e.name, cause)
	}
	return fmt.Sprintf("%s cannot be used: %s. It has been kept as %s", e.name, cause, e.keptAs)
}

func decode[T any](data []byte, document *T) error {
	var h header
	switch err := json.Unmarshal(data, &h); {
	case err != nil:
		return err
	case h.Format > format:
		return errNewer
	case h.Format < 1:
		return errors.New("it has no format number")
	}
	return json.Unmarshal(data, document)
}

// read passes a document's bytes to use, and sets the document aside if that fails.
func (s *Store) read(name string, use func([]byte) error) error {
	data, err := s.drive.Read(name)
	if err != nil {
		return err
	}
	if err := use(data); err != nil {
		delete(s.sound, name)
		return &unreadableError{name, s.setAside(name, err), err}
	}
	s.sound[name] = true
	return nil
}

func (s *Store) setAside(name string, cause error) (keptAs string) {
	label := ".damaged-"
	if errors.Is(cause, errNewer) {
		label = ".newer-"
	}
	for n := 1; ; n++ {
		keptAs = strings.TrimSuffix(name, ".json") + label + strconv.Itoa(n)
		switch _, err := s.drive.Read(keptAs); {
		case err == nil: // taken by an earlier one
		case errors.Is(err, fs.ErrNotExist) && s.drive.Rename(name, keptAs) == nil:
			return keptAs
		default:
			return ""
		}
	}
}

// write replaces a document, once check has found the old one sound or it has
// been set aside. In that case the error is an *unreadableError with a keptAs,
// and the new document has been written all the same.
func (s *Store) write(name string, data []byte, check func([]byte) error) error {
	var notice error
	if !s.isSound(name) {
		notice = s.read(name, check)
	}
	if errors.Is(notice, fs.ErrNotExist) {
		notice = nil
	} else if notice != nil && !KeptAside(notice) {
		return notice
	}
	if err := s.drive.Write(name, data); err != nil && notice != nil {
		return fmt.Errorf("%w. %s", err, notice.Error()) // not wrapped, or KeptAside would call this a success
	} else if err != nil {
		return err
	}
	s.sound[name] = true
	return notice
}

// isSound reports whether a document was whole when last used, and nothing has
// since damaged it or put a newer one in its place.
func (s *Store) isSound(name string) bool {
	if !s.sound[name] {
		return false
	}
	data, err := s.drive.Read(name)
	return err == nil && decode(data, &header{}) == nil
}

// KeptAside reports whether an error only tells that an old document was moved aside.
func KeptAside(err error) bool {
	var unreadable *unreadableError
	return errors.As(err, &unreadable) && unreadable.keptAs != ""
}

// load reads a plain document over its defaults, which stand if there is none.
func load[T any](s *Store, name string, defaults T) (T, error) {
	document := defaults
	err := s.read(name, func(data []byte) error { return decode(data, &document) })
	if errors.Is(err, fs.ErrNotExist) {
		return defaults, nil
	} else if err != nil {
		return defaults, err
	}
	return document, nil
}

func keep[T any](s *Store, name string, document T) error {
	data, err := json.MarshalIndent(document, "", "  ")
	if err != nil {
		return err
	}
	return s.write(name, append(data, '\n'), func(old []byte) error { return decode(old, new(T)) })
}
