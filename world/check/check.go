// Package check turns what the solver finds out about a house into warnings for its author.
package check

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
	"latchkey/world/solve"
	"latchkey/world/story"
)

// Report is what an author should know of a house.
type Report struct {
	Verdict     solve.Verdict
	Unreachable []house.RoomID
	Diagnostics []house.Diagnostic // the reader's among them, by line
}

// House solves a house from its start, and explains whatever stands in the way.
func House(ctx context.Context, loaded *load.House) Report {
	survey := solve.SurveyOf(ctx, world.New(loaded))
	c := checker{house: loaded.Plan.House, story: loaded.Story, warned: map[house.Diagnostic]bool{}}
	switch survey.Verdict {
	case solve.Solved:
		c.warnOfGuesses(survey)
		c.warnOfDeadEnds(survey.DeadEnds)
	case solve.NeedsArcade:
		c.warnOfScores(survey.Steps)
		c.warnOfGuesses(survey)
	case solve.Impossible:
		c.explain(survey.Furthest)
	case solve.GaveUp:
		c.warnOfDarkness(survey.Furthest)
	}
	c.warnOfCluelessCodes(survey.Clues)
	c.warnOfWords()
	return Report{survey.Verdict, survey.Unreachable, house.ByLine(slices.Concat(loaded.Diagnostics, c.diagnostics))}
}

type checker struct {
	house       *house.House
	story       *story.Story
	diagnostics []house.Diagnostic
	warned      map[house.Diagnostic]bool
}

func (c *checker) warn(at syntax.Span, format string, names ...house.Name) {
	args := make([]any, len(names))
	for i, name := range names {
		args[i] = `"` + string(name) + `"`
	}
	d := *house.WarningAt(at, fmt.Sprintf(format, args...))
	if !c.warned[d] {
		c.warned[d] = true
		c.diagnostics = append(c.diagnostics, d)
	}
}

// warnOfDarkness names the dark rooms in which something that matters may never be seen.
func (c *checker) warnOfDarkness(p solve.Progress) {
	for id, room := range c.house.Rooms {
		if i := slices.IndexFunc(room.Items, p.Wanted); i >= 0 && p.Reached[id] && p.Dark(house.RoomID(id)) && !p.CarriesLight() {
			c.warn(room.Source, "no lamp can be brought to this dark room, so %s may never be seen; put a USE light item where it can be had first", c.house.Items[room.Items[i]].Name)
		}
	}
}

func (c *checker) warnOfGuesses(survey solve.Survey) {
	for _, step := range survey.Steps {
		if thing := step.Command.Object.Thing(); step.Guessed && len(survey.Clues[thing]) > 0 {
			what, lock, source := c.lockOf(thing)
			c.warn(source, "no text that mentions the code %s can be found before this "+what+" is open; move the clue", house.Name(lock.Code))
		}
	}
}

func (c *checker) lockOf(thing story.Thing) (what string, lock house.Lock, source syntax.Span) {
	if thing.Item == house.NoItem {
		return "door", c.house.Doors[thing.Door].Lock, c.house.Doors[thing.Door].Source
	}
	return "container", c.house.Items[thing.Item].Lock, c.house.Items[thing.Item].Source
}

func (c *checker) warnOfCluelessCodes(clues map[story.Thing][]solve.Clue) {
	for thing, found := range clues { // each is on a line of its own, by which they will be sorted
		if _, lock, source := c.lockOf(thing); len(found) == 0 {
			c.warn(source, "no text mentions the code %s, so a player can only guess it; put it in a description or a note", house.Name(lock.Code))
		}
	}
}

// warnOfWords checks what the reader cannot, since it does not know the built-in verbs.
func (c *checker) warnOfWords() {
	for _, synonyms := range c.story.Synonyms {
		if !synonyms.Matched && world.BuiltIn(house.VerbOf(synonyms.Name)) == nil {
			c.warn(synonyms.Name.Span, "there is no room, thing, topic or verb %s; correct the name", house.Name(synonyms.Name.Text))
		}
	}
	for _, rule := range c.story.Rules {
		bare, _ := rule.Cause.(story.Bare)
		if verb := world.BuiltIn(bare.Verb); verb != nil && verb.AboutGame && verb.Name == bare.Verb {
			c.warn(rule.Source, "this rule never runs, since %s is a command about the game itself; choose another verb", house.Name(bare.Verb))
		}
	}
}

func (c *checker) warnOfDeadEnds(deadEnds []solve.DeadEnd) {
	for _, d := range deadEnds {
		deed := house.Name(d.Command.Verb) + " " + c.house.Items[d.Command.Object.Item].Name
		c.warn(d.Source, "%s can make the house impossible to win, and only undo takes that back", deed)
	}
}

// warnOfScores names the line of each score that a way to win has to earn.
func (c *checker) warnOfScores(steps []solve.Step) {
	for _, rule := range c.story.Rules {
		score, _ := rule.Cause.(story.Score)
		for _, item := range score.Items {
			if slices.ContainsFunc(steps, func(s solve.Step) bool { return s.Command == world.ScoreReport(item, score.Points) }) {
				c.warn(rule.Source, "winning depends on scoring "+strconv.Itoa(score.Points)+" on %s, which cannot be played in text mode; add another way, or keep the prize optional", c.house.Items[item].Name)
			}
		}
	}
}
