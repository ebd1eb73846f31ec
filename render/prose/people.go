package prose

import (
	"strconv"

	"latchkey/input/parse"
	"latchkey/world"
)

// company says who is in the room.
func (t teller) company() []Line {
	people := t.PeopleHere()
	var names [][]Span
	for _, person := range people {
		names = append(names, t.the(person))
	}
	switch len(people) {
	case 0:
		return nil
	case 1:
		return plain("{} here.", capital(t.theIs(people[0])))
	}
	return plain("{} are here.", capital(list(names, " and ")))
}

// Speech returns what a person has said or done in reply to a command, without what the turn then brought.
func Speech(g *world.Game, events []world.Event) (lines []Line) {
	for _, event := range g.Reply(events) {
		switch event.(type) {
		case world.Said, world.Greeted, world.Shrugged, world.Refused:
			lines = append(lines, teller{g}.tell(event, events)...)
		default:
		}
	}
	return lines
}

func (t teller) greeted(e world.Greeted) []Line {
	person := world.Item(e.Person)
	if !e.InVain {
		return plain("You greet {}.", t.the(person))
	}
	return plain("{} {} nothing to say.", capital(t.the(person)), t.agreeing(person, "has"))
}

func (t teller) shrugged(e world.Shrugged) []Line {
	person := world.Item(e.Person)
	return plain("{} {} nothing to say about that.", capital(t.the(person)), t.agreeing(person, "has"))
}

// topics numbers what can be asked. What has been heard is said to be, for those who cannot see it dimmed.
func (t teller) topics(e world.TopicsOffered) []Line {
	lines := plain("You could ask {}:", t.the(world.Item(e.Person)))
	for i, topic := range e.Topics {
		tone, pattern := Plain, "{}. {}"
		if topic.Heard {
			tone, pattern = Aside, "{}. {} (asked)"
		}
		choice := []Span{{Text: topic.Text, Command: parse.Spell(t.Game, topic.Ask)}}
		lines = append(lines, Compose(tone, pattern, verbatim(strconv.Itoa(i+1)), choice))
	}
	return lines
}

// placed tells what the player sees of something that an effect has moved.
func (t teller) placed(e world.Placed) []Line {
	thing := world.Item(e.Item)
	switch isPerson := t.IsPerson(thing); {
	case e.Following || e.WasSeen == e.IsSeen && e.To.Where != world.Held:
		return nil
	case e.IsSeen && e.To.Where == world.Held:
		return plain("You now have {}.", t.the(thing))
	case isPerson && e.IsSeen:
		return plain("{} {} in.", capital(t.the(thing)), t.agreeing(thing, "comes"))
	case isPerson && e.WasSeen:
		return plain("{} {}.", capital(t.the(thing)), t.agreeing(thing, "leaves"))
	case e.IsSeen:
		return plain("{} here now.", capital(t.theIs(thing)))
	case e.WasSeen && e.To.Where == world.InContainer && t.IsPerson(world.Item(e.To.Container)):
		return plain("{} {} {} now.", capital(t.the(world.Item(e.To.Container))), t.agreeing(world.Item(e.To.Container), "has"), t.the(thing))
	case e.WasSeen:
		return plain("{} gone.", capital(t.theIs(thing)))
	}
	return nil
}

func (t teller) revealed(e world.Revealed) []Line {
	switch {
	case !e.InReach:
		return nil
	case e.Target.Kind == world.ADoor:
		return []Line{Compose(Triumph, "A secret way appears: {}.", t.door(e.Target.Exit))}
	case t.IsPerson(e.Target):
		return plain("{} here.", capital(t.theIs(e.Target)))
	case t.Holds(e.Target.Item):
		return plain("You now have {}.", t.the(e.Target))
	}
	return plain("You find {}.", t.the(e.Target))
}
