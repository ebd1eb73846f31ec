package world

import (
	"image"

	"latchkey/world/house"
)

func handlingVerbs() []*Verb {
	held := func(g *Game, t Target) bool { return g.Holds(t.Item) }
	return []*Verb{{
		Name: Take, Synonyms: words{"get", "pick up", "grab", "pickup", "take out"}, Object: AnItem | Everything,
		Usage: "take ITEM, take all", Help: "pick something up", rule: (*Game).take, wanted: hasPortables,
		suits:  func(g *Game, t Target) bool { return !g.Holds(t.Item) && !g.House.Items[t.Item].Fixed },
		native: func(g *Game, c Command) bool { return !g.House.Items[c.Object.Item].Fixed },
	},
		actionVerb(house.Peruse, "read something that you hold", (*Game).read),
		actionVerb(house.Eat, "eat something that you hold", (*Game).consume),
		actionVerb(house.Drink, "drink something that you hold", (*Game).consume),
		{
			Name: Use, Object: AnItem, Usage: "use ITEM", Help: "do what a held item is for", rule: (*Game).use,
			suits: func(g *Game, t Target) bool {
				return g.answersTo(t.Item, Use) || g.Holds(t.Item) && g.isKey(t.Item)
			},
			native: func(*Game, Command) bool { return false },
			wanted: anyOf(hasKeys, func(h *house.House) bool { return len(h.Verbs()) > 0 }, anyItem(func(item *house.Item) bool { return item.Action != "" })),
		}, {
			Name: Put, Synonyms: words{"place", "insert"}, Object: AnItem | Everything, Into: true,
			Usage: "put ITEM in ITEM", Help: "put something into an open container", rule: (*Game).put, suits: held,
			native: func(g *Game, c Command) bool { return c.With.Kind == AnItem && g.hasLid(c.With) },
			wanted: hasContainers,
		}, {
			Name: Release, Synonyms: words{"drop", "put down"}, Object: AnItem | Everything,
			Usage: "release ITEM", Help: "put something down", rule: (*Game).release, suits: held, wanted: hasPortables,
		},
	}
}

// actionVerb declares a verb that works on the items whose action it is.
func actionVerb(action house.Verb, help string, rule func(*Game, Command) Reason) *Verb {
	return &Verb{
		Name: action, Object: AnItem, Usage: string(action) + " ITEM", Help: help, rule: rule, wanted: anyAction(action),
		suits:  func(g *Game, t Target) bool { return g.answersTo(t.Item, action) },
		native: func(g *Game, c Command) bool { return g.House.Items[c.Object.Item].Action == action },
	}
}

func (g *Game) take(c Command) Reason {
	item := c.Object.Item
	if g.Holds(item) {
		return AlreadyHeld
	}
	if g.approach(c.Object); g.House.Items[item].Fixed {
		return IsFixed
	}
	if !g.items[item].moved {
		g.award(pointsPerFind)
	}
	g.carry(item, Hands(), g.tileOf(item))
	return fine
}

func (g *Game) release(c Command) Reason {
	if !g.Holds(c.Object.Item) {
		return NotHeld
	}
	g.carry(c.Object.Item, Floor(g.player.Room), g.clearTile())
	return fine
}

func (g *Game) put(c Command) Reason {
	item, container := c.Object.Item, c.With.Item
	switch {
	case !g.Holds(item):
		return NotHeld
	case g.isCoin(c.Object) && g.isCabinet(c.With) && !g.hasLid(c.With):
		c.Verb = house.Insert
		return g.instead(c)
	case c.With.Kind != AnItem || !g.hasLid(c.With):
		return NotAContainer
	}
	if g.Encloses(item, container) {
		return InsideItself
	}
	if g.approach(c.With); g.State(c.With) != house.Open {
		return ContainerShut
	}
	g.carry(item, Within(container), g.tileOf(container))
	return fine
}

func (g *Game) carry(item house.ItemID, to Location, tile image.Point) {
	g.emit(Moved{item, g.Location(item), to, tile})
	g.place(item, to, tile)
}

func (g *Game) place(item house.ItemID, to Location, tile image.Point) {
	g.shelve(item, to)
	change(g, &g.items[item].tile, tile)
	change(g, &g.items[item].moved, true)
}

// tileOf returns where an item in reach is, whatever it is in.
func (g *Game) tileOf(item house.ItemID) image.Point {
	if outer, _ := g.Outermost(item); !g.Holds(outer) && (!g.sketch || g.Unsolved(g.player.Room)) {
		return g.Spot(outer).Foot.Min
	}
	return g.player.Tile
}

// ready reports whether an item's action can be used: it is held, or else fixed
// here, and then the player walks to it.
func (g *Game) ready(t Target) bool {
	if g.House.Items[t.Item].Fixed {
		g.approach(t)
		return true
	}
	return g.Holds(t.Item)
}

func (g *Game) read(c Command) Reason {
	if !g.ready(c.Object) {
		return NotHeld
	}
	item := &g.House.Items[c.Object.Item]
	// A fixed sign has only a description, and a reader means that.
	if item.Text == "" && len(g.triggered(BuiltIn(house.Peruse), c)) == 0 || item.Action != house.Peruse && !item.Fixed {
		return NothingWritten
	}
	note(g, &g.items[c.Object.Item].noticed, true)
	g.emit(Perused{c.Object.Item})
	return fine
}

// consume eats or drinks an item. A fixed one, such as a tap, does not run out.
func (g *Game) consume(c Command) Reason {
	item := &g.House.Items[c.Object.Item]
	if item.Action != c.Verb {
		return CannotDo
	}
	if !g.ready(c.Object) {
		return NotHeld
	}
	g.emit(Consumed{c.Object.Item, !g.energetic})
	change(g, &g.energetic, true)
	if !item.Fixed {
		g.shelve(c.Object.Item, nowhere())
		g.heal(FullHealth / 3)
	}
	return fine
}
