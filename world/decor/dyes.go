package decor

import (
	"latchkey/assets"
	"latchkey/assets/figure"
)

func dye(light, middle, dark assets.Colour) figure.Dye {
	return figure.Dye{Light: light, Middle: middle, Dark: dark}
}

// The colours of cloth, metal and hair.
var (
	white  = dye(assets.Paper, assets.Paper, assets.Mist)
	steel  = dye(assets.Paper, assets.Mist, assets.Ash)
	grey   = dye(assets.Mist, assets.Ash, assets.Dusk)
	black  = dye(assets.Dusk, assets.Slate, assets.Night)
	cream  = dye(assets.Paper, assets.Cream, assets.Sand)
	straw  = dye(assets.Cream, assets.Sand, assets.Honey)
	tan    = dye(assets.Sand, assets.Honey, assets.Wood)
	brown  = dye(assets.Honey, assets.Wood, assets.Oak)
	umber  = dye(assets.Wood, assets.Oak, assets.Bark)
	wine   = dye(assets.Coral, assets.Brick, assets.Wine)
	red    = dye(assets.Ember, assets.Coral, assets.Brick)
	orange = dye(assets.Gold, assets.Ember, assets.Coral)
	yellow = dye(assets.Cream, assets.Gold, assets.Ember)
	brass  = dye(assets.Gold, assets.Honey, assets.Wood)
	green  = dye(assets.Lime, assets.Leaf, assets.Moss)
	forest = dye(assets.Leaf, assets.Moss, assets.Pine)
	teal   = dye(assets.Ice, assets.Aqua, assets.Teal)
	pale   = dye(assets.Paper, assets.Ice, assets.Sky)
	sky    = dye(assets.Ice, assets.Sky, assets.Blue)
	blue   = dye(assets.Sky, assets.Blue, assets.Navy)
	navy   = dye(assets.Blue, assets.Navy, assets.Night)
	purple = dye(assets.Rose, assets.Lilac, assets.Plum)
	plum   = dye(assets.Lilac, assets.Plum, assets.Night)
	pink   = dye(assets.Cream, assets.Rose, assets.Lilac)
	blond  = dye(assets.Cream, assets.Gold, assets.Honey)
	ginger = dye(assets.Gold, assets.Ember, assets.Brick)
	jet    = dye(assets.Dusk, assets.Night, assets.Night)
)

// What a role leaves open is picked from these.
var (
	cloths   = []figure.Dye{wine, red, orange, yellow, green, forest, teal, sky, blue, purple, pink}
	trims    = []figure.Dye{white, cream, yellow, navy, wine}
	trousers = []figure.Dye{blue, navy, grey, umber, tan}
)

// complexion is a skin, and the colours of hair that show against it.
type complexion struct {
	skin figure.Dye
	hair []figure.Dye
}

var complexions = []complexion{
	{dye(assets.Skin, assets.Skin, assets.Rose), []figure.Dye{blond, ginger, wine, brown, umber, black}},
	{dye(assets.Skin, assets.Skin, assets.Honey), []figure.Dye{blond, ginger, brown, umber, black}},
	{dye(assets.Sand, assets.Sand, assets.Honey), []figure.Dye{umber, black, jet, wine}},
	{dye(assets.Honey, assets.Honey, assets.Wood), []figure.Dye{umber, black, jet}},
	{dye(assets.Wood, assets.Wood, assets.Oak), []figure.Dye{black, jet}},
	{dye(assets.Wood, assets.Oak, assets.Bark), []figure.Dye{black, jet}},
}
