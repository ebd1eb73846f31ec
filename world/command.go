package world

import (
	"latchkey/world/house"
)

// Command is one thing that the player asks for.
type Command struct {
	Verb   house.Verb
	Object Target
	With   Target // the key, the tool or the container, if one is named
	Text   string // a code, or the name of a save
}

// Do carries out a command and returns what happened. A command that cannot be
// carried out ends with a Refused event.
func (g *Game) Do(c Command) []Event {
	g.events, g.halted = nil, false
	// Undo must put the player back even if they do not walk now: they may later
	// stand where something that this command removes will return.
	note(g, &g.player, g.player)
	why := g.perform(c)
	if g.haunted() {
		// Winning comes before the creatures' reply, and a refusal after it.
		g.checkGoals()
		g.afterAction()
	}
	if why != fine && (why != Halted || g.ending.Outcome == Playing) {
		g.emit(Refused{why, c})
	}
	if g.history.mattered {
		if g.checkGoals(); g.ending.Outcome != Playing {
			g.emit(Ended{g.ending})
		}
	}
	g.record(c)
	return g.events
}

func (g *Game) perform(c Command) Reason {
	verb := g.verbFor(c)
	switch {
	case g.ending.Outcome != Playing && !verb.anytime:
		return GameOver
	case c.Object.Kind&^verb.Object != 0 || c.Object.Kind == Nothing && verb.Object != 0 && !verb.Optional:
		return Senseless
	case !g.atHand(c.Object) || !g.atHand(c.With) || c.With.Kind&^(AnItem|ADoor) != 0 && !verb.Aimed:
		return OutOfReach
	case g.NeedsContainer(c):
		return NotAContainer
	}
	for _, t := range [...]Target{c.With, c.Object} {
		if verb.Aimed || verb.Name == Sneak {
			break // nobody walks to where they throw, and a sneak must begin before its walk
		}
		if why := g.struggleTo(t); why != fine || g.ending.Outcome != Playing && !verb.anytime {
			return why
		}
	}
	switch c.Object.Kind {
	case Everything:
		return g.performOnAll(verb, c)
	case AnItem:
		return g.performOnItem(verb, c)
	default:
		return verb.rule(g, c)
	}
}

func (g *Game) atHand(t Target) bool {
	switch t.Kind {
	case ADoor:
		return g.House.End(t.Exit).Room == g.player.Room
	case AnItem:
		return g.InReach(t.Item)
	case ACreature:
		return !g.sketch && g.creatures[t.Creature].Room == g.player.Room && g.Sees(t.Creature)
	default:
		return true
	}
}

func (g *Game) performOnAll(verb *Verb, c Command) Reason {
	items := g.AllFor(c)
	switch {
	case verb.Name == Take && c.With.Kind == AnItem && g.State(c.With) != house.Open:
		return ContainerShut
	case len(items) == 0:
		return NothingFits
	case verb.Name == Take:
		c.With = Target{} // it said from where, not with what
	}
	for _, item := range items {
		if c.Object = Item(item); g.ending.Outcome == Playing && g.InReach(item) {
			g.instead(c)
		}
	}
	return fine
}

// AllFor returns the items that "all" stands for in a command.
func (g *Game) AllFor(c Command) (items []house.ItemID) {
	verb := g.verbFor(c)
	for item := range g.ItemsInReach() {
		at := g.Location(item)
		// A bag stays packed, unless it is what everything is taken from.
		meant := at.Where != InContainer || g.House.Items[at.Container].Fixed
		if verb.Name == Take && c.With.Kind == AnItem {
			meant = at == Within(c.With.Item)
		}
		if meant && verb.Suits(g, Item(item)) && Item(item) != c.With {
			items = append(items, item)
		}
	}
	return items
}

// Failed reports whether a command's events end in a refusal.
func Failed(events []Event) bool {
	if len(events) == 0 {
		return false
	}
	_, refused := events[len(events)-1].(Refused)
	return refused
}
