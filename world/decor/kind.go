package decor

import (
	"image"

	"latchkey/assets"
)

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

// setting is the broad sort of place that a room is.
type setting string

// The settings.
const (
	indoors  setting = "indoors"
	rough    setting = "rough"
	outdoors setting = "outdoors"
)

func (k *Kind) setting() setting {
	switch {
	case k.Outdoors:
		return outdoors
	case k.Rough:
		return rough
	}
	return indoors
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
