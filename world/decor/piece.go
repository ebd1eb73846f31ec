package decor

import (
	"cmp"
	"image"

	"latchkey/assets"
	"latchkey/world/house"
)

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

// Opening is the part of a piece's sprites that opens, in pixels. It is empty if nothing does.
type Opening struct {
	Box      image.Rectangle
	IsDrawer bool // otherwise it is a door, or a pair
}

// Piece is a piece of furniture.
type Piece struct {
	Name       string
	Word       house.Name  // what the game calls it
	Size       image.Point // its footprint in tiles
	Sprites    []*assets.Sprite
	Glow       Glow
	Life       Life
	Opening    Opening
	Top        int // pixels from the foot of its sprite to where a small thing rests on it, or 0
	Flat, Hung bool
	IsWindow   bool
	Sunken     bool   // it is in the ground, and casts no shadow
	Mixed      bool   // its copies in one room differ
	sole       bool   // even a portable item of its name takes its place
	rare       bool   // an item of its name, anywhere in the house, takes its place
	Larger     *Piece // what stands in for it where there is space, or nil
	Inner      *Piece // what stands in for a window on a wall with a room behind it, or nil
	Usual      Place  // where recipes first put it, and so where an item of its name goes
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
	if piece.inCompound && icon.ok() && !icon.inCompound {
		return nil // hairbrushes are not rushes
	}
	// A lid that opens tells the player more than size does.
	pieceOpens := piece.ok() && !piece.value.Opening.Box.Empty()
	iconOpens := icon.ok() && icon.value.Open != icon.value.Sprite
	if item.HasLid() && iconOpens && !pieceOpens {
		return nil
	}
	return piece.value
}

// IsDrawn reports whether an item shows in the picture. Scenery does only if there is art for it.
func (t *Theme) IsDrawn(item *house.Item) bool {
	return item.Role != house.Scenery || t.catalogue.IconOf(item).Name != "" || t.PieceOf(item) != nil
}
