package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// Command is one thing that the player asks for.
type Command struct {
	Verb   house.Verb
	Object Target
	With   Target // the key, the tool or the container, if one is named
	Text   string // a code, an answer, a topic, the name of a save, or a direction with no door

	Scored bool // the object is a cabinet, whose game has ended with Points
	Points int
}

// Do carries out a command and returns what happened. A command that cannot be
// carried out ends with a Refused event.
func (g *Game) Do(c Command) []Event {
	g.carryOut(c)
	g.record(c)
	return g.events
}

func (g *Game) carryOut(c Command) {
	g.currentCommand = currentCommand{rulesRun: g.rulesRun[:0]}
	g.history.pending = pending{swaps: g.history.swaps}
	// Undo must put the player back even if they do not walk now: they may later
	// stand where something that this command removes will return.
	note(g, &g.player, g.player)
	why := g.attempt(c)
	for _, x := range g.active {
		x.afterCommand()
	}
	refused := why != succeeded && (why != Halted || !g.IsOver())
	if refused {
		g.emit(Refused{why, c})
	}
	g.endTurns()
	if !refused {
		g.offerTopics(c)
	} else if !Failed(g.events) {
		g.emit(Refused{Stopped, c}) // what the turn brought does not make it a success
	}
	if g.history.isMove && g.IsOver() {
		g.emit(Ended{g.ending})
	}
	g.keepForReview()
}

// attempt performs a command, unless a rule for anything stops it.
func (g *Game) attempt(c Command) Reason {
	if rules := g.Story.AnythingRules(g.storyState()); len(rules) > 0 && g.actsOnWorld(c) && !g.runBefore(rules) {
		return Stopped
	}
	return g.perform(c)
}

func (g *Game) actsOnWorld(c Command) bool {
	verb := g.verbFor(c)
	switch {
	case g.IsOver() || verb.anytime || c.Scored || verb.Name == Examine || !g.atHand(c.Object) || !g.atHand(c.With):
		return false
	case c.Object.Kind == AHeading:
		_, atDoor := g.DoorToward(c.Object.Heading)
		return !atDoor
	}
	return verb.Name != Go || c.Object.Kind == Nothing
}

func (g *Game) perform(c Command) Reason {
	verb := g.verbFor(c)
	if why := g.refusal(verb, c); why != succeeded {
		return why
	}
	for _, t := range [...]Target{c.With, c.Object} {
		if t.Kind&(ADoor|AnItem) == 0 || verb.fromAfar {
			continue
		}
		why := g.walker().reach(t)
		if why != succeeded || g.IsOver() {
			return why
		}
	}
	switch {
	case c.Scored:
		return g.reportScore(c)
	case c.Object.Kind == Everything:
		return g.performOnAll(verb, c)
	case c.Object.Kind == AnItem:
		return g.performOnItem(verb, c)
	case c.Object.Kind == ADoor && !verb.Own:
		return g.performBuiltIn(verb, c)
	case c.Object.Kind == Nothing && c.Text == "":
		return g.runAround(g.bareRules(verb), func() Reason { return verb.rule(g, c) })
	}
	return verb.rule(g, c)
}

// refusal says why a command is not even attempted, if it is not.
func (g *Game) refusal(verb *Verb, c Command) Reason {
	lacksObject := c.Object.Kind == Nothing && verb.Object != 0 && !verb.Optional && (verb.Name != Go || c.Text == "")
	isTool := c.With.Kind&^(AnItem|ADoor) == 0 || verb.Aimed
	switch {
	case g.IsOver() && !verb.anytime:
		return GameOver
	case c.Object.Kind&^verb.Object != 0 || lacksObject:
		return Senseless
	case !g.atHand(c.Object) || !g.atHand(c.With) || !isTool:
		return OutOfReach
	case g.NeedsContainer(c):
		return NotAContainer
	}
	return succeeded
}

func (g *Game) atHand(t Target) bool {
	switch t.Kind {
	case ADoor:
		return g.House.End(t.Exit).Room == g.player.Room && !g.secret[t.Exit.Door]
	case AnItem:
		return g.InReach(t.Item)
	case APiece:
		return slices.Contains(g.Furniture(), t)
	case ACreature:
		_, inSight := g.figureWhere(func(f figure) bool { return f.Target == t })
		return inSight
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
		c.Object = Item(item)
		if !g.IsOver() && g.InReach(item) {
			g.instead(c)
		}
	}
	return succeeded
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

// instead carries out the command that another one comes down to.
func (g *Game) instead(c Command) Reason {
	why := g.perform(c)
	if why != succeeded {
		g.emit(Refused{why, c})
	}
	return succeeded
}

// currentCommand is what the command that is being carried out has done.
type currentCommand struct {
	events      []Event
	rulesRun    []*story.Rule
	ranInTurn   map[story.RuleID]bool // of the rules for occasions, which could otherwise set each other off for ever
	doorsPassed int                   // passed on the way to a room
	turns       int                   // that have ended
	pauses      []pause
	changes     []swap // kept only if there are pauses
}
