package world

import (
	"slices"

	"latchkey/world/house"
)

func (g *Game) isKey(item house.ItemID) bool {
	return g.House.Items[item].Action == house.Unlock || g.fitsALockHere(item)
}

func (g *Game) fitsALockHere(key house.ItemID) bool {
	return slices.ContainsFunc(g.Targets(), func(t Target) bool {
		return g.hasLid(t) && g.State(t) == house.Locked && g.House.Fits(key, g.LockOf(t))
	})
}

// use does whatever an item is for: what the author hung on it and the other
// thing named, its action, or turning a lock.
func (g *Game) use(c Command) Reason {
	item := c.Object.Item
	if other, found := g.useAsTool(c); found {
		return g.instead(other)
	}
	switch action := g.House.Items[item].Action; {
	case g.isKey(item) && (action == "" || action == house.Unlock || c.With.Kind != Nothing):
		return g.useKey(c)
	case action == Use || action == Take || action == Release:
		c.Verb = action
		return g.act(c)
	case VerbIn(g, action) != nil && VerbIn(g, action).whenUsed != succeeded:
		return VerbIn(g, action).whenUsed
	case action == house.Light && g.Burning(item):
		return g.instead(Command{Verb: Douse, Object: c.Object})
	case action != "":
		c.Verb = action
		return g.instead(c)
	}
	for _, rule := range g.Story.ActionsOn(item) {
		if g.OwnsVerb(item, rule.Verb) {
			c.Verb = rule.Verb
			return g.instead(c)
		}
	}
	if !g.ready(c.Object) {
		return NotHeld
	}
	return NoUse
}

// useAsTool turns "use oil on lever" into the "pull lever with oil" that the author wrote.
func (g *Game) useAsTool(c Command) (Command, bool) {
	tool := c.Object.Item
	if c.With.Kind == Nothing && (g.House.Items[tool].Fixed || g.fitsALockHere(tool)) {
		return Command{}, false
	}
	for other := range g.ItemsInReach() {
		if other == tool || c.With.Kind != Nothing && c.With != Item(other) {
			continue
		}
		for _, rule := range g.Story.ActionsOn(other) {
			if slices.Contains(rule.With, tool) && rule.WorksIn(g.player.Room) && rule.Holds(g.storyState()) {
				return Command{Verb: rule.Verb, Object: Item(other), With: c.Object}, true
			}
		}
	}
	return Command{}, false
}

// useKey unlocks what the command names, or else the one lock here that the key fits.
func (g *Game) useKey(c Command) Reason {
	if !g.Holds(c.Object.Item) {
		return NotHeld
	}
	var locked, fitting []Target
	for _, t := range g.Targets() {
		if g.hasLid(t) && (t == c.With || c.With.Kind == Nothing && g.State(t) == house.Locked) {
			locked = append(locked, t)
			if g.House.Fits(c.Object.Item, g.LockOf(t)) {
				fitting = append(fitting, t)
			}
		}
	}
	switch {
	case len(locked) == 0:
		return NothingToUnlock
	case len(fitting) > 1:
		return SeveralLocks
	case len(fitting) == 1:
		locked = fitting
	}
	return g.instead(Command{Verb: house.Unlock, Object: locked[0], With: c.Object})
}
