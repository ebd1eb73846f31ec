// Package decor says what names look like: which kind of room a room's name
// stands for, how that kind is furnished, and which icon an item gets.
//
// The knowledge is in the text files of rooms/ and icons/, which docs/art.md
// describes. This package reads them and matches names against them.
package decor

import (
	"cmp"
	"embed"
	"fmt"
	"hash/fnv"
	"image"
	"sync"

	"latchkey/assets"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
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
	settingWords vocabulary[Setting]
	pieces       map[string]*Piece
	kindWords    vocabulary[*Kind] // of the common kinds
	pieceWords   vocabulary[*Piece]
	iconWords    vocabulary[Icon]
	askedWords   vocabulary[Icon] // that pick an icon only after icon=, since as a name they would mislead
	actions      map[house.Verb]Icon
	rests        map[*assets.Sprite]Rest // by icon
}

// Standard returns the embedded catalogue.
func Standard() *Catalogue {
	return standard()
}

var standard = sync.OnceValue(func() *Catalogue { return read(embedded, assets.Standard()) })

// Kind is a kind of room, such as a kitchen.
type Kind struct {
	Name          string
	Theme         *Theme // nil for a common kind
	Outdoors      bool
	Rough         bool             // of bare rock or stone, where joinery would look wrong
	Buried        bool             // a cellar or the like, which says that its floor is underground
	Below         *Kind            // what stands in for it underground, or nil
	InnerWall     *assets.Sprite   // what stands in for a wall that shows the horizon, where a room is behind it
	Least, Most   image.Point      // its size in tiles
	Floors, Walls []*assets.Sprite // paired in order; the shorter list repeats
	Cap           *assets.Sprite   // nil for plain wall tops
	Ground        Ground
	Recipe        []Group
}

// Ground is what a floor sounds like.
type Ground string

// The kinds of ground.
const (
	Wood  Ground = "wood"
	Stone Ground = "stone"
	Soft  Ground = "soft"
	Grass Ground = "grass"
)

// Place is where in a room a group of furniture goes.
type Place string

// The places.
const (
	North   Place = "north"
	Head    Place = "head"
	South   Place = "south"
	Side    Place = "side"
	Corner  Place = "corner"
	Middle  Place = "middle"
	Aisle   Place = "aisle"
	Loose   Place = "loose"
	Hung    Place = "hung"
	Rug     Place = "rug"
	Scatter Place = "scatter"
)

// Group is pieces that belong side by side.
type Group struct {
	Place   Place
	Choices []Choice
	Fill    bool // repeated in larger rooms
	Extra   bool // only for rooms that have outgrown their kind
}

// Choice is one of several pieces.
type Choice struct {
	Pieces   []*Piece
	Optional bool
}

// Glow is the light that a piece gives.
type Glow string

// The kinds of light.
const (
	Unlit Glow = ""
	Warm  Glow = "warm"
	Fire  Glow = "fire"
	Cool  Glow = "cool"
)

// Life is how a piece moves.
type Life string

// The kinds of life.
const (
	Still    Life = ""
	Flickers Life = "flickers"
	Glints   Life = "glints"
)

// Piece is a piece of furniture.
type Piece struct {
	Name       string
	Word       house.Name  // what the game calls it
	Size       image.Point // its footprint in tiles
	Sprites    []*assets.Sprite
	Glow       Glow
	Life       Life
	Top        int // pixels from the foot of its sprite to where a small thing rests on it, or 0
	Flat, Hung bool
	IsWindow   bool
	Sunken     bool   // it is in the ground, and casts no shadow
	Mixed      bool   // its copies in one room differ
	sole       bool   // even a portable item of its name takes its place
	rare       bool   // an item of its name, anywhere in the house, takes its place
	Larger     *Piece // what stands in for it where there is space, or nil
	Inner      *Piece // what stands in for a window on a wall with a room behind it, or nil
	Usual      Place  // where recipes first put it
	words      vocabulary[*Piece]
}

// Called reports whether a name is one that players may use for the piece.
func (p *Piece) Called(name house.Name) bool {
	words := splitWords(name)
	found := p.words.find(words)
	return found.ok() && found.end == len(words)
}

// MentionedIn reports whether some prose has a name for the piece.
func (p *Piece) MentionedIn(text string) bool {
	return p.words.find(splitWords(house.Name(text))).ok()
}

// YieldsTo reports whether a room that has the item should go without the piece.
func (p *Piece) YieldsTo(item *house.Item) bool {
	return (item.Fixed || p.sole) && item.Role != house.Person && p.Called(item.Name) || item.IsCabinet() && p.Called(item.Icon)
}

// Misleads reports whether the piece, there only for show, would contradict a room: as a
// flame in the dark, or as the double of something that the player is looking for.
func (p *Piece) Misleads(h *house.House, room *house.Room) bool {
	isFlame := (p.Glow == Warm || p.Glow == Fire) && p.Size == image.Pt(1, 1)
	return room.Dark && isFlame || p.rare && len(h.ItemsNamed(house.Name(p.Name))) > 0
}

// PieceOf returns the furniture that a fixed item is drawn as, or nil if it is
// drawn as its icon.
func (t *Theme) PieceOf(item *house.Item) *Piece {
	if !item.Fixed || item.Art.Sprite != nil || t.catalogue.IsFigure(item) {
		return nil
	}
	name := cmp.Or(item.Icon, item.Name)
	piece, icon := t.pieceWords.findHead(name), t.catalogue.iconWords.findHead(name)
	if common := t.catalogue.pieceWords.findHead(name); common.beats(piece.span) {
		piece = common
	}
	// A bed_lever is a lever, and a table_lamp is not a table.
	if icon.beats(piece.span) || isHeadOf(name, icon.span) && !isHeadOf(name, piece.span) {
		return nil
	}
	// A lid that opens tells the player more than size does.
	if item.HasLid() && icon.ok() && icon.value.Open != icon.value.Sprite {
		return nil
	}
	return piece.value
}

// IsDrawn reports whether an item shows in the picture. Scenery does only if there is art for it.
func (t *Theme) IsDrawn(item *house.Item) bool {
	return item.Role != house.Scenery || t.catalogue.IconOf(item).Name != "" || t.PieceOf(item) != nil
}

// Seed turns a name into the number from which its looks are varied.
func Seed(name house.Name) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(name.Key()))
	return hash.Sum64() >> 8
}

// Check warns of each style=, icon= and look= that names nothing in the catalogue.
func (c *Catalogue) Check(h *house.House) (diagnostics []house.Diagnostic) {
	warn := func(at syntax.Span, option string, name house.Name, example string) {
		message := fmt.Sprintf("%q is ignored: there is no such picture; try a commoner word, as in %[2]s=%[3]s", option+"="+string(name), option, example)
		diagnostics = append(diagnostics, *house.WarningAt(at, message))
	}
	theme := c.ThemeOf(h)
	if h.Theme != "" && c.ThemeNamed(h.Theme) == nil {
		diagnostics = append(diagnostics, *house.WarningAt(h.ThemeSource, fmt.Sprintf("there is no theme %q; there are %s", h.Theme, c.themeNames())))
	}
	for _, room := range h.Rooms {
		if room.Style != "" && c.styledKind(theme, room.Style) == nil {
			warn(room.StyleSource, "style", room.Style, "kitchen")
		}
	}
	for _, item := range h.Items {
		if item.Art.Sprite != nil {
			continue
		}
		if item.Icon != "" && !c.iconWords.findHead(item.Icon).ok() && !c.askedWords.findHead(item.Icon).ok() && theme.PieceOf(&item) == nil {
			warn(item.IconSource, "icon", item.Icon, "box")
		}
		if item.Look != "" && !isLook(item.Look) {
			warn(item.IconSource, "look", item.Look, "chef")
		}
	}
	if h.Player.Look != "" && !isLook(h.Player.Look) && h.Player.Art.Sprite == nil {
		warn(h.Player.LookSource, "look", h.Player.Look, "girl")
	}
	return diagnostics
}
