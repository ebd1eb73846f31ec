// Package parse turns what people type into commands, and commands back into words.
//
// Words are first read strictly, by the verbs that the world declares. What that
// cannot place is read again, leniently, by those of package common. Names are resolved
// against what is in reach, so a line is read one command at a time, as the game moves on.
package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plaintext"
)

// Parser remembers what the next line may refer to: "it", "them", "again", an open question, and whose topics were listed.
type Parser struct {
	talkingTo     world.Target
	listed        []world.Topic // as they were last numbered, if the conversation has since been broken off
	it            world.Target
	mentionedLast string // in the place of it, for what is only part of the scene
	them          []world.Target
	listing       int    // the commands still to come of those that make up "them"
	last          string // what "again" means
	question      *Problem
	understood    string
}

// Next reads the first command of a line, and returns what is left of the line.
// Either the command is whole or the problem is not nil.
func (p *Parser) Next(g *world.Game, line string) (c world.Command, problem *Problem, rest string) {
	r := &reading{g: g, it: p.it, talkingTo: p.talkingTo, mentionedLast: p.mentionedLast}
	line, several := r.oneByOne(folded(line), p.them)
	if len(several) > 0 {
		p.them, p.listing = nil, len(several)
	}
	m, chosen := p.first(r, line)
	c, problem, rest = m.command, m.problem, chosen.tail
	goesOn := chosen.lists && c.Object.Kind == world.AnItem && r.beginsWithItem(rest)
	if goesOn {
		rest = string(c.Verb) + " " + rest
		if problem != nil && problem.Trouble == IntoWhat {
			c, problem = r.shareContainer(problem, rest)
		}
	}
	p.understood = m.understood
	if problem != nil {
		p.noteProblem(r, chosen.head, problem)
		return c, problem, rest
	}
	p.Note(g, c)
	if goesOn {
		p.listing = 1
	}
	return c, nil, rest
}

// Understood returns what the last command was taken for, where that is not what was typed.
func (p *Parser) Understood() string { return p.understood }

func (p *Parser) noteProblem(r *reading, typed string, problem *Problem) {
	p.question, p.listing = nil, 0
	if problem.Trouble == StockReply || problem.Trouble == OnlyMentioned {
		p.last = typed
	}
	if problem.IsQuestion() {
		p.question = problem
	}
	if problem.Trouble == UnknownVerb && problem.Suggestion == "" {
		problem.Suggestion = r.suggestVerb(problem.Words)
	}
	if problem.Suggestion != "" {
		problem.Suggestion = r.polished(problem)
	}
	if s := problem.Subject; s != (Subject{}) && s.Target.Kind != world.Oneself {
		p.it, p.mentionedLast = s.Target, s.Name
	}
}

// first reads the first command of a line. A name may hold "then" or a full
// stop, so the longest reading that works wins.
func (p *Parser) first(r *reading, line string) (m meaning, chosen cut) {
	line, m.problem = r.withoutExceptions(line)
	if m.problem != nil {
		return m, chosen
	}
	cuts := cutsOf(line)
	chosen = cuts[0]
	m = asCommand(p.read(r, chosen.head))
	for _, cut := range cuts[1:] {
		if longer, trouble := p.read(r, cut.head); (trouble == nil || trouble.Trouble == Which || trouble.Trouble == IntoWhat) && r.allows(longer, cut) {
			m, chosen = asCommand(longer, trouble), cut
		}
	}
	if isAgain(chosen.head) && p.last != "" {
		chosen.head = folded(p.last)
	}
	words := strings.Fields(chosen.head)
	if asked, found := r.raisingTopic(words, m); found {
		return asked, chosen
	}
	if m.problem == nil {
		m.command = r.inContext(words, m.command)
	} else if order, found := r.addressingByName(chosen); found {
		return order, cut{head: line}
	}
	if r.isSettled(m.command, m.problem) && !r.isHollow(words, m) || r.g.IsOver() && m.problem == nil {
		return m, chosen
	}
	return r.reread(words, m), chosen
}

func isAgain(text string) bool {
	return slices.Contains([]string{"again", "g", "do it again", "do that again", "try again", "once more"}, text)
}

// inContext goes by how a command was worded: "look in" a box opens it, and so does going "into" a room.
func (r *reading) inContext(words []string, c world.Command) world.Command {
	if c.Verb == world.Go && c.Object.Kind == world.ADoor && r.g.State(c.Object) == house.Closed && !r.isPlainGoing(words) {
		return r.opening(c)
	}
	if r.opensToRead(c) || r.looksToRead(words, c) {
		return world.Command{Verb: house.Read, Object: c.Object}
	}
	return r.lookIn(words, c)
}

// Note tells the parser of a command, such as a click's, for "it" and "again".
func (p *Parser) Note(g *world.Game, c world.Command) {
	p.question = nil
	p.noteThem(g, c)
	p.noteConversation(g, c)
	if c.Object.Kind&(world.Things|world.APiece) != 0 {
		p.it, p.mentionedLast = c.Object, ""
	}
	p.last = spell(g, c, func(t world.Target) string { return Name(g, t) }) // unnumbered, so that it can mean the next coin
}

// noteConversation keeps the numbers of a list of topics as the player last saw them.
func (p *Parser) noteConversation(g *world.Game, c world.Command) {
	if c.Verb == world.Talk || c.Verb == world.Ask {
		p.talkingTo, p.listed = c.Object, nil
		return
	}
	if p.talkingTo.Kind != world.Nothing && slices.Contains(g.PeopleHere(), p.talkingTo) {
		p.listed = g.Topics(p.talkingTo.Item)
	}
	p.talkingTo = world.Target{}
}

// noteThem keeps the things of a list together until another thing is named.
func (p *Parser) noteThem(g *world.Game, c world.Command) {
	if p.listing == 0 && c.Object.Kind&(world.AnItem|world.Everything) != 0 {
		p.them = p.them[:0]
	}
	p.listing = max(p.listing-1, 0)
	switch c.Object.Kind {
	case world.AnItem:
		p.them = append(p.them, c.Object)
	case world.Everything:
		for _, item := range g.AllFor(c) {
			p.them = append(p.them, world.Item(item))
		}
	}
}

// read takes some words as a command, as "again", or as the answer to the open question.
func (p *Parser) read(r *reading, text string) (world.Command, *Problem) {
	words := strings.Fields(text)
	c, problem := r.command(words)
	if problem != nil && isAgain(text) {
		return p.again(r)
	}
	if p.question != nil {
		if answered, trouble := r.answer(p.question, words); r.isAnswer(p.question, text == "n", answered, trouble, problem) {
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
	if asked, found := r.listedTopic(p.listed, text); found && problem != nil {
		return asked, nil
	}
	return c, problem
}

func (p *Parser) again(r *reading) (world.Command, *Problem) {
	if p.last == "" {
		return world.Command{}, &Problem{Trouble: NothingToRepeat}
	}
	return r.command(strings.Fields(folded(p.last)))
}

// folded returns text in the form in which names are compared.
func folded(text string) string { return string(house.Name(plaintext.Printable(text)).Key()) }
