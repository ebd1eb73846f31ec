package decor

import "latchkey/assets/figure"

// role is a part that a person plays. It fixes what they wear, and leaves the rest to their name.
type role struct {
	name          string
	words         string // others that pick it
	age           age
	kin           *kin // nil for a human
	clothes, hat  figure.Garment
	legs          figure.Dye
	eyewear, held figure.Layer
}

type age uint8

const (
	grown age = iota
	young
	old
)

// kin is a people who are not human.
type kin struct {
	head    figure.Layer
	skins   []figure.Dye
	bare    bool // the body is the colour of the head
	legless bool
}

var (
	robots    = kin{head: "head_robot", skins: []figure.Dye{steel, grey, brass, teal, sky}, bare: true}
	ghosts    = kin{head: "head_ghost", skins: []figure.Dye{pale, white}, bare: true, legless: true}
	skeletons = kin{head: "head_skull", skins: []figure.Dye{cream, steel}, bare: true}
	aliens    = kin{head: "head_alien", skins: []figure.Dye{green, teal, purple, sky}}
	trolls    = kin{head: "head_goblin", skins: []figure.Dye{green, forest, grey}}
)

// anyDye leaves a colour to the person's name.
var anyDye figure.Dye

func wear(layer figure.Layer, cloth, trim figure.Dye) figure.Garment {
	return figure.Garment{Layer: layer, Cloth: cloth, Trim: trim}
}

// garment is one that has colours of its own, or the wearer's.
func garment(layer figure.Layer) figure.Garment {
	return wear(layer, anyDye, anyDye)
}

// isTrade reports whether the role says more than a person's age, sex or kin.
func (r *role) isTrade() bool {
	return r.kin == nil && !everyday[r.name]
}

var everyday = setOf("person woman man child girl boy granny grandad")
