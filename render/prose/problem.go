package prose

import (
	"latchkey/input/parse"
	"latchkey/world"
)

// Problem says why some words were not understood, or asks what is missing.
func Problem(g *world.Game, p *parse.Problem) Line {
	line := teller{g}.problem(p)
	if p.IsQuestion() {
		line.Tone = Plain
	}
	if p.Suggestion != "" {
		line.Spans = append(line.Spans, Compose(Plain, " Did you mean {}?", typed(shortened(p.Suggestion))).Spans...)
	} else if p.Trouble == parse.UnknownVerb {
		line.Spans = append(line.Spans, Compose(Plain, " Type {} for a list.", typed(world.Commands)).Spans...)
	}
	return line
}

func (t teller) problem(p *parse.Problem) Line {
	verb, words := Words(p.Command.Verb), Words(shortened(p.Words))
	say := func(pattern string, parts ...[]Span) Line { return Compose(Refusal, pattern, parts...) }
	switch p.Trouble {
	case parse.UnknownVerb, parse.ExtraWords:
		return say("I do not understand.")
	case parse.NoSuchThing:
		if p.Command.Verb == world.Release {
			return say("You do not hold any {}.", words)
		}
		return say("There is no {} here.", words)
	case parse.NoSuchDoor:
		return say("There is no door that way.")
	case parse.NoSuchRoom:
		return say(`You have not seen a room called "{}".`, words)
	case parse.OnlyFurniture:
		return say("That is only furniture.")
	case parse.NoIt:
		return say(`I am not sure what "{}" means here.`, words)
	case parse.OneAtATime:
		return say("You can only {} one thing at a time.", verb)
	case parse.NothingLeft:
		return say("That leaves nothing to {}.", verb)
	case parse.NothingToRepeat:
		return say("There is nothing to repeat yet.")
	case parse.What:
		return say(whatQuestion(p.Command), verb)
	case parse.Which:
		choices := make([][]Span, len(p.Choices))
		for i, choice := range p.Choices {
			choices[i] = typed(parse.Name(t.Game, choice))
		}
		return say("Which do you mean: {}?", list(choices, " or "))
	case parse.IntoWhat:
		return say("What should I put it in?")
	default:
		return say("What is the code?")
	}
}

func whatQuestion(c world.Command) string {
	switch c.Verb {
	case world.Go:
		return "Where should I {}?"
	case world.Step, world.Push:
		return "Which way should I {}: N, E, S or W?"
	default:
		return "What should I {}?"
	}
}

// shortened keeps a page of pasted text out of a reply.
func shortened(words string) string {
	const longest = 80
	if letters := []rune(words); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return words
}
