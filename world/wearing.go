package world

import (
	"slices"

	"latchkey/world/house"
)

// TakeOff is the verb that ends wearing or wielding.
const TakeOff house.Verb = "remove"

// Equipped is something being worn or wielded, or no longer.
type Equipped struct {
	Item house.ItemID
	On   bool
}

func (Equipped) event() {}

func wearingVerbs() []*Verb {
	exists := func(g *Game) bool { return g.House.HasWearables() || hasCreatures(g) }
	return []*Verb{{
		Name: house.Wear, Synonyms: words{"put on"}, Object: AnItem, refusesFirst: true, Usage: "wear ITEM", Help: "put it on, over anything else",
		rule: (*Game).equip, suits: isSpare(house.Wear), native: isFor(house.Wear), exists: exists, wanted: anyAction(house.Wear),
	}, {
		Name: TakeOff, Synonyms: words{"take off", "unwield"}, Object: AnItem, refusesFirst: true, Usage: "remove ITEM", Help: "take it off, or put it away",
		rule: (*Game).unequip, suits: func(g *Game, t Target) bool { return g.InUse(t.Item) }, exists: exists,
		native: func(g *Game, c Command) bool {
			return isFor(house.Wear)(g, c) || hasCreatures(g) && isFor(house.Wield, house.Shoot)(g, c)
		},
		wanted: anyAction(house.Wield, house.Wear),
	}}
}

func isSpare(action house.Verb) func(*Game, Target) bool {
	return func(g *Game, t Target) bool {
		return g.Holds(t.Item) && g.answersTo(t.Item, action) && !g.InUse(t.Item)
	}
}

// Gear returns the held items of an action that are in use, the last put on first.
func (g *Game) Gear(action house.Verb) (items []house.ItemID) {
	for item := range g.all(Hands()) {
		if g.InUse(item) && g.House.Items[item].Action == action {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b house.ItemID) int { return g.items[b].inUse - g.items[a].inUse })
	return items
}

func (g *Game) equip(c Command) Reason {
	item, action := c.Object.Item, BuiltIn(c.Verb).Name
	declared := g.House.Items[item].Action
	switch {
	case declared != action && (declared != house.Shoot || action != house.Wield):
		return CannotDo
	case !g.Holds(item):
		return NotHeld
	case g.InUse(item):
		return AlreadyInUse
	}
	layer := 1
	for _, other := range g.Gear(declared) {
		if action == house.Wield {
			change(g, &g.items[other].inUse, 0)
		}
		layer = max(layer, g.items[other].inUse+1)
	}
	change(g, &g.items[item].inUse, layer)
	g.emit(Equipped{item, true})
	return succeeded
}

func (g *Game) unequip(c Command) Reason {
	if !g.InUse(c.Object.Item) {
		return NotInUse
	}
	change(g, &g.items[c.Object.Item].inUse, 0)
	g.emit(Equipped{c.Object.Item, false})
	return succeeded
}
