package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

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
	if verb.refusesFirst && !verb.Suits(g, c.Object) {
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
	if started, isPlay := g.arcadeStartedBy(c); isPlay {
		g.walker().approach(Item(started.Cabinet))
		return g.emitAround(rules, started)
	}
	g.walker().approach(c.Object)
	switch {
	case len(rules) > 0:
	case isAction: // only then is its text shown
		mark(g, &g.items[c.Object.Item].noticed)
		g.shown(c.Object)
	case c.With.Kind == Nothing && g.wouldWorkWithTool(verb, c.Object):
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

func (g *Game) wouldWorkWithTool(verb *Verb, t Target) bool {
	return slices.ContainsFunc(g.Story.Actions(t.Thing()), func(rule story.ActionRule) bool { return len(rule.With) > 0 && g.couldRun(verb, rule) })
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
