package store

import (
	"path"
	"slices"
)

// overflow is a Drive that holds in memory what another will not take.
type overflow struct {
	Drive
	held map[string][]byte
}

// WithOverflow lets a sitting go on reading what a full or blocked drive refused
// to keep, so that it can still be used and downloaded. The refusal is still reported.
func WithOverflow(drive Drive) Drive { return overflow{drive, map[string][]byte{}} }

func (o overflow) Read(name string) ([]byte, error) {
	if data, held := o.held[name]; held {
		return data, nil
	}
	return o.Drive.Read(name)
}

func (o overflow) Write(name string, data []byte) error {
	delete(o.held, name)
	err := o.Drive.Write(name, data)
	if err != nil {
		o.held[name] = data
	}
	return err
}

func (o overflow) Remove(name string) error {
	delete(o.held, name)
	return o.Drive.Remove(name)
}

func (o overflow) RemoveUnclaimed(name string) {
	delete(o.held, name)
	o.Drive.RemoveUnclaimed(name)
}

func (o overflow) List(pattern string) ([]string, error) {
	names, err := o.Drive.List(pattern)
	for name := range o.held {
		if matches, _ := path.Match(pattern, name); matches {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), err
}
