package world

import "latchkey/world/house"

func lookingVerbs() []*Verb {
	return []*Verb{{
		Name: Examine, Synonyms: words{"x", "look at", "look in", "look inside", "look under", "look behind", "inspect", "search"}, Object: AnItem | ADoor | ACreature | Oneself | APiece,
		Usage: "examine ITEM", Help: "look closely at an item or a door", rule: (*Game).examine, wanted: anyOf(hasItems, hasDoors, hasCreatures),
		native: func(g *Game, c Command) bool {
			return g.TextOf(c.Object) != "" || g.House.Items[c.Object.Item].Container
		},
	}, {
		Name: Show, Synonyms: words{"look", "l", "look around", "exits", "where am i"}, Help: "describe this room", anytime: true,
		rule: func(g *Game, _ Command) Reason {
			g.noteRoomShown()
			g.emit(Looked{Room: g.player.Room})
			return succeeded
		},
	}, {
		Name: Holding, Synonyms: words{"i", "inventory", "inv", "take inventory"}, Help: "list what you hold", anytime: true, wanted: hasPortables,
		rule: emitting(HoldingShown{}),
	}, {
		Name: "score", Help: "count your points and moves", anytime: true, rule: emitting(ScoreShown{}),
	}}
}

func waitVerb() *Verb {
	return &Verb{Name: Wait, Synonyms: words{"z"}, Help: "let a turn go by", rule: emitting(Waited{}), wanted: anyOf(hasTurns, waitMatters)}
}

func (g *Game) examine(c Command) Reason {
	t := c.Object
	if t.Kind == APiece {
		return g.examineFurniture(t)
	}
	if t.Kind == AnItem {
		g.walker().approach(t)
		if g.House.Items[t.Item].Action == house.Read {
			g.emit(Examined{Target: t}) // its text is what is written
			return succeeded
		}
		mark(g, &g.items[t.Item].noticed)
	}
	g.emit(Examined{t, g.shown(t)})
	return succeeded
}
