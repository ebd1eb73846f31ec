package house

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"latchkey/world/house/syntax"
	"latchkey/world/physics"
)

// CreatureID indexes a House's Creatures.
type CreatureID int32

// Species is a kind of creature.
type Species string

// Creature is a resident of the house.
type Creature struct {
	Name    Name
	Species Species
	Guessed bool // neither its name nor kind= says which species
	Room    RoomID
	Asleep  bool
	Guards  ItemID // what it lies beside, or NoItem
	Text    string
	Art     Art
	Source  syntax.Span
	Figures
}

// HasOwnName reports whether it is called as Rex is, and not as a hound or a Dog is.
func (c *Creature) HasOwnName() bool {
	_, _, namesKind := speciesOf(c.Name)
	first, _ := utf8.DecodeRuneInString(string(c.Name))
	return !namesKind && unicode.IsUpper(first)
}

// Figures are what sets one kind of creature apart from another.
type Figures struct {
	Health     int
	Speed      int // a percentage of the player's
	Hearing    int // a percentage
	Sight      int // tiles, in the light
	NightSight int // tiles, in the dark
	Patience   int // how many moves it follows what it has lost
	Cycles     int // of sleep
	Blow       physics.Blow
	Hide       physics.Armour // none if its Thickness is 0
	Wears      string         // what the Hide is made of, if it is not its own
	OpensDoors bool
	Peaceful   bool
	Homebound  bool
	Hunts      Species
}

var (
	leather = physics.Armour{Elasticity: 30, Thickness: 4, Area: 600, Breaking: 600, Plastic: 30, Toughness: 2, Hardness: 200, Durability: 300}
	mail    = physics.Armour{Elasticity: 20, Thickness: 3, Area: 900, Breaking: 2000, Plastic: 60, Toughness: 8, Hardness: 1500, Durability: 600}
	plate   = physics.Armour{Elasticity: 15, Thickness: 2, Area: 1800, Breaking: 4000, Plastic: 100, Toughness: 25, Hardness: 4000, Durability: 900}
	hide    = physics.Armour{Elasticity: 25, Thickness: 10, Area: 400, Breaking: 500, Plastic: 80, Toughness: 1, Hardness: 200, Durability: 900}
)

func blow(grams, metresPerSecond, squareMillimetres int) physics.Blow {
	return physics.Blow{Mass: grams, Velocity: metresPerSecond, Area: squareMillimetres}
}

// bestiary declares each kind once, with the words that name it.
var bestiary = []struct {
	words string // the first is the species
	Figures
}{
	{"goblin imp gremlin boggart", Figures{Health: 30, Speed: 100, Hearing: 100, Sight: 7, NightSight: 2, Patience: 14, Blow: blow(900, 8, 900), OpensDoors: true}},
	{"rat mouse", Figures{Health: 8, Speed: 130, Hearing: 120, Sight: 4, NightSight: 3, Patience: 5, Blow: blow(200, 9, 4)}},
	{"cat kitten", Figures{Health: 14, Speed: 140, Hearing: 150, Sight: 8, NightSight: 6, Patience: 8, Blow: blow(300, 10, 6), Peaceful: true, Hunts: "rat"}},
	{"hound dog wolf", Figures{Health: 26, Speed: 150, Hearing: 200, Sight: 6, NightSight: 3, Patience: 24, Blow: blow(600, 9, 20), Hunts: "cat"}},
	{"ogre troll giant", Figures{Health: 90, Speed: 60, Hearing: 80, Sight: 6, NightSight: 1, Patience: 10, Blow: blow(4000, 7, 3000), Hide: hide, OpensDoors: true}},
	{"spider", Figures{Health: 12, Speed: 110, Hearing: 60, Sight: 5, NightSight: 5, Patience: 3, Blow: blow(300, 11, 2), Homebound: true}},
	{"guard watchman sentry knight", Figures{Health: 45, Speed: 90, Hearing: 100, Sight: 9, NightSight: 1, Patience: 30, Blow: blow(1200, 9, 60), Hide: leather, Wears: "leather", OpensDoors: true}},
}

// lastKnown returns the index of the entry that has the last known word of a name, or -1.
func lastKnown(name Name, entries int, words func(int) string) int {
	for _, word := range slices.Backward(strings.Fields(string(name.Key()))) {
		for i := range entries {
			if slices.Contains(strings.Fields(words(i)), strings.TrimRight(word, "0123456789")) {
				return i
			}
		}
	}
	return -1
}

func speciesOf(name Name) (Species, Figures, bool) {
	at := lastKnown(name, len(bestiary), func(i int) string { return bestiary[i].words })
	entry := bestiary[max(at, 0)]
	species, _, _ := strings.Cut(entry.words, " ")
	const usualCycles = 5
	entry.Cycles = usualCycles
	return Species(species), entry.Figures, at >= 0
}

// HasFoe reports whether some creature is not peaceful.
func (h *House) HasFoe() bool {
	return slices.ContainsFunc(h.Creatures, func(c Creature) bool { return !c.Peaceful })
}
