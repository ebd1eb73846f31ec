// Package parse turns what people type into commands, and commands back into words.
//
// It knows no verb of its own: words, grammar and what each verb suits all come
// from the world's declarations. Names are resolved against what is in reach, so
// a line is read one command at a time, as the game moves on.
package parse

import (
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plaintext"
)

// Parser remembers what the next line may refer to: "it", "again", an open question, and whose topics were listed.
type Parser struct {
	talkingTo world.Target
	it        world.Target
	last      string
	question  *Problem
}

// Trouble is the kind of a Problem.
type Trouble uint8

// The kinds of trouble. The last five are questions.
const (
	UnknownVerb Trouble = iota
	NoSuchThing
	NoSuchDoor
	UnknownDoor
	NoSuchRoom
	NoWayBack
	NoKeypad
	CannotDo
	AlreadyNear
	OnlyFurniture
	OnlyScenery
	OnlyAPiece // of a block room, which Words explain
	ExtraWords
	NoIt
	OneAtATime
	NothingLeft
	NothingToRepeat
	NobodyHere
	NobodyAsks
	NoSuchTopic // Words has how many there are
	What
	Which
	IntoWhat
	WhatCode
	WhatAnswer
)

// Problem is why some words are not yet a command.
type Problem struct {
	Trouble    Trouble
	Command    world.Command // as far as it was understood
	Words      string        // the words at fault
	Suggestion string        // a whole command that may have been meant
	Choices    []world.Target
	forTool    bool // the choices are for the command's With
}

// IsQuestion reports whether the next line may be an answer.
func (p *Problem) IsQuestion() bool { return p.Trouble >= What }

// Next reads the first command of a line, and returns what is left of the line.
// Either the command is whole or the problem is not nil.
func (p *Parser) Next(g *world.Game, line string) (c world.Command, problem *Problem, rest string) {
	r := reading{g, p.it, p.talkingTo}
	c, problem, chosen := p.first(r, folded(line))
	rest = chosen.tail
	if chosen.lists && c.Object.Kind == world.AnItem && r.beginsWithItem(rest) {
		rest = string(c.Verb) + " " + rest
		if problem != nil && problem.Trouble == IntoWhat {
			c, problem = r.shareContainer(problem, rest)
		}
	}
	if problem != nil && problem.Suggestion != "" {
		problem.Suggestion = r.polished(problem)
	}
	p.question = nil
	if problem == nil {
		p.Note(g, c)
	} else if problem.IsQuestion() {
		p.question = problem
	}
	return c, problem, rest
}

// first reads the first command of a line. A name may hold "then" or a full
// stop, so the longest reading that works wins.
func (p *Parser) first(r reading, line string) (c world.Command, problem *Problem, chosen cut) {
	line, problem = r.withoutExceptions(line)
	if problem != nil {
		return c, problem, chosen
	}
	cuts := cutsOf(line)
	chosen = cuts[0]
	c, problem = p.read(r, chosen.head)
	for _, cut := range cuts[1:] {
		if longer, trouble := p.read(r, cut.head); (trouble == nil || trouble.Trouble == Which || trouble.Trouble == IntoWhat) && r.allows(longer, cut) {
			c, problem, chosen = longer, trouble, cut
		}
	}
	return c, problem, chosen
}

// Note tells the parser of a command, such as a click's, for "it" and "again".
func (p *Parser) Note(g *world.Game, c world.Command) {
	p.question, p.talkingTo = nil, world.Target{}
	if c.Verb == world.Talk || c.Verb == world.Ask {
		p.talkingTo = c.Object
	}
	if c.Object.Kind&world.Things != 0 {
		p.it = c.Object
	}
	p.last = spell(g, c, func(t world.Target) string { return Name(g, t) }) // unnumbered, so that it can mean the next coin
}

// read takes some words as a command, as "again", or as the answer to the open question.
func (p *Parser) read(r reading, text string) (world.Command, *Problem) {
	words := strings.Fields(text)
	c, problem := r.command(words)
	if problem != nil && (text == "again" || text == "g") {
		return p.again(r)
	}
	if p.question != nil {
		if answered, trouble := r.answer(p.question, words); r.isAnswer(p.question, answered, trouble, problem) {
			return answered, trouble
		}
	}
	if problem == nil && !beginsWithDigit(text) {
		return c, nil
	}
	if asked, trouble, found := r.topic(words); found {
		return asked, trouble
	}
	if answered, found := r.rightAnswer(words); found {
		return answered, nil
	}
	return c, problem
}

func (p *Parser) again(r reading) (world.Command, *Problem) {
	if p.last == "" {
		return world.Command{}, &Problem{Trouble: NothingToRepeat}
	}
	return r.command(strings.Fields(folded(p.last)))
}

// folded returns text in the form in which names are compared.
func folded(text string) string { return string(house.Name(plaintext.Printable(text)).Key()) }
