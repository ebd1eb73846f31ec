package decor

import (
	"cmp"
	"slices"
	"strings"

	"latchkey/world/house"
)

// styledKind returns the kind that a style= asks for, which may be of any theme, or nil.
func (t *Theme) styledKind(style house.Name) *Kind {
	if style == "" {
		return nil
	}
	c := t.catalogue
	if at := slices.IndexFunc(c.Kinds, func(k *Kind) bool { return house.Name(k.Name).Key() == style.Key() }); at >= 0 {
		return c.Kinds[at]
	}
	words := splitWords(style)
	return cmp.Or(c.kindWords.find(words).value, t.words.find(words).value, t.neighboursKind(words))
}

// namedKind returns the kind that a room's name stands for, or nil.
func (t *Theme) namedKind(name house.Name) *Kind {
	head := headWords(name)
	if len(head) == 0 {
		return nil
	}
	// A Kitchen_by_the_garden is a kitchen, but an Edge_of_the_forest is a forest.
	kind := t.kindMeant(head)
	if kind == nil {
		kind = cmp.Or(t.kindMeant(splitWords(name)), t.kindOfRoom(name, head), t.misspeltKind(head[len(head)-1]))
	}
	if kind != nil && kind.setting() == indoors && t.catalogue.settingIn(t.foreignWords(head)) == rough {
		return nil // a rocky chamber is no bedroom
	}
	return kind
}

// waysIn are indoors unless an earlier word says otherwise, as in Forest_entrance.
var waysIn = setOf("entrance entry stairs steps walkway")

// kindMeant goes by the last known word, but looks past a vague one: a cryo_vault is for sleepers, not for cargo.
func (t *Theme) kindMeant(words []string) *Kind {
	kind, last := t.kindCalled(words), len(words)-1
	isVague, isWayIn := slices.Contains(t.vague, words[last]), waysIn[words[last]]
	if kind == nil || !isVague && !isWayIn || kind != t.kindCalled(words[last:]) {
		return kind
	}
	earlier := t.kindCalled(words[:last])
	if earlier != nil && (isVague && earlier.setting() == kind.setting() || isWayIn && earlier.setting() != indoors) {
		return earlier
	}
	return kind
}

// kindCalled prefers the theme's own reading of a word, then the common one if that suits it, and then a neighbour's.
func (t *Theme) kindCalled(words []string) *Kind {
	best, common := t.words.find(words), t.catalogue.kindWords.find(words)
	isBetter := common.beats(best.span) || common.ok() && best.inCompound && !common.inCompound // a warehouse is no house
	if isBetter && t.suits(common.value) {
		best = common
	}
	if best.ok() && best.end == len(words) {
		return best.value
	}
	// A neighbour's reading of the last word beats an earlier word only if it is outdoors: an Alien_jungle is no laboratory.
	if other := t.neighboursKind(words); other != nil && (!best.ok() || other.Outdoors && !best.value.Outdoors) {
		return other
	}
	return best.value
}

// neighboursKind finds the desert for a house, which has none. It asks only of the last words, or a Sand_room would be one too.
func (t *Theme) neighboursKind(words []string) *Kind {
	for _, neighbour := range t.neighbours {
		known := neighbour.words
		if neighbour.Name == homeTheme {
			known = t.catalogue.kindWords
		}
		found := known.find(words)
		if !found.ok() || found.end < len(words) || found.inCompound {
			continue
		}
		if t.usual != rough || found.value.setting() != indoors { // among caves, an Anteroom has no carpet
			return found.value
		}
	}
	return nil
}

var wordsForRoom = setOf("area space zone")

// kindOfRoom reads the names of which only the form is known: Sitting_area, Ada's_room and Room_12.
func (t *Theme) kindOfRoom(name house.Name, words []string) *Kind {
	switch last := len(words) - 1; {
	case wordsForRoom[words[last]]:
		return t.kindCalled(append(slices.Clone(words[:last]), "room"))
	case words[last] != "room":
		return nil
	case strings.ContainsAny(string(name), apostrophes):
		return t.kindCalled([]string{"someones", "room"})
	case len(words) == 1 && strings.ContainsAny(string(name), "0123456789"):
		return t.kindCalled([]string{"numbered", "room"})
	}
	return nil
}

// foreignWords leaves out the words that the theme reads in its own way: a spaceship's tunnel is not of rock.
func (t *Theme) foreignWords(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		kind, isOwn := t.words.lookUp(word)
		return isOwn && kind.setting() == indoors
	})
}

func (t *Theme) suits(common *Kind) bool { return t.Name == homeTheme || t.borrowed[common] }

// misspeltKind allows a letter that is doubled, a pair that is not, or two that changed places. Other slips too often make other words.
func (t *Theme) misspeltKind(word string) *Kind {
	const shortest, longest = 5, 20
	if len(word) < shortest || len(word) > longest {
		return nil
	}
	for i := 1; i < len(word); i++ {
		swapped, doubled := word[:i-1]+word[i:i+1]+word[i-1:i]+word[i+1:], word[:i+1]+word[i:]
		if word[i] == word[i-1] {
			swapped = word[:i] + word[i+1:]
		}
		for _, meant := range [...]string{swapped, doubled} {
			if own, common := t.words[meant], t.catalogue.kindWords[meant]; own != nil || common != nil && t.suits(common) {
				return cmp.Or(own, common)
			}
		}
	}
	return nil
}
