package world

import (
	"slices"

	"latchkey/world/house"
)

// need is what a house must have for a verb to be of use. A nil one is met by every house.
type need func(*house.House) bool

func (n need) metBy(h *house.House) bool { return n == nil || n(h) }

func anyOf(needs ...need) need {
	return func(h *house.House) bool {
		return slices.ContainsFunc(needs, func(n need) bool { return n(h) })
	}
}

func anyItem(is func(*house.Item) bool) need {
	return func(h *house.House) bool {
		return slices.ContainsFunc(h.Items, func(item house.Item) bool { return is(&item) })
	}
}

func anyDoor(is func(*house.Door) bool) need {
	return func(h *house.House) bool {
		return slices.ContainsFunc(h.Doors, func(door house.Door) bool { return is(&door) })
	}
}

func anyAction(actions ...house.Verb) need {
	return anyItem(func(item *house.Item) bool { return slices.Contains(actions, item.Action) })
}

func hasDoors(h *house.House) bool { return len(h.Doors) > 0 }

func hasItems(h *house.House) bool { return len(h.Items) > 0 }

func hasCreatures(h *house.House) bool { return len(h.Creatures) > 0 }

// hasTurns reports whether it can matter where the player stands, and for how long.
func hasTurns(h *house.House) bool { return h.HasTiles() || hasCreatures(h) }

func hasPortables(h *house.House) bool {
	return anyItem(func(item *house.Item) bool { return !item.Fixed })(h)
}

func hasContainers(h *house.House) bool {
	return anyItem(func(item *house.Item) bool { return item.Container })(h)
}

func hasSleepers(h *house.House) bool {
	return slices.ContainsFunc(h.Creatures, func(c house.Creature) bool { return c.Asleep })
}

func hasKeys(h *house.House) bool {
	return anyItem(func(item *house.Item) bool { return item.Action == house.Unlock || len(item.Lock.Keys) > 0 })(h) ||
		anyDoor(func(door *house.Door) bool { return len(door.Lock.Keys) > 0 })(h)
}

// Verbs returns the built-in verbs that the house has a use for, less the skills of other classes than the player's.
func (g *Game) Verbs() []*Verb {
	return slices.DeleteFunc(slices.Clone(g.usedVerbs()), func(v *Verb) bool {
		return v.class != "" && g.hero.Class != "" && v.class != g.hero.Class
	})
}

// HasUseFor reports whether the house gives a built-in verb anything to do.
func (g *Game) HasUseFor(verb house.Verb) bool { return slices.Contains(g.usedVerbs(), BuiltIn(verb)) }

func (g *Game) usedVerbs() []*Verb {
	if g.used == nil {
		g.used = slices.DeleteFunc(slices.Clone(Verbs()), func(v *Verb) bool { return !v.usedIn(g.House) })
	}
	return g.used
}

func (v *Verb) usedIn(h *house.House) bool {
	return v.exists.metBy(h) && (v.wanted.metBy(h) || v.Object&AnItem != 0 && slices.ContainsFunc(h.Verbs(), v.isCalled))
}
