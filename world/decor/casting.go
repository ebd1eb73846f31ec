package decor

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"latchkey/assets/figure"
	"latchkey/world/house"
)

// casting settles by chance what a person's traits leave open.
type casting struct {
	traits
	dice *rand.PCG
}

// cast returns the figure for a name, which is always the same one.
func cast(name house.Name, t traits) figure.Figure {
	c := casting{t, rand.NewPCG(Seed(name), 0)}
	// The body comes first, so that a change of role is only a change of clothes.
	f := c.human()
	f.Outfit = c.outfit()
	if c.kin != nil {
		return c.asKin(f)
	}
	return f
}

func pick[T any](dice *rand.PCG, choices []T) T {
	return choices[dice.Uint64()%uint64(len(choices))]
}

// fashion is the looks that go with a pronoun.
type fashion struct {
	hair, faces, beards, clothes []figure.Layer
	builds                       []figure.Build
}

var (
	herFashion = fashion{
		hair:    []figure.Layer{"hair_long", "hair_bun", "hair_bob", "hair_ponytail", "hair_bunches", "hair_curls", "hair_locs"},
		faces:   []figure.Layer{"face_lashes", "face_lashes", "face_smiling"},
		beards:  []figure.Layer{""},
		clothes: []figure.Layer{"clothes_dress", "clothes_dress", "clothes_cardigan", "clothes_jumper", "clothes_scarf"},
		builds:  []figure.Build{figure.Middling, figure.Middling, figure.Tall},
	}
	hisFashion = fashion{
		hair:    []figure.Layer{"hair_crop", "hair_crop", "hair_parted", "hair_tousled", "hair_curls", "hair_locs"},
		faces:   []figure.Layer{"face_calm", "face_smiling"},
		beards:  []figure.Layer{"", "", "beard_short", "beard_moustache"},
		clothes: []figure.Layer{"clothes_shirt", "clothes_suit", "clothes_cardigan", "clothes_jumper", "clothes_scarf"},
		builds:  []figure.Build{figure.Middling, figure.Tall, figure.Tall},
	}
	// A name does not tell the sex, so these have to suit either.
	anyFashion = fashion{
		hair:    []figure.Layer{"hair_parted", "hair_tousled", "hair_curls", "hair_locs", "hair_bob", "hair_ponytail"},
		faces:   []figure.Layer{"face_calm", "face_smiling"},
		beards:  []figure.Layer{""},
		clothes: []figure.Layer{"clothes_shirt", "clothes_stripes", "clothes_cardigan", "clothes_jumper", "clothes_scarf"},
		builds:  []figure.Build{figure.Middling, figure.Middling, figure.Tall},
	}
)

func (c casting) fashion() fashion {
	switch c.pronoun {
	case house.She:
		return herFashion
	case house.He:
		return hisFashion
	}
	return anyFashion
}

func (c casting) human() figure.Figure {
	colouring, style := pick(c.dice, complexions), c.fashion()
	f := figure.Figure{
		Head:       "head_human",
		Skin:       colouring.skin,
		HairColour: pick(c.dice, colouring.hair),
		Hair:       pick(c.dice, style.hair),
		Face:       pick(c.dice, style.faces),
		Beard:      pick(c.dice, style.beards),
		Build:      pick(c.dice, style.builds),
	}
	switch c.age {
	case young:
		f.Build = figure.Small
		f.Beard = ""
	case old:
		return c.aged(f)
	}
	return f
}

func (c casting) aged(f figure.Figure) figure.Figure {
	f.Build = figure.Middling
	f.Face = "face_lined"
	f.HairColour = pick(c.dice, []figure.Dye{steel, white})
	switch c.pronoun {
	case house.She:
		f.Hair = pick(c.dice, []figure.Layer{"hair_bun", "hair_bun", "hair_curls", "hair_bob"})
	case house.He:
		f.Hair = pick(c.dice, []figure.Layer{"hair_balding", "hair_balding", "hair_parted"})
		f.Beard = pick(c.dice, []figure.Layer{"beard_long", "beard_short", "beard_moustache"})
	}
	return f
}

func (c casting) outfit() figure.Outfit {
	cloth := pick(c.dice, cloths)
	trim := pick(c.dice, slices.DeleteFunc(slices.Clone(trims), func(d figure.Dye) bool { return d == cloth }))
	complete := func(g figure.Garment) figure.Garment {
		return wear(g.Layer, cmp.Or(g.Cloth, cloth), cmp.Or(g.Trim, trim))
	}
	clothes := c.role.clothes
	clothes.Layer = cmp.Or(clothes.Layer, pick(c.dice, c.fashion().clothes))
	return figure.Outfit{
		Clothes: complete(clothes),
		Hat:     complete(c.role.hat),
		Legs:    cmp.Or(c.role.legs, pick(c.dice, trousers)),
		Eyewear: c.role.eyewear,
		Held:    c.role.held,
	}
}

// asKin keeps a human's build and outfit.
func (c casting) asKin(human figure.Figure) figure.Figure {
	f := figure.Figure{Build: human.Build, Outfit: human.Outfit, Head: c.kin.head, Skin: pick(c.dice, c.kin.skins)}
	if c.kin.bare && c.role.kin == c.kin {
		f.Clothes.Cloth = f.Skin
		f.Legs = f.Skin
	}
	if c.kin.legless {
		f.Legs = figure.Dye{}
	}
	return f
}
