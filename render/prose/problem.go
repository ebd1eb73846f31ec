package prose

import (
	"slices"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/plaintext"
)

// Problem says why some words were not understood, or asks what is missing.
func Problem(g *world.Game, p *parse.Problem) Line {
	t := teller{g}
	if g.IsOver() && p.Trouble != parse.UnknownVerb && p.Trouble != parse.ExtraWords {
		return t.refusal(world.Refused{Why: world.GameOver})
	}
	line := t.problem(p)
	if p.IsQuestion() {
		line.Tone = Plain
	}
	if advice := t.advice(p); advice.Spans != nil {
		line.Spans = slices.Concat(line.Spans, verbatim(" "), advice.Spans)
	}
	return line
}

// advice says what might be typed instead, if anything comes to mind.
func (t teller) advice(p *parse.Problem) Line {
	switch {
	case strings.HasSuffix(p.Suggestion, "?"): // a topic
		return Compose(Plain, "Did you mean {}", typed(p.Suggestion))
	case p.Suggestion != "":
		return Compose(Plain, "Did you mean {}?", typed(shortened(p.Suggestion)))
	case p.Trouble == parse.UnknownVerb && p.Command.Object.Kind == world.AnItem:
		return Compose(Plain, "You could {}.", t.uses(p.Command.Object))
	case p.Trouble == parse.UnknownVerb:
		return Compose(Plain, "Type {} for a list.", typed(world.Commands))
	case p.Trouble == parse.UnknownDoor || p.Trouble == parse.NoSuchRoom:
		return t.doors(t.Player().Room)
	}
	return Line{}
}

// uses lists what an item's menu offers, short of pairing it with other things.
func (t teller) uses(item world.Target) []Span {
	var commands [][]Span
	for _, c := range t.Offers(item) {
		if c.With.Kind == world.Nothing {
			commands = append(commands, typed(parse.Spell(t.Game, c)))
		}
	}
	return list(commands, " or ")
}

func (t teller) problem(p *parse.Problem) Line {
	verb, words := verbatim(p.Command.Verb), verbatim(shortened(p.Words))
	say := func(pattern string, parts ...[]Span) Line { return Compose(Refusal, pattern, parts...) }
	switch p.Trouble {
	case parse.UnknownVerb, parse.ExtraWords:
		return say("I do not understand.")
	case parse.NoSuchThing:
		if p.Command.Verb == world.Release {
			return say("You do not hold any {}.", words)
		}
		if isPlural(p.Words) && !hasNoArticle(p.Words) {
			return say("There are no {} here.", words)
		}
		return say("There is no {} here.", words)
	case parse.NoSuchDoor:
		return say("There is no door that way.")
	case parse.UnknownDoor:
		return say("I cannot tell which door that is.")
	case parse.NoWayBack:
		return say("You do not remember which way you came.")
	case parse.NoKeypad:
		return say("There is no keypad here.")
	case parse.CannotDo:
		return say("You cannot {} {}.", words, t.subject(p.Command.Object))
	case parse.AlreadyNear:
		return say("You can reach {} from here.", t.spokenOf(p.Subject))
	case parse.StockReply:
		return t.stockReply(p.Words, p.Subject)
	case parse.OnlyMentioned:
		return Compose(Plain, "{} That is all that you can tell about {}.", verbatim(p.Subject.Sentence), t.spokenOf(p.Subject))
	case parse.Reminded:
		return Compose(Plain, "{} You can tell no more than that.", verbatim(p.Words))
	case parse.Whereabouts:
		return t.whereabouts(p.Subject.Target)
	case parse.NotSeen:
		return Compose(Plain, "You have not come across that yet. Explore, read what you find, or ask for a {}.", typed(world.Hint))
	case parse.NotSure:
		return say("I am not sure what you mean.")
	case parse.AreYouSure:
		return say("That could end badly. Do you mean {}, {} or {}?", verbatim(parse.Spell(t.Game, p.Command)), typed("yes"), typed("no"))
	case parse.Withdrawn:
		return Say(Plain, "You think better of it.")
	case parse.OnlyAPiece:
		return Say(Plain, plaintext.Capitalised(p.Words)+".")
	case parse.NoSuchRoom:
		return say(`You have not seen a room called "{}".`, words)
	case parse.NoIt:
		return say(`I am not sure what "{}" means here.`, words)
	case parse.OneAtATime:
		return say("You can only {} one thing at a time.", verb)
	case parse.NothingLeft:
		return say("That leaves nothing to {}.", verb)
	case parse.NothingToRepeat:
		return say("There is nothing to repeat yet.")
	case parse.NobodyHere:
		return say("There is nobody here to talk to.")
	case parse.NobodyAsks:
		return say("Nothing here is waiting for an answer.")
	case parse.NoSuchTopic:
		if p.Words == "1" {
			return say("The list has only number 1.")
		}
		return say("The list goes from 1 to {}.", words)
	case parse.WhatAnswer:
		return say("What is your answer?")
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
