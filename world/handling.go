package world

import (
	"image"

	"latchkey/world/house"
)

func handlingVerbs() []*Verb {

	return []*Verb{{
		Name: Take, Synonyms: words{"get", "pick up", "grab", "pickup", "take out"}, Object: AnItem | Everything,
		Usage: "take ITEM, take all", Help: "pick something up", rule: (*Game).take, refusesFirst: true, wanted: hasPortables,
		suits:  func(g *Game, t Target) bool { return !g.Holds(t.Item) && !g.House.Items[t.Item].Fixed },
		native: func(g *Game, c Command) bool { return !g.House.Items[c.Object.Item].Fixed },
	},
		actionVerb(house.Read, "read something that you hold", (*Game).read),
		actionVerb(house.Eat, "eat something that you hold", (*Game).consume),
		actionVerb(house.Drink, "drink something that you hold", (*Game).consume),
		{
			Name: Use, Object: AnItem, Usage: "use ITEM", Help: "do what a held item is for", rule: (*Game).use,
			suits: func(g *Game, t Target) bool {
				return g.answersTo(t.Item, Use) || g.Holds(t.Item) && g.isKey(t.Item)
			},
			native: func(*Game, Command) bool { return false },
			wanted: anyOf(hasKeys, func(g *Game) bool { return len(g.Story.Verbs()) > 0 }),
		}, {
			Name: Put, Synonyms: words{"place", "insert"}, Object: AnItem | Everything, Into: true, refusesFirst: true, menuOrder: 1,
			Usage: "put ITEM in ITEM", Help: "put something into an open container", rule: (*Game).put, suits: isHeld,
			native: func(g *Game, c Command) bool { return g.isContainer(c.With) },
			wanted: hasContainers,
		}, {
			Name: Release, Synonyms: words{"drop", "put down"}, Familiar: "drop", Object: AnItem | Everything, refusesFirst: true, menuOrder: 3,
			Usage: "drop ITEM, release ITEM", Help: "put something down", rule: (*Game).release, suits: isHeld, wanted: hasPortables,
		},
	}
}

// actionVerb declares a verb that works on the items whose action it is.
func actionVerb(action house.Verb, help string, rule func(*Game, Command) Reason) *Verb {
	return &Verb{
		Name: action, Object: AnItem, Usage: string(action) + " ITEM", Help: help, rule: rule, wanted: anyAction(action),
		suits:  func(g *Game, t Target) bool { return g.answersTo(t.Item, action) },
		native: isFor(action),
	}
}

func (g *Game) take(c Command) Reason {
	item := c.Object.Item
	if g.Holds(item) {
		return AlreadyHeld
	}
	g.walker().approach(c.Object)
	if g.House.Items[item].Fixed {
		return IsFixed
	}
	if !g.items[item].moved {
		g.award(pointsPerFind)
	}
	g.moveByHand(item, Hands(), g.walker().tileOf(item))
	return succeeded
}

func (g *Game) release(c Command) Reason {
	if !g.Holds(c.Object.Item) {
		return NotHeld
	}
	g.moveByHand(c.Object.Item, Floor(g.player.Room), g.walker().dropTile())
	change(g, &g.items[c.Object.Item].putDown, g.House.HasDarkness())
	return succeeded
}

func (g *Game) put(c Command) Reason {
	item, container := c.Object.Item, c.With.Item
	switch {
	case !g.Holds(item):
		return NotHeld
	case g.isCoin(c.Object) && g.isCabinet(c.With) && !g.isContainer(c.With):
		c.Verb = house.Insert
		return g.instead(c)
	case !g.isContainer(c.With):
		return NotAContainer
	case g.encloses(item, container):
		return InsideItself
	}
	g.walker().approach(c.With)
	if g.State(c.With) != house.Open {
		return ContainerShut
	}
	g.moveByHand(item, Within(container), g.walker().tileOf(container))
	return succeeded
}

func (g *Game) isContainer(t Target) bool { return t.Kind == AnItem && g.House.Items[t.Item].Container }

func (g *Game) moveByHand(item house.ItemID, to Location, tile image.Point) {
	g.emit(Moved{item, g.Location(item), to, tile})
	g.place(item, to, tile)
}

func (g *Game) place(item house.ItemID, to Location, tile image.Point) {
	g.relocate(item, to)
	change(g, &g.items[item].tile, tile)
	change(g, &g.items[item].moved, true)
}

// ready reports whether an item's action can be used: it is held, or else fixed
// here, and then the player walks to it.
func (g *Game) ready(t Target) bool {
	if g.House.Items[t.Item].Fixed {
		g.walker().approach(t)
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
	isLegible := item.Action == house.Read || item.Fixed
	isBlank := g.TextOf(c.Object) == "" && len(g.rulesFor(BuiltIn(house.Read), c)) == 0
	if !isLegible || isBlank {
		return NothingWritten
	}
	mark(g, &g.items[c.Object.Item].noticed)
	g.emit(ItemRead{c.Object.Item, g.shown(c.Object)})
	return succeeded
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
		g.relocate(c.Object.Item, nowhere())
	}
	return succeeded
}
