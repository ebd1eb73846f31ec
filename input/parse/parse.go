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
)

// Parser remembers what a conversation needs: "it", "again" and an open question.
type Parser struct {
	it       world.Target
	last     string
	question *Problem
}

// Trouble is the kind of a Problem.
type Trouble uint8

// The kinds of trouble. The last four are questions.
const (
	UnknownVerb Trouble = iota
	NoSuchThing
	NoSuchDoor
	NoSuchRoom
	OnlyFurniture
	ExtraWords
	NoIt
	NothingToRepeat
	What
	Which
	IntoWhat
	WhatCode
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
	r := reading{g, p.it}
	cuts := cutsOf(string(house.Name(house.Printable(line)).Key()))
	chosen := cuts[0]
	c, problem = p.read(r, chosen.head)
	// A name may hold "then" or a full stop, so the longest reading that works wins.
	for _, cut := range cuts[1:] {
		if longer, trouble := p.read(r, cut.head); (trouble == nil || trouble.Trouble == Which) && r.allows(longer, cut) {
			c, problem, chosen = longer, trouble, cut
		}
	}
	p.question = nil
	if problem == nil {
		p.Note(g, c)
	} else if problem.IsQuestion() {
		p.question = problem
	}
	if chosen.lists && problem == nil && c.Object.Kind == world.AnItem && r.verbAt(strings.Fields(chosen.tail)) == nil && len(r.items(strings.Fields(firstCut(chosen.tail)))) > 0 {
		return c, nil, string(c.Verb) + " " + chosen.tail
	}
	return c, problem, chosen.tail
}

// Note tells the parser of a command, such as a click's, for "it" and "again".
func (p *Parser) Note(g *world.Game, c world.Command) {
	p.question = nil
	if c.Object.Kind&(world.AnItem|world.ADoor) != 0 {
		p.it = c.Object
	}
	p.last = Spell(g, c)
}

// Understands reports whether a line is a whole command, without acting on it.
func (p *Parser) Understands(g *world.Game, line string) bool {
	trial := *p
	_, problem, _ := trial.Next(g, line)
	return problem == nil
}

func (p *Parser) read(r reading, text string) (world.Command, *Problem) {
	words := strings.Fields(text)
	c, problem := r.command(words)
	if (text == "again" || text == "g") && problem != nil {
		if p.last == "" {
			return c, &Problem{Trouble: NothingToRepeat}
		}
		return r.command(strings.Fields(string(house.Name(p.last).Key())))
	}
	if p.question == nil {
		return c, problem
	}
	answered, trouble := r.answer(p.question, words)
	isNewCommand := problem == nil || problem.Trouble != UnknownVerb
	if fits := trouble == nil && p.question.Trouble != WhatCode || trouble != nil && trouble.Trouble == Which; fits || !isNewCommand && problem.Suggestion == "" || !isNewCommand && trouble == nil {
		return answered, trouble
	}
	return c, problem
}
