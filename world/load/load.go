// Package load turns a house's text into a plan with its diagnostics, for every front end.
package load

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/plaintext"
	"latchkey/world/plan"
	"latchkey/world/story"
)

// House is a house that is ready to play, and where it came from.
type House struct {
	ID          ID
	File        string // as diagnostics name it
	Plan        *plan.Plan
	Story       *story.Story
	Diagnostics []house.Diagnostic
}

// Read reads a house and lays it out.
func Read(id ID, file string, text io.Reader) (*House, error) {
	return ReadIn(nil, id, file, text)
}

// ReadIn is Read for a house that may name PNG files in a folder.
func ReadIn(folder fs.FS, id ID, file string, text io.Reader) (*House, error) {
	resolved, err := Resolve(folder, text)
	if err != nil {
		return nil, err
	}
	return resolved.LayOut(id, file), nil
}

// LayOut makes a house ready to play.
func (r Resolved) LayOut(id ID, file string) *House {
	laidOut := plan.Make(r.House)
	diagnostics := slices.Concat(r.Diagnostics, laidOut.Theme.Check(r.House))
	return &House{id, plaintext.Printable(file), laidOut, r.Story, house.ByLine(diagnostics)}
}

// Text returns the house's file.
func (h *House) Text() string { return h.Plan.House.Text }

// Title returns the house's title, or else one made from its file's name.
func (h *House) Title() string {
	return cmp.Or(h.Plan.House.Title, TitleOf(h.File))
}

// TitleOf makes a title from a file's name.
func TitleOf(file string) string {
	name := strings.TrimSuffix(plaintext.Printable(stem(file)), ".house") // Notepad saves my.house as my.house.txt
	return plaintext.Capitalised(house.Name(cmp.Or(name, "house")).Shown())
}

// BaseName returns a file's name without its folders, whichever system it came from.
func BaseName(file string) string {
	return path.Base(strings.ReplaceAll(file, `\`, "/"))
}

func stem(file string) string {
	base := BaseName(file)
	return strings.TrimSuffix(base, path.Ext(base))
}
