package world

import "latchkey/world/house"

func lookingVerbs() []*Verb {
	return []*Verb{{
		Name: Examine, Synonyms: words{"x", "look at", "look in", "look inside", "look under", "look behind", "inspect", "search"}, Object: AnItem | ADoor | ACreature,
		Usage: "examine ITEM", Help: "look closely at an item or a door", rule: (*Game).examine, wanted: anyOf(hasItems, hasDoors, hasCreatures),
		native: func(g *Game, c Command) bool {
			return g.House.Items[c.Object.Item].Text != "" || g.hasLid(c.Object)
		},
	}, {
		Name: Show, Synonyms: words{"look", "l", "look around", "exits", "where am i"}, Help: "describe this room", anytime: true,
		rule: func(g *Game, _ Command) Reason {
			g.emit(Looked{g.player.Room})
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
	return &Verb{Name: Wait, Synonyms: words{"z"}, Help: "let a turn go by", rule: emitting(Waited{}), wanted: hasTurns}
}

// emitting is the rule of a verb that changes nothing.
func emitting(e Event) func(*Game, Command) Reason {
	return func(g *Game, _ Command) Reason {
		g.emit(e)
		return succeeded
	}
}

func (g *Game) examine(c Command) Reason {
	if t := c.Object; t.Kind == AnItem {
		g.walker().approach(t)
		if g.House.Items[t.Item].Action != house.Read {
			mark(g, &g.items[t.Item].noticed)
		}
	}
	g.emit(Examined{c.Object})
	return succeeded
}
