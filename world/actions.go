package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// verbFor picks the verb that a command means. An item's own action wins over a
// built-in of the same word, so that new built-ins never break a house.
func (g *Game) verbFor(c Command) *Verb {
	verb := VerbIn(g, c.Verb)
	if verb == nil || c.Object.Kind == AnItem && g.OwnsVerb(c.Object.Item, c.Verb) {
		return OwnVerb(c.Verb)
	}
	return verb
}

// OwnsVerb reports whether a word, with an item named, is the author's verb
// and not a built-in one.
func (g *Game) OwnsVerb(item house.ItemID, word house.Verb) bool {
	verb := VerbIn(g, word)
	switch word {
	case Take, Release, Use, house.Unlock, house.Read, house.Eat, house.Drink:
		return false
	case house.Light, house.Wield, house.Wear:
		if verb != nil {
			return false
		}
	case house.Shoot:
		if verb != nil {
			return g.hasRule(item, word) // a bow is what one shoots with
		}
	}
	if g.House.Items[item].Action == word {
		return true
	}
	isBuiltIn := verb != nil && verb.Object&AnItem != 0 && !g.onlyBorrows(verb, word, item)
	return !isBuiltIn && g.hasRule(item, word)
}

// onlyBorrows reports whether a word is a built-in's only by chance: a tap is turned on, though the house has lamps.
func (g *Game) onlyBorrows(verb *Verb, word house.Verb, item house.ItemID) bool {
	if verb.exists == nil || verb.Name == word {
		return false
	}
	return verb.native != nil && !verb.native(g, Command{Verb: word, Object: Item(item)})
}

func (g *Game) hasRule(item house.ItemID, word house.Verb) bool {
	return slices.ContainsFunc(g.Story.ActionsOn(item), func(t story.ActionRule) bool { return t.Verb == word })
}

// answersTo reports whether a verb is an item's action, and usable now, or is
// one that the author hung effects on.
func (g *Game) answersTo(item house.ItemID, word house.Verb) bool {
	declared := &g.House.Items[item]
	return declared.Action == word && (declared.Fixed || g.Holds(item)) || g.hasRule(item, word)
}

// performOnItem runs a verb's rule and then the author's effects.
func (g *Game) performOnItem(verb *Verb, c Command) Reason {
	if g.isAuthors(verb, c) {
		return g.actAs(verb, c)
	}
	c = g.withKey(verb, c)
	rules := g.rulesFor(verb, c)
	if len(rules) > 0 && len(rules[0].With) > 0 && !verb.Into && !g.canWield(c.With) {
		return ToolNotHeld
	}
	why := verb.rule(g, c)
	if why == succeeded {
		g.runAll(rules)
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
		return len(g.rulesFor(verb, g.withTool(verb, c))) > 0
	}
	return g.hasRuleFor(verb, c.Object.Item)
}

// withKey names the key that a command will turn, for the rules that ask for it.
func (g *Game) withKey(verb *Verb, c Command) Command {
	if (verb.Name == house.Unlock || verb.Name == Lock) && c.With.Kind == Nothing && g.hasLid(c.Object) {
		c.With = g.KeyFor(c.Object)
	}
	return c
}

func (g *Game) hasRuleFor(verb *Verb, item house.ItemID) bool {
	return slices.ContainsFunc(g.Story.ActionsOn(item), func(t story.ActionRule) bool { return verb.isCalled(t.Verb) })
}

// act does a verb that only the author gives a meaning.
func (g *Game) act(c Command) Reason {
	return g.actAs(OwnVerb(c.Verb), c)
}

func (g *Game) actAs(verb *Verb, c Command) Reason {
	item := c.Object.Item
	isAction := g.House.Items[item].Action == c.Verb
	if !isAction && !g.hasRuleFor(verb, item) {
		return CannotDo
	}
	if isAction && !g.ready(c.Object) {
		return NotHeld
	}
	c = g.withTool(verb, c)
	if c.With.Kind == AnItem && !g.canWield(c.With) {
		return ToolNotHeld
	}
	rules := g.rulesFor(verb, c)
	if started, starts := g.starts(c); starts {
		g.walker().approach(Item(started.Cabinet))
		g.emit(started)
		g.runAll(rules)
		return succeeded
	}
	g.walker().approach(c.Object)
	if len(rules) == 0 && !isAction {
		if c.With.Kind == Nothing && slices.ContainsFunc(g.Story.ActionsOn(item), func(t story.ActionRule) bool { return verb.isCalled(t.Verb) && t.WorksIn(g.player.Room) }) {
			return NeedsTool
		}
		return NothingHappens
	}
	if isAction && len(rules) == 0 { // only then is its text shown
		mark(g, &g.items[item].noticed)
	}
	g.emit(Acted{c, len(rules) > 0, onlySay(rules)})
	g.runAll(rules)
	return succeeded
}

func (g *Game) runAll(rules []story.ActionRule) {
	for _, rule := range rules {
		g.run(rule.Rule)
	}
}

func onlySay(rules []story.ActionRule) bool {
	return len(rules) > 0 && !slices.ContainsFunc(rules, func(rule story.ActionRule) bool { return len(rule.Writes()) > 0 })
}

func (g *Game) canWield(t Target) bool {
	return g.Holds(t.Item) || g.House.Items[t.Item].Fixed && g.InReach(t.Item)
}

// withTool supplies the tool that a command left out, if nothing happens without one.
func (g *Game) withTool(verb *Verb, c Command) Command {
	if c.With.Kind != Nothing || len(g.rulesFor(verb, c)) > 0 {
		return c
	}
	for _, rule := range g.Story.ActionsOn(c.Object.Item) {
		for _, tool := range rule.With {
			if verb.isCalled(rule.Verb) && rule.WorksIn(g.player.Room) && g.canWield(Item(tool)) {
				c.With = Item(tool)
				return c
			}
		}
	}
	return c
}

// rulesFor returns the rules that a command sets off.
func (g *Game) rulesFor(verb *Verb, c Command) []story.ActionRule {
	deed := story.Deed{IsVerb: verb.isCalled, Item: c.Object.Item, Tool: house.NoItem, Room: g.player.Room}
	if c.With.Kind == AnItem {
		deed.Tool = c.With.Item
	}
	return g.Story.RulesFor(deed, g.storyState())
}

// NeedsContainer reports whether a command is a put that has yet to say into
// what. The author may have hung effects on the bare verb.
func (g *Game) NeedsContainer(c Command) bool {
	verb := g.verbFor(c)
	return verb.Into && c.With.Kind == Nothing && (c.Object.Kind != AnItem || len(g.rulesFor(verb, c)) == 0)
}
