// Package figure builds people out of layers of sprites, in any pose, and their portraits.
//
// docs/art.md describes how a layer is drawn.
package figure

import "latchkey/assets"

// Figure is all that decides how someone is drawn. Any layer may be left empty.
type Figure struct {
	Build                   Build
	Head, Face, Hair, Beard Layer
	Skin, HairColour        Dye
	Outfit
}

// Outfit is what someone wears and holds.
type Outfit struct {
	Clothes, Hat Garment
	Legs         Dye // the zero Dye leaves the legs out, as a ghost's are
	Eyewear      Layer
	Held         Layer
}

// Garment is a layer in two colours.
type Garment struct {
	Layer       Layer
	Cloth, Trim Dye
}

// Layer is the name of a layer's sprite.
type Layer string

// Dye is the three tones of a material.
type Dye struct{ Light, Middle, Dark assets.Colour }

// Build is how tall someone is.
type Build uint8

// The builds.
const (
	Middling Build = iota
	Tall
	Small
)

// Facing is the way that a figure is turned.
type Facing uint8

// The facings, clockwise.
const (
	North Facing = iota
	East
	South
	West
)

// Action is what a figure's arms and legs are doing.
type Action uint8

// The actions.
const (
	Standing Action = iota
	LeftStep
	RightStep
	Reaching
)

// Pose is one frame of a figure.
type Pose struct {
	Facing   Facing
	Action   Action
	Blinking bool
}

// Sprite returns the figure in a pose. Its feet are at the middle of the bottom edge.
func (f Figure) Sprite(pose Pose) *assets.Sprite {
	return made.sprite(request{figure: f, pose: pose})
}

// Portrait returns the figure's head and shoulders, PortraitSize pixels square.
func (f Figure) Portrait() *assets.Sprite {
	return made.sprite(request{figure: f, portrait: true})
}
