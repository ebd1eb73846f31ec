package prose

import (
	"cmp"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
)

func (t teller) stateChanged(e world.StateChanged) []Line {
	target := t.the(e.Target)
	var lines []Line
	switch {
	case e.ByItself && !t.near(e.Target) && e.To > e.From:
		return plain(farOff + "something shuts.")
	case e.ByItself && !t.near(e.Target):
		return plain(farOff + "something gives way with a click.")
	case e.ByItself && e.To == house.Open:
		lines = plain("{} {} open.", capital(target), t.agreeing(e.Target, "swings"))
	case e.ByItself && e.From == house.Open && e.To == house.Locked:
		lines = plain("{} {} shut, and the lock clicks.", capital(target), t.agreeing(e.Target, "swings"))
	case e.ByItself && e.From == house.Open:
		lines = plain("{} {} shut.", capital(target), t.agreeing(e.Target, "swings"))
	case e.ByItself && e.To == house.Locked:
		lines = plain("With a click, {} locked.", t.theIs(e.Target))
	case e.ByItself:
		lines = plain("With a click, {} unlocked.", t.theIs(e.Target))
	case e.To == house.Open:
		lines = plain("You open {}.", target)
	case e.From == house.Open:
		lines = plain("You close {}.", target)
	case e.Key.Kind == world.Nothing:
		lines = plain("The keypad chirps, and {} is unlocked.", target)
	case e.To == house.Locked:
		lines = plain("You turn {}, and {} locked.", t.the(e.Key), t.theIs(e.Target))
	default:
		lines = plain("You turn {}, and {} unlocked.", t.the(e.Key), t.theIs(e.Target))
	}
	if e.To == house.Open && e.Target.Kind == world.AnItem {
		lines = append(lines, t.contents(e.Target.Item))
	}
	return lines
}

func (t teller) near(target world.Target) bool {
	if target.Kind == world.AnItem {
		return t.InReach(target.Item)
	}
	return t.House.End(target.Exit).Room == t.Player().Room && !t.DoorHidden(target.Exit.Door)
}

func (t teller) moved(e world.Moved) []Line {
	item := t.the(world.Item(e.Item))
	switch {
	case e.To.Where == world.InContainer:
		container := world.Item(e.To.Container)
		return plain("You put {} {} {}.", item, verbatim(parse.Preposition(t.Game, container)), t.the(container))
	case e.To.Where == world.OnFloor:
		return plain("You put down {}.", item)
	case e.From.Where == world.InContainer:
		return plain("You take {} from {}.", item, t.the(world.Item(e.From.Container)))
	}
	return plain("You take {}.", item)
}

func (t teller) consumed(e world.Consumed) []Line {
	pattern := "You {} {}."
	if t.House.Items[e.Item].Fixed {
		pattern = "You {} from {}."
	}
	if e.Strengthen {
		pattern += " You feel stronger."
	}
	return plain(pattern, verbatim(t.House.Items[e.Item].Action), t.the(world.Item(e.Item)))
}

var usualParticles = map[house.Verb]string{"look": "at", "gaze": "at", "stare": "at", "peer": "at", "listen": "to", "talk": "to", "speak": "to", "knock": "on", "sit": "on"}

func (t teller) acted(e world.Acted) []Line {
	c := e.Command
	isAction := c.Object.Kind == world.AnItem && t.House.Items[c.Object.Item].Action == c.Verb
	switch {
	case e.OnlySays && !isAction:
		return nil // the author may be saying that it was not done
	case c.Object.Kind == world.Nothing:
		return plain("You {}.", verbatim(c.Verb))
	case c.Verb == world.ShowTo:
		return plain("You show {} to {}.", t.the(c.Object), t.the(c.With))
	}
	phrasing := t.Story.PhrasingOf(c.Verb, c.Object.Thing())
	verb := verbatim(strings.TrimSpace(string(c.Verb) + " " + cmp.Or(phrasing.BeforeItem, usualParticles[c.Verb])))
	lines := plain("You {} {}.", verb, t.the(c.Object))
	switch {
	case c.Verb == world.Take && e.Effects:
		lines = plain("You tug at {}.", t.the(c.Object))
	case c.Verb == world.Put && c.With.Kind != world.Nothing:
		lines = plain("You put {} {} {}.", t.the(c.Object), verbatim(parse.Preposition(t.Game, c.With)), t.the(c.With))
	case c.Verb == world.Give && t.IsPerson(c.With):
		lines = plain("You offer {} to {}.", t.the(c.Object), t.the(c.With))
	case c.With.Kind != world.Nothing:
		lines = plain("You {} {} {} {}.", verb, t.the(c.Object), verbatim(cmp.Or(phrasing.BeforeTool, "with")), t.the(c.With))
	}
	if isAction && !e.Effects {
		lines = append(lines, authored(t.TextOf(c.Object))...)
	}
	return lines
}

func (t teller) ending(e world.Ending) []Line {
	tally := verbatim(Count(t.Moves(), "move") + ", with " + Count(t.Score(), "point"))
	if e.Outcome == world.Won {
		return append(authored(e.Text), Compose(Triumph, "You win, in {}.", tally))
	}
	return append(authored(EndingText(e)), Compose(Refusal, "You lose, after {}. You can {} or {}.", tally, typed(world.Undo), typed(world.Restart)))
}

func (t teller) rewound(e world.Rewound) []Line {
	what := parse.Spell(t.Game, e.Command)
	if e.Count > 1 || e.Command.Object.Kind == world.ATile {
		what = Count(e.Count, "move")
	}
	done := "Undone"
	if e.Redone {
		done = "Redone"
	}
	if len(t.House.Rooms) == 1 {
		return plain("{}: {}.", verbatim(done), verbatim(what))
	}
	return plain("{}: {}. You are in {}.", verbatim(done), verbatim(what), t.the(world.Room(t.Player().Room)))
}
