package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
)

func gearVerbs() []*Verb {
	isFor := func(actions ...house.Verb) func(*Game, Command) bool {
		return func(g *Game, c Command) bool { return slices.Contains(actions, g.House.Items[c.Object.Item].Action) }
	}
	spare := func(action house.Verb) func(*Game, Target) bool {
		return func(g *Game, t Target) bool {
			return g.Holds(t.Item) && g.answersTo(t.Item, action) && !g.InUse(t.Item)
		}
	}
	return amongCreatures([]*Verb{{
		Name: house.Wield, Synonyms: words{"equip"}, Object: AnItem, Usage: "wield ITEM", Help: "ready a weapon",
		rule: (*Game).equip, suits: spare(house.Wield), native: isFor(house.Wield, house.Shoot), wanted: anyAction(house.Wield),
	}, {
		Name: house.Wear, Synonyms: words{"put on"}, Object: AnItem, Usage: "wear ITEM", Help: "put armour on, over any other",
		rule: (*Game).equip, suits: spare(house.Wear), native: isFor(house.Wear), wanted: anyAction(house.Wear),
	}, {
		Name: "remove", Synonyms: words{"take off", "unwield"}, Object: AnItem, Usage: "remove ITEM", Help: "take it off, or put it away",
		rule: (*Game).unequip, suits: func(g *Game, t Target) bool { return g.InUse(t.Item) },
		native: isFor(house.Wield, house.Shoot, house.Wear), wanted: anyAction(house.Wield, house.Wear),
	}})
}

// InUse reports whether a held item is worn or wielded.
func (g *Game) InUse(item house.ItemID) bool { return g.items[item].inUse > 0 }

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

// Layer returns a piece of armour as it is now.
func (g *Game) Layer(item house.ItemID) physics.Layer {
	return physics.Layer{Armour: g.House.Items[item].Gear.Armour, Wear: g.items[item].wear}
}

func (g *Game) equip(c Command) Reason {
	item, action := c.Object.Item, BuiltIn(c.Verb).Name
	switch declared := g.House.Items[item].Action; {
	case declared != action && (declared != house.Shoot || action != house.Wield):
		return CannotDo
	case !g.Holds(item):
		return NotHeld
	case g.InUse(item):
		return AlreadyInUse
	case action == house.Wield:
		for _, other := range g.Gear(declared) {
			change(g, &g.items[other].inUse, 0)
		}
	}
	change(g, &g.items[item].inUse, g.clock+1)
	g.emit(Equipped{item, true})
	return fine
}

func (g *Game) unequip(c Command) Reason {
	if !g.InUse(c.Object.Item) {
		return NotInUse
	}
	change(g, &g.items[c.Object.Item].inUse, 0)
	g.emit(Equipped{c.Object.Item, false})
	return fine
}
