package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// verbFor picks the verb that a command means. An item's own action wins over a
// built-in of the same word, so that new built-ins never break a house.
func (g *Game) verbFor(c Command) *Verb {
	switch verb := VerbIn(g, c.Verb); {
	case c.Object.Kind == Nothing && c.Text == "" && g.OwnsBareVerb(c.Verb):
		return bareVerb(c.Verb)
	case c.Object.Kind == ADoor && g.OwnsDoorVerb(c.Object.Exit.Door, c.Verb):
		return OwnDoorVerb(c.Verb)
	case verb == nil || c.Object.Kind == AnItem && g.OwnsVerb(c.Object.Item, c.Verb):
		return OwnVerb(c.Verb)
	default:
		return verb
	}
}

// OwnsDoorVerb is OwnsVerb for a door.
func (g *Game) OwnsDoorVerb(door house.DoorID, word house.Verb) bool {
	verb := VerbIn(g, word)
	return (verb == nil || verb.Object&ADoor == 0) &&
		slices.ContainsFunc(g.Story.Actions(story.DoorThing(door)), func(rule story.ActionRule) bool { return rule.Verb == word })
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
	isBuiltIn := verb != nil && verb.Object&AnItem != 0 && !g.wantsOnlyText(verb, item) && !g.onlyBorrows(verb, word, item)
	return !isBuiltIn && g.hasRule(item, word)
}

// wantsOnlyText reports whether a built-in that takes words has nothing to do with an item, as "type" with a typewriter.
func (g *Game) wantsOnlyText(verb *Verb, item house.ItemID) bool {
	return verb.TakesText && (verb.native == nil || !verb.native(g, Command{Object: Item(item)}))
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
	return g.performBuiltIn(verb, c)
}

func (g *Game) performBuiltIn(verb *Verb, c Command) Reason {
	c = g.withKey(verb, c)
	rules := g.rulesFor(verb, c)
	if len(rules) > 0 && len(toolsOf(rules[0])) > 0 && !verb.Into && !g.canWield(c.With) {
		return ToolNotHeld
	}
	if verb.byHand && !verb.Suits(g, c.Object) {
		rules = slices.DeleteFunc(rules, (*story.Rule).Stops)
	}
	return g.runAround(rules, func() Reason { return verb.rule(g, c) })
}

func toolsOf(rule *story.Rule) []house.ItemID {
	action, _ := rule.Cause.(story.Action)
	return action.With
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
	return g.hasRuleFor(verb, c.Object)
}

// withKey names the key that a command will turn, for the rules that ask for it.
func (g *Game) withKey(verb *Verb, c Command) Command {
	if (verb.Name == house.Unlock || verb.Name == Lock) && c.With.Kind == Nothing && g.hasLid(c.Object) {
		c.With = g.KeyFor(c.Object)
	}
	return c
}

func (g *Game) hasRuleFor(verb *Verb, t Target) bool {
	return slices.ContainsFunc(g.Story.Actions(t.Thing()), func(t story.ActionRule) bool { return verb.isCalled(t.Verb) })
}

// act does a verb that only the author gives a meaning.
func (g *Game) act(c Command) Reason {
	return g.actAs(OwnVerb(c.Verb), c)
}

func (g *Game) actAs(verb *Verb, c Command) Reason {
	isAction := c.Object.Kind == AnItem && g.House.Items[c.Object.Item].Action == c.Verb
	if !isAction && !g.hasRuleFor(verb, c.Object) {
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
		return g.emitAround(rules, started)
	}
	g.walker().approach(c.Object)
	switch {
	case len(rules) > 0:
	case isAction: // only then is its text shown
		mark(g, &g.items[c.Object.Item].noticed)
		g.shown(c.Object)
	case c.With.Kind == Nothing && slices.ContainsFunc(g.Story.Actions(c.Object.Thing()), func(rule story.ActionRule) bool { return len(rule.With) > 0 && g.couldRun(verb, rule) }):
		return NeedsTool
	case verb.Into && c.With.Kind == AnItem:
		return NotAContainer
	default:
		return NothingHappens
	}
	return g.emitAround(rules, Acted{c, len(rules) > 0, onlySay(rules)})
}

// emitAround is runAround for a command that is nothing but an event.
func (g *Game) emitAround(rules []*story.Rule, e Event) Reason {
	return g.runAround(rules, func() Reason {
		g.emit(e)
		return succeeded
	})
}

// couldRun reports whether a rule is for a verb and would run here, given its tool.
func (g *Game) couldRun(verb *Verb, rule story.ActionRule) bool {
	return verb.isCalled(rule.Verb) && rule.WorksIn(g.player.Room) && rule.Holds(g.storyState())
}

// onlySay reports whether some rules speak, and change nothing that the player could see.
func onlySay(rules []*story.Rule) bool {
	shows := func(w story.Write) bool { return w.Kind != story.Count && w.Kind != story.Points }
	return slices.ContainsFunc(rules, (*story.Rule).Speaks) &&
		!slices.ContainsFunc(rules, func(rule *story.Rule) bool { return slices.ContainsFunc(rule.Writes(), shows) })
}

func (g *Game) canWield(t Target) bool {
	return (g.Holds(t.Item) || g.House.Items[t.Item].Fixed) && g.InReach(t.Item)
}

// withTool supplies the tool that a command left out, if nothing happens without one.
func (g *Game) withTool(verb *Verb, c Command) Command {
	if c.With.Kind != Nothing || len(g.rulesFor(verb, c)) > 0 {
		return c
	}
	for _, rule := range g.Story.Actions(c.Object.Thing()) {
		for _, tool := range rule.With {
			if g.couldRun(verb, rule) && g.canWield(Item(tool)) {
				c.With = Item(tool)
				return c
			}
		}
	}
	return c
}

// rulesFor returns the rules that a command sets off.
func (g *Game) rulesFor(verb *Verb, c Command) []*story.Rule {
	deed := story.Deed{IsVerb: verb.isCalled, Thing: c.Object.Thing(), Tool: house.NoItem, Room: g.player.Room}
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
