package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// verbEffect is what a built-in verb does to the thing that it names.
type verbEffect struct {
	verb house.Verb
	kind story.FactKind
	dir  direction
}

var verbEffects = [...]verbEffect{
	{world.Take, story.Place, up}, {world.Release, story.Place, down}, {world.Put, story.Place, down},
	{world.Open, story.Shut, down}, {world.Close, story.Shut, up},
	{house.Unlock, story.Locked, down}, {world.Keycode, story.Locked, down}, {world.Lock, story.Locked, up},
	{house.Light, story.Burning, up}, {world.Douse, story.Burning, down},
	{house.Wear, story.Worn, up}, {world.TakeOff, story.Worn, down},
	{house.Eat, story.Gone, up}, {house.Drink, story.Gone, up},
	{house.Read, textShown, up}, {world.Examine, textShown, up},
}

// effectOfVerb returns what a verb does by itself to a thing, if anything.
func (m *model) effectOfVerb(verb house.Verb, id thing) (effect verbEffect, found bool) {
	at := slices.IndexFunc(verbEffects[:], func(effect verbEffect) bool { return effect.verb == verb })
	if at < 0 {
		return effect, false
	}
	return verbEffects[at], m.verbsCanChange(verbEffects[at].kind, id)
}

// verbsCanChange reports whether built-in verbs change a kind of fact of a thing.
func (m *model) verbsCanChange(kind story.FactKind, id thing) bool {
	if id >= m.items {
		return kind == story.Shut || kind == story.Locked
	}
	item := &m.house.Items[id]
	switch kind {
	case story.Place:
		return !item.Fixed
	case story.Shut, story.Locked:
		return item.HasLid()
	case story.Burning:
		return item.Action == house.Light
	case story.Worn:
		return item.Action == house.Wear
	case story.Gone:
		return isMeal(item) && !item.Fixed
	}
	return kind == textShown
}

// isReversible reports whether the player can turn a fact this way and that at will.
func (m *model) isReversible(f fact) bool {
	kind := m.kinds[f]
	turns := kind == story.Place || kind == story.Shut || kind == story.Locked || kind == story.Burning || kind == story.Worn
	return turns && m.verbsCanChange(kind, m.subject(f))
}
