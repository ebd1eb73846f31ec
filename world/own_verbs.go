package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// verbFor picks the verb that a command means. An item's own action wins over a
// built-in of the same word, so that new built-ins never break a house.
func (g *Game) verbFor(c Command) *Verb {
	switch verb := VerbIn(g, c.Verb); {
	case c.Object.Kind == Nothing && c.Text == "" && g.OwnsBareVerb(c.Verb):
		return bareVerb(c.Verb)
	case c.Object.Kind == ADoor && g.OwnsDoorVerb(c.Object.Exit.Door, c.Verb):
		return OwnDoorVerb(c.Verb)
	case verb == nil || c.Object.Kind == AnItem && g.OwnsVerb(c.Object.Item, c.Verb):
		return OwnVerb(c.Verb)
	default:
		return verb
	}
}

// OwnsDoorVerb is OwnsVerb for a door.
func (g *Game) OwnsDoorVerb(door house.DoorID, word house.Verb) bool {
	verb := VerbIn(g, word)
	return (verb == nil || verb.Object&ADoor == 0) && g.hasRule(story.DoorThing(door), word)
}

// OwnsVerb reports whether a word, with an item named, is the author's verb
// and not a built-in one.
func (g *Game) OwnsVerb(item house.ItemID, word house.Verb) bool {
	verb := VerbIn(g, word)
	switch word {
	case Take, Release, Use, house.Unlock, house.Read, house.Eat, house.Drink:
		return false
	case house.Light, house.Wield, house.Wear:
		if verb != nil {
			return false
		}
	case house.Shoot:
		if verb != nil {
			return g.hasRule(story.ItemThing(item), word) // a bow is what one shoots with
		}
	}
	if g.House.Items[item].Action == word {
		return true
	}
	isBuiltIn := verb != nil && verb.Object&AnItem != 0 && !g.wantsOnlyText(verb, item) && !g.onlyBorrows(verb, word, item)
	return !isBuiltIn && g.hasRule(story.ItemThing(item), word)
}

// wantsOnlyText reports whether a built-in that takes words has nothing to do with an item, as "type" with a typewriter.
func (g *Game) wantsOnlyText(verb *Verb, item house.ItemID) bool {
	return verb.TakesText && (verb.native == nil || !verb.native(g, Command{Object: Item(item)}))
}

// onlyBorrows reports whether a word is a built-in's only by chance: a tap is turned on, though the house has lamps.
func (g *Game) onlyBorrows(verb *Verb, word house.Verb, item house.ItemID) bool {
	if verb.exists == nil || verb.Name == word {
		return false
	}
	return verb.native != nil && !verb.native(g, Command{Verb: word, Object: Item(item)})
}

// hasRule goes by the very word, and hasRuleFor by any of a verb's names.
func (g *Game) hasRule(thing story.Thing, word house.Verb) bool {
	return slices.ContainsFunc(g.Story.Actions(thing), func(rule story.ActionRule) bool { return rule.Verb == word })
}

func (g *Game) hasRuleFor(verb *Verb, t Target) bool {
	return slices.ContainsFunc(g.Story.Actions(t.Thing()), func(rule story.ActionRule) bool { return verb.isCalled(rule.Verb) })
}

// answersTo reports whether a verb is an item's action, and usable now, or is
// one that the author hung effects on.
func (g *Game) answersTo(item house.ItemID, word house.Verb) bool {
	declared := &g.House.Items[item]
	return declared.Action == word && (declared.Fixed || g.Holds(item)) || g.hasRule(story.ItemThing(item), word)
}

// HasMeaning reports whether a verb is anything to an item: by itself, as its action, or by a rule.
func (g *Game) HasMeaning(c Command) bool {
	if c.Object.Kind != AnItem {
		return true
	}
	verb := g.verbFor(c)
	isNative := !verb.Own && (verb.native == nil || verb.native(g, c))
	return isNative || g.House.Items[c.Object.Item].Action == c.Verb || g.hasRuleFor(verb, c.Object)
}

// OwnVerb declares a verb of the author's.
func OwnVerb(word house.Verb) *Verb {
	return &Verb{
		Name: word, Own: true, Object: AnItem, Usage: string(word) + " ITEM", rule: (*Game).act,
		suits: func(g *Game, t Target) bool { return g.answersTo(t.Item, word) },
	}
}

// OwnDoorVerb is OwnVerb for one that has a rule on a door.
func OwnDoorVerb(word house.Verb) *Verb {
	return &Verb{Name: word, Own: true, Object: AnItem | ADoor, Usage: string(word) + " DIR", rule: (*Game).act}
}
