package store

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// HouseID is the name under which a house's saves and records are kept.
type HouseID string

// Home is a house that is ready to play, and where it came from.
type Home struct {
	ID          HouseID
	File        string // as diagnostics name it
	Plan        *plan.Plan
	Diagnostics []house.Diagnostic
}

// ReadHome reads a house and lays it out.
func ReadHome(id HouseID, file string, text io.Reader) (*Home, error) {
	return ReadHomeIn(nil, id, file, text)
}

// ReadHomeIn is ReadHome for a house that may name PNG files in a folder.
func ReadHomeIn(folder fs.FS, id HouseID, file string, text io.Reader) (*Home, error) {
	h, diagnostics, err := house.ReadIn(folder, text)
	if err != nil {
		return nil, err
	}
	return &Home{id, house.Printable(file), plan.Make(h), house.ByLine(append(diagnostics, decor.Standard().Check(h)...))}, nil
}

// IDFor names a house after its file. The origin, such as a full path, tells
// apart files of one name.
func IDFor(file, origin string) HouseID {
	return HouseID(fmt.Sprintf("%s-%08x", safeName(stem(file)), crc32.ChecksumIEEE([]byte(origin))))
}

// Title returns the house's title, or else one made from its file's name.
func (h *Home) Title() string {
	return cmp.Or(h.Plan.House.Title, TitleOf(h.File))
}

// TitleOf makes a title from a file's name.
func TitleOf(file string) string {
	return house.Capitalised(house.Name(cmp.Or(house.Printable(stem(file)), "house")).Shown())
}

func stem(file string) string {
	base := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}

const longestName = 40

// safeName keeps only what means the same in a file's name on every system.
func safeName(name string) string {
	letters := []rune(strings.ToLower(name))
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, string(letters[:min(len(letters), longestName)]))
}
