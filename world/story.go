package world

import (
	"slices"

	"latchkey/world/house"
)

// verbFor picks the verb that a command means. An item's own action wins over a
// built-in of the same word, so that new built-ins never break a house.
func (g *Game) verbFor(c Command) *Verb {
	if c.Verb == Scored {
		return scoredVerb()
	}
	verb := VerbIn(g.House, c.Verb)
	if verb == nil || c.Object.Kind == AnItem && g.OwnsVerb(c.Object.Item, c.Verb) {
		return OwnVerb(c.Verb)
	}
	return verb
}

// OwnsVerb reports whether a word, with an item named, is the author's verb
// and not a built-in one.
func (g *Game) OwnsVerb(item house.ItemID, word house.Verb) bool {
	verb := VerbIn(g.House, word)
	switch word {
	case Take, Release, Use, house.Unlock, house.Peruse, house.Eat, house.Drink:
		return false
	case house.Light, house.Wield, house.Wear:
		if verb != nil {
			return false
		}
	case house.Shoot:
		if verb != nil {
			return g.hasTrigger(item, word) // a bow is what one shoots with
		}
	}
	return g.House.Items[item].Action == word || g.hasTrigger(item, word) && (verb == nil || verb.Object&AnItem == 0 || g.onlyBorrows(verb, word, item))
}

// onlyBorrows reports whether a word is a built-in's only by chance: a tap is turned on, though the house has lamps.
func (g *Game) onlyBorrows(verb *Verb, word house.Verb, item house.ItemID) bool {
	return verb.exists != nil && verb.Name != word && verb.native != nil && !verb.native(g, Command{Verb: word, Object: Item(item)})
}

func (g *Game) hasTrigger(item house.ItemID, word house.Verb) bool {
	return slices.ContainsFunc(g.House.TriggersOn(item), func(t *house.Trigger) bool { return t.Verb == word })
}

// answersTo reports whether a verb is an item's action, and usable now, or is
// one that the author hung effects on.
func (g *Game) answersTo(item house.ItemID, word house.Verb) bool {
	declared := &g.House.Items[item]
	return declared.Action == word && (declared.Fixed || g.Holds(item)) || g.hasTrigger(item, word)
}

// performOnItem runs a verb's rule and then the author's effects.
func (g *Game) performOnItem(verb *Verb, c Command) Reason {
	if g.isAuthors(verb, c) {
		return g.actAs(verb, c)
	}
	c = g.withKey(verb, c)
	triggers := g.triggered(verb, c)
	if len(triggers) > 0 && len(triggers[0].With) > 0 && !verb.Into && !g.canWield(c.With) {
		return ToolNotHeld
	}
	why := verb.rule(g, c)
	if why == fine {
		g.fire(triggers)
	}
	return why
}

// isAuthors reports whether the author's effects stand in the place of a verb's
// rule, because the rule means nothing for the item.
func (g *Game) isAuthors(verb *Verb, c Command) bool {
	switch {
	case verb.Own:
		return true
	case verb.native == nil || verb.native(g, c):
		return false
	case verb.Name == Use || verb.Name == Take || verb.Name == Examine:
		// These rules have a better answer than that nothing happens.
		return len(g.triggered(verb, g.withTool(verb, c))) > 0
	}
	return g.hasTriggerFor(verb, c.Object.Item)
}

// withKey names the key that a command will turn, for the triggers that ask for it.
func (g *Game) withKey(verb *Verb, c Command) Command {
	if (verb.Name == house.Unlock || verb.Name == Lock) && c.With.Kind == Nothing && g.hasLid(c.Object) {
		c.With = g.KeyFor(c.Object)
	}
	return c
}

func (g *Game) hasTriggerFor(verb *Verb, item house.ItemID) bool {
	return slices.ContainsFunc(g.House.TriggersOn(item), func(t *house.Trigger) bool { return verb.isCalled(t.Verb) })
}

// act does a verb that only the author gives a meaning.
func (g *Game) act(c Command) Reason {
	return g.actAs(OwnVerb(c.Verb), c)
}

func (g *Game) actAs(verb *Verb, c Command) Reason {
	item := c.Object.Item
	isAction := g.House.Items[item].Action == c.Verb
	if !isAction && !g.hasTriggerFor(verb, item) {
		return CannotDo
	}
	if isAction && !g.ready(c.Object) {
		return NotHeld
	}
	if c = g.withTool(verb, c); c.With.Kind == AnItem && !g.canWield(c.With) {
		return ToolNotHeld
	}
	triggers := g.triggered(verb, c)
	if started, starts := g.starts(c); starts {
		g.approach(Item(started.Cabinet))
		g.emit(started)
		g.fire(triggers)
		return fine
	}
	g.approach(c.Object)
	if len(triggers) == 0 && !isAction {
		if c.With.Kind == Nothing && slices.ContainsFunc(g.House.TriggersOn(item), func(t *house.Trigger) bool { return verb.isCalled(t.Verb) && g.worksHere(t) }) {
			return NeedsTool
		}
		return NothingHappens
	}
	if isAction && len(triggers) == 0 { // only then is its text shown
		note(g, &g.items[item].noticed, true)
	}
	g.emit(Acted{c, len(triggers) > 0, onlySay(triggers)})
	g.fire(triggers)
	return fine
}

func onlySay(triggers []*house.Trigger) bool {
	for _, trigger := range triggers {
		if slices.ContainsFunc(trigger.Effects, func(e house.Effect) bool { return e.Kind != house.SayEffect }) {
			return false
		}
	}
	return len(triggers) > 0
}

func (g *Game) canWield(t Target) bool {
	return g.Holds(t.Item) || g.House.Items[t.Item].Fixed && g.InReach(t.Item)
}

// withTool supplies the tool that a command left out, if nothing happens without one.
func (g *Game) withTool(verb *Verb, c Command) Command {
	if c.With.Kind != Nothing || len(g.triggered(verb, c)) > 0 {
		return c
	}
	for _, trigger := range g.House.TriggersOn(c.Object.Item) {
		for _, tool := range trigger.With {
			if verb.isCalled(trigger.Verb) && g.worksHere(trigger) && g.canWield(Item(tool)) {
				c.With = Item(tool)
				return c
			}
		}
	}
	return c
}

func (g *Game) worksHere(t *house.Trigger) bool {
	return t.Room == house.NoRoom || t.Room == g.player.Room
}

func takesTool(t *house.Trigger, tool Target) bool {
	return tool.Kind == AnItem && slices.Contains(t.With, tool.Item)
}

// triggered returns the triggers that a command sets off: of those that match,
// the ones that ask for most.
func (g *Game) triggered(verb *Verb, c Command) (triggers []*house.Trigger) {
	if c.Verb == Scored {
		return g.prizes(c)
	}
	most := 0
	for _, t := range g.House.TriggersOn(c.Object.Item) {
		if !verb.isCalled(t.Verb) || !g.worksHere(t) || len(t.With) > 0 && !takesTool(t, c.With) {
			continue
		}
		asks := 2 * min(len(t.With), 1)
		if t.Room != house.NoRoom {
			asks++
		}
		if asks > most {
			triggers, most = nil, asks
		}
		if asks == most {
			triggers = append(triggers, t)
		}
	}
	return triggers
}

// NeedsContainer reports whether a command is a put that has yet to say into
// what. The author may have hung effects on the bare verb.
func (g *Game) NeedsContainer(c Command) bool {
	verb := g.verbFor(c)
	return verb.Into && c.With.Kind == Nothing && (c.Object.Kind != AnItem || len(g.triggered(verb, c)) == 0)
}

// Heard reports whether a trigger has ever been set off.
func (g *Game) Heard(t *house.Trigger) bool { return g.heard[t.Index] }
