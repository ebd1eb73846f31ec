package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// LeadUp returns the obvious steps without which a typed command would be refused: picking up what
// it needs in hand, or opening what is in its way. It never unlocks, and takes no key for the player.
func (g *Game) LeadUp(c Command) (steps []Command) {
	const mostSteps = 3
	if !g.mayLackAStep(c) {
		return nil
	}
	s := g.Simulate()
	for range mostSteps {
		before := s.Checkpoint()
		events, ran := s.Play(c)
		step, isMissing := s.stepFor(c, events)
		if !isMissing || slices.ContainsFunc(ran, doesMoreThanSpeak) {
			return steps
		}
		s.Rewind(before)
		if !g.isCalm(step) || !s.playHarmlessly(step) {
			return nil
		}
		steps = append(steps, step)
	}
	return steps
}

// mayLackAStep spares most commands the cost of a simulation.
func (g *Game) mayLackAStep(c Command) bool {
	isLoose := func(t Target) bool { return t.Kind == AnItem && !g.House.Items[t.Item].Fixed && !g.Holds(t.Item) }
	switch {
	case g.IsOver(), c.Verb == Put && c.Object.Kind == AnItem && c.With.Kind == AnItem && g.Location(c.Object.Item) == Within(c.With.Item):
		return false
	case c.Object.Kind == ARoom:
		exit, isNextDoor := g.doorTo(c.Object.Room)
		return isNextDoor && g.doors[exit.Door] == house.Closed
	case c.With.Kind == AnItem && g.hasLid(c.With) && g.State(c.With) == house.Closed:
		return true
	}
	return isLoose(c.With) || isLoose(c.Object) && c.Verb != Take && c.Verb != Release && c.Verb != Examine
}

// stepFor returns what would get round the refusal that a command's events end in.
func (g *Game) stepFor(c Command, events []Event) (step Command, found bool) {
	if !Failed(events) {
		return step, false
	}
	refusal, _ := events[len(events)-1].(Refused)
	failed := refusal.Command
	turnsKey := failed.Verb == house.Unlock || failed.Verb == Lock || failed.Verb == Open || failed.Verb == Use && g.isKey(failed.Object.Item)
	switch {
	case refusal.Why == NotHeld && !turnsKey && failed.Verb != Release:
		return Command{Verb: Take, Object: failed.Object}, true
	case refusal.Why == ToolNotHeld && !turnsKey:
		return Command{Verb: Take, Object: failed.With}, true
	case refusal.Why == ContainerShut:
		return Command{Verb: Open, Object: failed.With}, true
	}
	return Command{Verb: Open, Object: failed.Object}, refusal.Why == IsClosed && c.Object.Kind == ARoom
}

// IsHarmless reports whether a command could be done unasked: it works, sets off nothing but words, and disturbs nobody.
func (g *Game) IsHarmless(c Command) bool { return g.isCalm(c) && g.Simulate().playHarmlessly(c) }

// isCalm reports whether there are no blocks to jam, and nobody to hear an item being handled.
func (g *Game) isCalm(c Command) bool {
	hasCompany := slices.ContainsFunc(g.active, func(x extension) bool { return x.hasListeners() })
	return !g.mustStopIn(g.player.Room) && (c.Object.Kind == ADoor || !hasCompany)
}

// playHarmlessly also lets by a door that will not open, since its refusal is the best reply.
func (s Simulation) playHarmlessly(c Command) bool {
	events, ran := s.Play(c)
	return !s.IsOver() && !slices.ContainsFunc(ran, doesMoreThanSpeak) && (!Failed(events) || c.Object.Kind == ADoor)
}

// doesMoreThanSpeak passes over the rules for turns, which run whatever is done.
func doesMoreThanSpeak(rule *story.Rule) bool {
	_, isTimer := rule.Cause.(story.Timer)
	return !isTimer && slices.ContainsFunc(rule.Writes(), func(w story.Write) bool { return w.Kind != story.Points })
}

// WouldLose reports whether a command, after its obvious steps, loses the game, creatures aside.
func (g *Game) WouldLose(c Command) bool {
	s := g.Simulate()
	for _, step := range append(g.LeadUp(c), c) {
		s.Do(step)
	}
	return s.ending.Outcome == Lost
}
