package picture

import (
	"image"
	"image/color"
	"slices"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// stirs has, for each kind of life, what a colour becomes at a pixel that stirs, and how seldom one does.
var stirs = map[decor.Life]struct {
	becomes map[color.RGBA]assets.Colour
	oneIn   int
}{
	decor.Flickers: {map[color.RGBA]assets.Colour{assets.Ember.Solid(): assets.Gold, assets.Gold.Solid(): assets.Cream, assets.Coral.Solid(): assets.Ember}, 3},
	decor.Glints:   {map[color.RGBA]assets.Colour{assets.Blue.Solid(): assets.Sky, assets.Sky.Solid(): assets.Ice, assets.Teal.Solid(): assets.Aqua, assets.Navy.Solid(): assets.Blue}, 14},
}

// spriteAt returns a piece as it looks at a beat. At beat 0 all is at rest.
func spriteAt(piece plan.Placed, beat int) *assets.Sprite {
	if beat == 0 || piece.Life == decor.Still {
		return piece.Sprite
	}
	stir, stirred := stirs[piece.Life], image.NewRGBA(piece.Sprite.Rect)
	copy(stirred.Pix, piece.Sprite.Pix)
	for at := range plan.TilesOf(stirred.Rect) {
		colour, changes := stir.becomes[stirred.RGBAAt(at.X, at.Y)]
		if changes && scatter(image.Pt(at.X/2, at.Y).Add(piece.Foot.Min), beat)%stir.oneIn == 0 {
			stirred.SetRGBA(at.X, at.Y, colour.Solid())
		}
	}
	return &assets.Sprite{RGBA: stirred}
}

// scatter gives each point and beat a number that looks random.
func scatter(at image.Point, beat int) int {
	mixed := uint32(at.X)*0x9e3779b1 ^ uint32(at.Y)*0x85ebca77 ^ uint32(beat)*0xc2b2ae3d
	mixed = (mixed ^ mixed>>15) * 0x27d4eb2f
	return int(mixed >> 16)
}

// blinks reports whether a person's eyes are shut at a beat. No two neighbours blink together.
func blinks(person house.ItemID, beat int) bool {
	const beatsApart = 17
	return beat > 0 && (beat+5*int(person))%beatsApart == beatsApart/2
}

// StirsBetween reports whether the lit room looks different at one beat and another.
func (p *Painter) StirsBetween(s *Scene, before, after int) bool {
	f := p.plan.Furnishing(s.Lit)
	isLively := func(piece plan.Placed) bool { return piece.Piece != nil && piece.Life != decor.Still }
	for item := range s.itemsIn(s.Lit) {
		isPerson := p.plan.House.Items[item].Role == house.Person
		if isLively(s.Game.Spot(item).Placed) || isPerson && blinks(item, before) != blinks(item, after) {
			return true
		}
	}
	return slices.ContainsFunc(f.Furniture, isLively)
}

// beatIn returns the beat for a room. Only the lit one is alive.
func (s *Scene) beatIn(room house.RoomID) int {
	if room != s.Lit {
		return 0
	}
	return s.Beat
}
