package store

import "io/fs"

// noDrive stands in where there is nowhere to keep anything. It is empty, and says why on writing.
type noDrive struct{ why error }

func (noDrive) Read(string) ([]byte, error)   { return nil, fs.ErrNotExist }
func (noDrive) List(string) ([]string, error) { return nil, nil }
func (d noDrive) Write(string, []byte) error  { return d.why }
func (d noDrive) Rename(string, string) error { return d.why }
func (d noDrive) Remove(string) error         { return d.why }
