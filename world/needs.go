package world

import (
	"slices"

	"latchkey/world/house"
)

// need is what a house must have for a verb to be of use. A nil one is met by every house.
type need func(*Game) bool

func (n need) metBy(g *Game) bool { return n == nil || n(g) }

func anyOf(needs ...need) need {
	return func(g *Game) bool {
		return slices.ContainsFunc(needs, func(n need) bool { return n(g) })
	}
}

func anyItem(is func(*house.Item) bool) need {
	return func(g *Game) bool {
		return slices.ContainsFunc(g.House.Items, func(item house.Item) bool { return is(&item) })
	}
}

func anyDoor(is func(*house.Door) bool) need {
	return func(g *Game) bool {
		return slices.ContainsFunc(g.House.Doors, func(door house.Door) bool { return is(&door) })
	}
}

func anyAction(actions ...house.Verb) need {
	return anyItem(func(item *house.Item) bool { return slices.Contains(actions, item.Action) })
}

func hasDoors(g *Game) bool { return len(g.House.Doors) > 0 }

func hasItems(g *Game) bool { return len(g.House.Items) > 0 }

func hasDarkness(g *Game) bool { return g.House.HasDarkness() }

func hasPeople(g *Game) bool { return g.House.HasPeople() }

func hasAnswers(g *Game) bool { return g.Story.HasAnswers() }

func hasLids(g *Game) bool { return anyItem((*house.Item).HasLid)(g) }

func hasCodes(g *Game) bool {
	return anyItem(func(item *house.Item) bool { return item.Lock.Code != "" })(g) ||
		anyDoor(func(door *house.Door) bool { return door.Lock.Code != "" })(g)
}

func hasCreatures(g *Game) bool { return len(g.House.Creatures) > 0 }

// hasTurns reports whether it can matter where the player stands, and for how long.
func hasTurns(g *Game) bool { return g.House.HasTiles() || hasCreatures(g) }

func hasPortables(g *Game) bool {
	return anyItem(func(item *house.Item) bool { return !item.Fixed })(g)
}

func hasContainers(g *Game) bool {
	return anyItem(func(item *house.Item) bool { return item.Container })(g)
}

func hasKeys(g *Game) bool {
	return anyItem(func(item *house.Item) bool { return item.Action == house.Unlock || len(item.Lock.Keys) > 0 })(g) ||
		anyDoor(func(door *house.Door) bool { return len(door.Lock.Keys) > 0 })(g)
}

// Verbs returns the built-in verbs that the house has a use for, and the player too.
func (g *Game) Verbs() []*Verb {
	return slices.DeleteFunc(slices.Clone(g.usedVerbs()), func(v *Verb) bool { return !v.listed.metBy(g) })
}

// HasUseFor reports whether the house gives a built-in verb anything to do.
func (g *Game) HasUseFor(verb house.Verb) bool { return slices.Contains(g.usedVerbs(), BuiltIn(verb)) }

func (g *Game) usedVerbs() []*Verb {
	if g.used == nil {
		g.used = slices.DeleteFunc(slices.Clone(Verbs()), func(v *Verb) bool { return !v.usedIn(g) })
	}
	return g.used
}

func (v *Verb) usedIn(g *Game) bool {
	return v.exists.metBy(g) && (v.wanted.metBy(g) || v.Object&AnItem != 0 && slices.ContainsFunc(g.Story.Verbs(), v.isCalled))
}

// isLevel holds for a house that is one block room with nothing else in it.
func isLevel(g *Game) bool {
	return len(g.House.Rooms) == 1 && len(g.House.Items) == 0 && g.House.HasTiles() && !g.House.Rooms[0].Tiles.Endless
}

func isSokoban(g *Game) bool { return isLevel(g) && g.House.Rooms[0].Tiles.IsSokoban() }
