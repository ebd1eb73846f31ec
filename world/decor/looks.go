package decor

import (
	"cmp"

	"latchkey/assets/figure"
	"latchkey/world/house"
)

// Look is how a person or the player appears.
type Look struct {
	Role string
	figure.Figure
}

// Roles lists the name of every role.
func Roles() (names []house.Name) {
	for _, r := range roles {
		names = append(names, house.Name(r.name))
	}
	return names
}

// isLook reports whether look= can make anything of a name.
func isLook(name house.Name) bool {
	return traitsOf(name) != traits{}
}

// LookOf picks a person's role by their look=, then their name. The name also picks all that the role leaves open.
func LookOf(person *house.Item) Look {
	named, chosen := traitsOf(person.Name), traitsOf(person.Look)
	if chosen.role != nil {
		named = traits{age: named.age, pronoun: named.pronoun}
	}
	t := chosen.over(named)
	t.pronoun = cmp.Or(person.Pronoun, t.pronoun)
	if t.role == nil && t.pronoun == house.It {
		t = traitsOf("robot")
	}
	t.role = cmp.Or(t.role, &roles[0])
	return Look{t.role.name, cast(person.Name, t)}
}

// PlayerLook returns the player's look, with the hat and weapon of their class if they have one.
// It reports false for a player with no name, look or class, who is drawn from the player's own sprites.
func PlayerLook(player house.Character, class house.Name) (Look, bool) {
	look := latchkeyChild
	isDescribed := player.Name != "" || isLook(player.Look)
	if isDescribed {
		look = LookOf(&house.Item{Name: player.Name, Look: player.Look})
		look.Held = "" // it would contradict their pockets
	}
	gear := roleWords()[string(class)]
	if gear == nil {
		return look, isDescribed
	}
	look.Hat = gear.hat
	look.Eyewear = gear.eyewear
	look.Held = gear.held
	return look, true
}

// CreatureLook returns the look of a creature that is of no known species, but is named as a person is, such as Captain_Flint.
func CreatureLook(creature *house.Creature) (look Look, isPerson bool) {
	if !creature.Guessed || !isLook(creature.Name) {
		return Look{}, false
	}
	return LookOf(&house.Item{Name: creature.Name}), true
}

// latchkeyChild is the player's own sprites in layers, which can wear a hat.
var latchkeyChild = Look{"child", figure.Figure{
	Head: "head_human", Face: "face_calm", Hair: "hair_tousled", Skin: complexions[0].skin, HairColour: umber,
	Outfit: figure.Outfit{Clothes: wear("clothes_scarf", blue, red), Legs: grey},
}}

// IsFigure reports whether an item is drawn as a person: it is one, or it is fixed and named as one, as in "item baker Shop STATIONARY".
func (c *Catalogue) IsFigure(item *house.Item) bool {
	if item.Role == house.Person || !item.Fixed || item.Icon != "" || item.Art.Sprite != nil || item.Container {
		return item.Role == house.Person
	}
	words := tellingWords(item.Name)
	if len(words) == 0 || roleWords()[words[len(words)-1]] == nil && !titles[words[len(words)-1]] {
		return false
	}
	// A robot may be a toy, and a Mr_Fox a fox, but with no art of its own a name is better read as somebody's.
	icon := c.iconWords.findHead(item.Name)
	return !c.pieceWords.findHead(item.Name).ok() && (!icon.ok() || icon.value.Name == "person")
}
