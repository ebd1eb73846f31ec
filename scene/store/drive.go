package store

import "io/fs"

// Drive is where documents live: a folder, or a browser's storage. Names are
// paths with forward slashes. Several sittings may share one.
type Drive interface {
	// Read returns an error that is fs.ErrNotExist if there is no such document.
	Read(name string) ([]byte, error)
	// Write replaces a document whole or not at all.
	Write(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
	// List returns, in order, the names that match a pattern as path.Match has them.
	List(pattern string) ([]string, error)

	// Locked runs work while no other sitting does. It may run it twice.
	Locked(work func() error) error
	// Claim marks a document as in use, until release is called or the sitting ends in any way.
	Claim(name string) (release func())
	// RemoveUnclaimed removes a document, now or soon, unless it is in use.
	RemoveUnclaimed(name string)
}

// noDrive stands in where there is nowhere to keep anything. It is empty, and says why on writing.
type noDrive struct{ why error }

func (noDrive) Read(string) ([]byte, error)    { return nil, fs.ErrNotExist }
func (noDrive) List(string) ([]string, error)  { return nil, nil }
func (d noDrive) Write(string, []byte) error   { return d.why }
func (d noDrive) Rename(string, string) error  { return d.why }
func (d noDrive) Remove(string) error          { return d.why }
func (noDrive) Locked(work func() error) error { return work() }
func (noDrive) Claim(string) func()            { return func() {} }
func (noDrive) RemoveUnclaimed(string)         {}
