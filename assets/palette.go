package assets

import "image/color"

// Colour is one of the 32 colours that all art and all panels are made of.
type Colour uint8

// The palette, in the order of palette.gpl.
const (
	Ink Colour = iota
	Night
	Slate
	Dusk
	Ash
	Mist
	Paper
	Bark
	Oak
	Wood
	Honey
	Sand
	Cream
	Wine
	Brick
	Coral
	Ember
	Gold
	Pine
	Moss
	Leaf
	Lime
	Navy
	Blue
	Sky
	Ice
	Teal
	Aqua
	Plum
	Lilac
	Rose
	Skin
)

// letters holds the letter that stands for each colour in a sprite file.
const letters = "knsdamwBOWHSCvrceyPMLlNbuiTtUpof"

var palette = [len(letters)]uint32{
	0x14111f, 0x211c33, 0x37334f, 0x555273, 0x81809c, 0xb4b6c8, 0xf4eedd,
	0x3a2420, 0x63392b, 0x8f5636, 0xb97d48, 0xdfb176, 0xefd9a7,
	0x5c1f35, 0x9c3040, 0xd9594c, 0xee8d3e, 0xffd04f,
	0x1d3b39, 0x2f6444, 0x58964b, 0x9ccb5f,
	0x22305c, 0x35589b, 0x5c97d1, 0xa9dcee,
	0x2b6f77, 0x56a89e,
	0x57366e, 0x8e62a3, 0xd88fa6, 0xf2b78f,
}

// Solid returns the colour, opaque.
func (c Colour) Solid() color.RGBA {
	return c.Faded(0xff)
}

// Faded returns the colour at the given opacity.
func (c Colour) Faded(alpha uint8) color.RGBA {
	channel := func(shift int) uint8 { return uint8(palette[c] >> shift & 0xff * uint32(alpha) / 0xff) }
	return color.RGBA{R: channel(16), G: channel(8), B: channel(0), A: alpha}
}

// RGBA makes a Colour a color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	return c.Solid().RGBA()
}
