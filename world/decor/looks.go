package decor

import (
	"cmp"
	"slices"
	"strings"

	"latchkey/world/house"
)

// Look is a figure that a person or the player can have. The empty one is the player's own.
type Look string

// looks has each look, followed by other words for it.
var looks = [...]string{
	"girl daughter sister schoolgirl princess",
	"boy son brother schoolboy child kid prince",
	"woman lady mother mum mom aunt mrs ms miss maid wife",
	"man father dad uncle mr sir butler farmer husband",
	"granny grandma grandmother gran nan",
	"grandad grandpa grandfather hermit professor",
	"chef cook baker",
	"doctor dr nurse scientist medic",
	"guard soldier knight sentry watchman",
	"captain sailor pilot officer pirate",
	"wizard witch mage magician sorcerer",
	"queen empress duchess",
	"robot android droid automaton",
	"ghost spirit phantom spectre",
}

// Looks lists them all.
func Looks() (all []Look) {
	for _, words := range looks {
		all = append(all, Look(strings.Fields(words)[0]))
	}
	return all
}

// LookNamed returns the look that the last fitting word of a name asks for, if any does.
func LookNamed(name house.Name) Look {
	for _, word := range slices.Backward(strings.Fields(strings.ReplaceAll(string(name.Key()), ".", " "))) {
		for _, words := range looks {
			if known := strings.Fields(words); slices.Contains(known, word) {
				return Look(known[0])
			}
		}
	}
	return ""
}

// LookOf picks a person's look by their look=, then their name, then their pronoun.
func LookOf(person *house.Item) Look {
	byPronoun := map[house.Pronoun]Look{house.He: "man", house.She: "woman", house.It: "robot"}[person.Pronoun]
	byChance := [...]Look{"man", "woman"}[Seed(person.Name)%2]
	return cmp.Or(LookNamed(person.Look), LookNamed(person.Name), byPronoun, byChance)
}

// Sprites returns how the names of the look's sprites begin. A heading and a pose follow.
func (l Look) Sprites() string {
	if l == "" {
		return "player_"
	}
	return "person_" + string(l) + "_"
}
