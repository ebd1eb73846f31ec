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
	return []*Verb{{
		Name: house.Wield, Synonyms: words{"equip"}, Object: AnItem, Usage: "wield ITEM", Help: "ready a weapon",
		rule: atNight((*Night).equip), suits: spare(house.Wield), native: isFor(house.Wield, house.Shoot), wanted: anyAction(house.Wield),
	}, {
		Name: house.Wear, Synonyms: words{"put on"}, Object: AnItem, Usage: "wear ITEM", Help: "put armour on, over any other",
		rule: atNight((*Night).equip), suits: spare(house.Wear), native: isFor(house.Wear), wanted: anyAction(house.Wear),
	}, {
		Name: "remove", Synonyms: words{"take off", "unwield"}, Object: AnItem, Usage: "remove ITEM", Help: "take it off, or put it away",
		rule: atNight((*Night).unequip), suits: func(g *Game, t Target) bool { return g.InUse(t.Item) },
		native: isFor(house.Wield, house.Shoot, house.Wear), wanted: anyAction(house.Wield, house.Wear),
	}}
}

// Gear returns the held items of an action that are in use, the last put on first.
func (n *Night) Gear(action house.Verb) (items []house.ItemID) {
	for item := range n.all(Hands()) {
		if n.InUse(item) && n.House.Items[item].Action == action {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b house.ItemID) int { return n.items[b].inUse - n.items[a].inUse })
	return items
}

// Layer returns a piece of armour as it is now.
func (n *Night) Layer(item house.ItemID) physics.Layer {
	return physics.Layer{Armour: n.House.Items[item].Gear.Armour, Wear: n.items[item].wear}
}

func (n *Night) equip(c Command) Reason {
	item, action := c.Object.Item, BuiltIn(c.Verb).Name
	switch declared := n.House.Items[item].Action; {
	case declared != action && (declared != house.Shoot || action != house.Wield):
		return CannotDo
	case !n.Holds(item):
		return NotHeld
	case n.InUse(item):
		return AlreadyInUse
	case action == house.Wield:
		for _, other := range n.Gear(declared) {
			change(n.Game, &n.items[other].inUse, 0)
		}
	}
	change(n.Game, &n.items[item].inUse, n.clock+1)
	n.emit(Equipped{item, true})
	return succeeded
}

func (n *Night) unequip(c Command) Reason {
	if !n.InUse(c.Object.Item) {
		return NotInUse
	}
	change(n.Game, &n.items[c.Object.Item].inUse, 0)
	n.emit(Equipped{c.Object.Item, false})
	return succeeded
}
