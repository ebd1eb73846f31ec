// Package decor says what names look like: which kind of room a room's name
// stands for, how that kind is furnished, and which icon an item gets.
//
// The knowledge is in the text files of rooms/, themes/, icons/ and accounts/, which
// docs/art.md describes. This package reads them and matches names against them.
package decor

import (
	"embed"
	"hash/fnv"
	"sync"

	"latchkey/assets"
	"latchkey/world/house"
)

//go:embed rooms themes icons accounts
var embedded embed.FS

// Catalogue is every kind of room, piece of furniture and icon.
type Catalogue struct {
	Kinds  []*Kind
	Themes []*Theme     // that of a house first
	Below  Surroundings // of a floor that is underground, in any theme
	Faults []error      // lines of the files that could not be used

	sprites      *assets.Sprites
	themeIn      map[string]*Theme // by file
	clues        vocabulary[*[]clue]
	settingWords vocabulary[setting]
	pieces       map[string]*Piece
	kindWords    vocabulary[*Kind] // of the common kinds
	pieceWords   vocabulary[*Piece]
	iconWords    vocabulary[Icon]
	askedWords   vocabulary[Icon] // that pick an icon only after icon=, since as a name they would mislead
	fixedWords   vocabulary[Icon] // that pick another icon for what cannot be carried
	actions      map[house.Verb]Icon
	rests        map[*assets.Sprite]Rest // by icon
}

// Standard returns the embedded catalogue.
func Standard() *Catalogue {
	return standard()
}

var standard = sync.OnceValue(func() *Catalogue { return read(embedded, assets.Standard()) })

// Seed turns a name into the number from which its looks are varied.
func Seed(name house.Name) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(name.Key()))
	return hash.Sum64() >> 8
}
