package prose

import (
	"cmp"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
)

// teller writes about one game.
type teller struct{ *world.Game }

// Tell puts a command's events into words. Call it before the game moves on.
func Tell(g *world.Game, events []world.Event) (lines []Line) {
	for _, event := range events {
		lines = append(lines, teller{g}.tell(event)...)
	}
	return lines
}

// Opening is what a new game begins with.
func Opening(g *world.Game, title string) []Line {
	lines := []Line{Compose(Plain, "Welcome to {}. Type {} to see what you can do.", Words(strings.TrimRight(title, ".")), typed(world.Commands))}
	lines = append(lines, story(g.House.Intro)...)
	return append(lines, Scene(g)...)
}

// Scene describes the room, and the ending if the game is over.
func Scene(g *world.Game) []Line {
	t := teller{g}
	lines := t.room(g.Player().Room)
	if g.Ending().Outcome != world.Playing {
		lines = append(lines, t.ending(g.Ending())...)
	}
	return lines
}

func (t teller) tell(event world.Event) []Line {
	switch e := event.(type) {
	case world.Entered:
		if !e.Passing {
			return t.room(e.Room)
		}
	case world.Stepped:
		return plain("You step {}.", Words(e.Toward.Heading.String()))
	case world.Looked:
		return t.room(e.Room)
	case world.Counted:
		return t.holding()
	case world.Examined:
		return t.examined(e.Target)
	case world.Perused:
		return append(plain("You read {}.", t.the(world.Item(e.Item))), story(t.House.Items[e.Item].Text)...)
	case world.Turned:
		return t.turned(e)
	case world.Moved:
		return t.moved(e)
	case world.Consumed:
		return t.consumed(e)
	case world.Acted:
		return t.acted(e)
	case world.Said:
		return story(e.Text)
	case world.Revealed:
		if e.InReach {
			return plain("You find {}.", t.the(world.Item(e.Item)))
		}
	case world.Removed:
		if e.InReach {
			return plain("That is the end of {}.", t.the(world.Item(e.Item)))
		}
	case world.SawAll:
		return []Line{Say(Triumph, "That is the last room: you have seen the whole house.")}
	case world.Ended:
		return t.ending(e.Ending)
	case world.Rewound:
		return t.rewound(e)
	case world.Refused:
		return []Line{t.refusal(e)}
	}
	return nil
}

func plain(pattern string, parts ...[]Span) []Line {
	return []Line{Compose(Plain, pattern, parts...)}
}

func story(text string) []Line {
	if text == "" {
		return nil
	}
	return []Line{Say(Story, text)}
}

func typed[T ~string](command T) []Span { return []Span{Typed(string(command))} }

func (t teller) name(target world.Target) []Span {
	return []Span{{Text: parse.Name(t.Game, target), Target: target}}
}

// the names a target with its article, unless the name has one of its own.
func (t teller) the(target world.Target) []Span {
	name := t.name(target)
	if target.Kind == world.ADoor {
		return Compose(Plain, "the {} door", name).Spans
	}
	if first, _, several := strings.Cut(strings.ToLower(name[0].Text), " "); several && (first == "the" || first == "my" || first == "your") {
		return name
	}
	return append(Words("the "), name...)
}

// capital begins a sentence with a part.
func capital(part []Span) []Span {
	if part[0].Text == "the " {
		part[0].Text = "The "
	}
	return part
}

func (t teller) turned(e world.Turned) []Line {
	target := t.the(e.Target)
	var lines []Line
	switch {
	case e.ByItself && !t.near(e.Target):
		return plain("Somewhere in the house, something gives way with a click.")
	case e.ByItself && e.To == house.Open:
		lines = plain("{} swings open.", capital(target))
	case e.ByItself:
		lines = plain("With a click, {} is unlocked.", target)
	case e.To == house.Open:
		lines = plain("You open {}.", target)
	case e.From == house.Open:
		lines = plain("You close {}. It is closed now.", target)
	case e.Key.Kind == 0:
		lines = plain("The keypad chirps, and {} is unlocked.", target)
	case e.To == house.Locked:
		lines = plain("You turn {}, and {} is locked.", t.the(e.Key), target)
	default:
		lines = plain("You turn {}, and {} is unlocked.", t.the(e.Key), target)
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
	return t.House.End(target.Exit).Room == t.Player().Room
}

func (t teller) moved(e world.Moved) []Line {
	item := t.the(world.Item(e.Item))
	switch {
	case e.To.Where == world.InContainer:
		return plain("You put {} in {}.", item, t.the(world.Item(e.To.Container)))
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
	return plain(pattern, Words(t.House.Items[e.Item].Action), t.the(world.Item(e.Item)))
}

func (t teller) acted(e world.Acted) []Line {
	c, item := e.Command, &t.House.Items[e.Command.Object.Item]
	verb := Words(c.Verb)
	if c.Verb == "listen" || c.Verb == "talk" {
		verb = Words(c.Verb + " to")
	}
	lines := plain("You {} {}.", verb, t.the(c.Object))
	switch {
	case c.Verb == world.Take && e.Effects:
		lines = plain("You tug at {}.", t.the(c.Object))
	case c.Verb == world.Put && c.With.Kind != 0:
		lines = plain("You put {} in {}.", t.the(c.Object), t.the(c.With))
	case c.With.Kind != 0:
		lines = plain("You {} {} with {}.", verb, t.the(c.Object), t.the(c.With))
	}
	if item.Action == c.Verb && !e.Effects {
		lines = append(lines, story(item.Text)...)
	}
	return lines
}

func (t teller) ending(e world.Ending) []Line {
	tally := Words(Count(t.Moves(), "move") + ", with " + Count(t.Score(), "point"))
	if e.Outcome == world.Won {
		return append(story(e.Text), Compose(Triumph, "You win, in {}.", tally))
	}
	return append(story(e.Text), Compose(Refusal, "You lose, after {}. You can {} or {}.", tally, typed(world.Undo), typed(world.Restart)))
}

func (t teller) rewound(e world.Rewound) []Line {
	what := strings.TrimSpace(string(e.Command.Verb) + " " + parse.Name(t.Game, e.Command.Object))
	if e.Count > 1 {
		what = Count(e.Count, "move")
	}
	done := ""
	if e.Redone {
		done = "Redone"
	}
	return plain("{}: {}. You are in {}.", Words(cmp.Or(done, "Undone")), Words(what), t.the(world.Room(t.Player().Room)))
}
