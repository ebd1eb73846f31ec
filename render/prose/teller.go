package prose

import (
	"slices"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plaintext"
)

// teller writes about one game.
type teller struct{ *world.Game }

// Tell puts a command's events into words. Call it before the game moves on.
func Tell(g *world.Game, events []world.Event) (lines []Line) {
	for event := range g.Review(events) {
		for _, line := range (teller{g}).tell(event, events) {
			if !isRepeatFromAfar(line, lines) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// farOff begins what is only heard, which sounds the same however many things do it.
const farOff = "Somewhere in the house, "

func isRepeatFromAfar(line Line, told []Line) bool {
	isFromAfar := len(line.Spans) > 0 && strings.HasPrefix(line.Spans[0].Text, farOff)
	return isFromAfar && slices.ContainsFunc(told, func(l Line) bool { return l.String() == line.String() })
}

// Opening is what a new game begins with.
func Opening(g *world.Game, title string) []Line {
	lines := []Line{Compose(Plain, "Welcome to {}. Type {} to see what you can do.", verbatim(strings.TrimRight(title, ".")), typed(world.Commands))}
	if g.House.Author != "" {
		lines = append(lines, Say(Aside, byline(g.House.Author)))
	}
	lines = slices.Concat(lines, authored(g.Fill(g.House.Intro)), Tell(g, g.Opening()))
	if g.House.HasFoe() {
		lines = append(lines, teller{g}.classPrompt()...)
	}
	return lines
}

// byline credits a house's author. A credit that has words of its own for that, as "After an old tale" has, stays as it is.
func byline(author string) string {
	first, _, _ := strings.Cut(strings.ToLower(author), " ")
	if slices.Contains([]string{"by", "after", "from", "based", "written", "made"}, first) {
		return plaintext.Capitalised(author)
	}
	return "By " + author
}

// WelcomeBack greets a player who is continuing a game.
func WelcomeBack(title string) Line {
	return Say(Plain, "Welcome back to "+strings.TrimRight(title, ".")+".")
}

// Scene describes the room, and the ending if the game is over.
func Scene(g *world.Game) []Line {
	t := teller{g}
	lines := t.room(g.Player().Room)
	if g.IsOver() {
		lines = append(lines, t.ending(g.Ending())...)
	}
	return lines
}

func (t teller) tell(event world.Event, all []world.Event) []Line {
	switch e := event.(type) {
	case world.Entered:
		return t.roomUnlessPassing(e.Room, e.Passing)
	case world.Transported:
		return t.roomUnlessPassing(e.Room, e.Passing)
	case world.Looked:
		return t.roomUnlessPassing(e.Room, e.Passing)
	case world.Placed:
		return t.placed(e)
	case world.Greeted:
		return t.greeted(e)
	case world.Shrugged:
		return t.shrugged(e)
	case world.TopicsOffered:
		return t.topics(e)
	case world.Equipped:
		return t.equipped(e)
	case world.Stepped:
		return t.stepped("You step "+e.Toward.Heading.String()+".", all)
	case world.Waited:
		return t.stepped("You wait.", all)
	case world.BoardChanged:
		return t.boardChanged(e)
	case world.ScoreShown:
		return t.score()
	case world.HoldingShown:
		return t.holding()
	case world.Examined:
		return t.examined(e)
	case world.ItemRead:
		return append(plain("You read {}.", t.the(world.Item(e.Item))), authored(e.Text)...)
	case world.StateChanged:
		return t.stateChanged(e)
	case world.Moved:
		return t.moved(e)
	case world.Consumed:
		return t.consumed(e)
	case world.Acted:
		return t.acted(e)
	case world.ArcadeStarted:
		return t.arcadeStarted(e)
	case world.ArcadeFinished:
		return t.arcadeFinished(e)
	case world.Said:
		return authored(e.Text)
	case world.Revealed:
		return t.revealed(e)
	case world.Concealed:
		if e.WasInReach {
			return plain("{} gone.", capital(t.theIs(e.Target)))
		}
	case world.Removed:
		if e.InReach {
			return plain("{} gone.", capital(t.theIs(world.Item(e.Item))))
		}
	case world.SawAll:
		return []Line{Say(Triumph, "That is the last room: you have seen the whole house.")}
	case world.Ended:
		return t.ending(e.Ending)
	case world.Rewound:
		return t.rewound(e)
	case world.Refused:
		if e.Why != world.Stopped {
			return []Line{t.refusal(e)}
		}
	case world.Lit:
		return t.lit(e)
	case world.NightEvent:
		return t.tellNight(e, all)
	case world.Walked, world.Asked: // only seen, and answered by the session
	}
	return nil
}

func (t teller) roomUnlessPassing(room house.RoomID, isPassing bool) []Line {
	if isPassing {
		return nil
	}
	return t.room(room)
}

func plain(pattern string, parts ...[]Span) []Line {
	return []Line{Compose(Plain, pattern, parts...)}
}

func authored(text string) []Line {
	if text == "" {
		return nil
	}
	return []Line{Say(Story, text)}
}

func typed[T ~string](command T) []Span { return []Span{Typed(string(command))} }

func (t teller) name(target world.Target) []Span {
	return []Span{{Text: parse.Name(t.Game, target), Target: target}}
}

// the names a target with its article, unless the name needs none.
func (t teller) the(target world.Target) []Span {
	name := t.name(target)
	if target.Kind == world.ADoor {
		return Compose(Plain, "the {} door", name).Spans
	}
	isProper := t.IsPerson(target) && plaintext.Capitalised(name[0].Text) == name[0].Text || target.Kind == world.AnItem && hasTitle(name[0].Text)
	if isProper || hasNoArticle(name[0].Text) || target.Kind == world.ACreature && t.House.Creatures[target.Creature].HasOwnName() {
		return name
	}
	return append(verbatim("the "), name...)
}

// capital begins a sentence with a part.
func capital(part []Span) []Span {
	if len(part) > 0 {
		part[0].Text = plaintext.Capitalised(part[0].Text)
	}
	return part
}
