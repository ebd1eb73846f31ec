package check

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve"
	"latchkey/world/story"
)

func (c *checker) warnOfCodes(survey solve.Survey) {
	for thing, found := range survey.Clues { // each is on a line of its own, by which they will be sorted
		switch lock, source := c.lockOf(thing); {
		case len(found) == 0:
			c.warn(source, "no text mentions the code %s, so a player can only guess it; put it in a description or a note", house.Name(lock.Code))
		case slices.Contains(survey.Guesses, thing):
			c.warn(source, "no text that mentions the code %s can be found before this "+nounFor(thing)+" is open; move the clue", house.Name(lock.Code))
		}
	}
}

// warnOfUnusedLocks finds a key= or a code= on what is not locked, where no effect locks it either.
func (c *checker) warnOfUnusedLocks() {
	lockedLater := c.lockedByEffects()
	warnUnlessLocked := func(thing story.Thing, state house.State, advice string) {
		lock, source := c.lockOf(thing)
		if state != house.Locked && (len(lock.Keys) > 0 || lock.Code != "") && !lockedLater[thing] {
			c.warn(source, "this has a key or a code, but is not locked, so nobody needs it; "+advice)
		}
	}
	for id, door := range c.house.Doors {
		warnUnlessLocked(story.DoorThing(house.DoorID(id)), door.State, "write locked before the rooms")
	}
	for id, item := range c.house.Items {
		warnUnlessLocked(story.ItemThing(house.ItemID(id)), item.Lid, "write container=locked")
	}
}

func (c *checker) lockedByEffects() map[story.Thing]bool {
	locked := map[story.Thing]bool{}
	for i := range c.story.Rules {
		for _, write := range c.story.Rules[i].Writes() {
			if write.Kind != story.Locked || write.Value == 0 || locked[write.First()] {
				continue
			}
			for thing := range write.Each() {
				locked[thing] = true
			}
		}
	}
	return locked
}

// warnOfWords checks what the reader cannot, since it does not know the built-in verbs.
func (c *checker) warnOfWords(g *world.Game) {
	for _, synonyms := range c.story.Synonyms {
		if !synonyms.Matched && world.BuiltIn(house.VerbOf(synonyms.Name)) == nil {
			c.warn(synonyms.Name.Span, "there is no room, thing, topic or verb %s; correct the name", house.Name(synonyms.Name.Text))
		}
	}
	for _, rule := range c.story.Rules {
		bare, _ := rule.Cause.(story.Bare)
		if verb := world.BuiltIn(bare.Verb); verb != nil && verb.AboutGame && verb.Name == bare.Verb && world.VerbIn(g, bare.Verb) != nil {
			c.warn(rule.Source, "this rule never runs, since %s is a command about the game itself; choose another verb", house.Name(bare.Verb))
		}
	}
}

func (c *checker) warnOfDeadEnds(deadEnds []solve.DeadEnd) {
	for _, d := range deadEnds {
		last, way := house.Name(d.Commands[len(d.Commands)-1]), house.Name(lastCommands(d.Commands))
		switch {
		case d.Culprit == solve.TheClock:
			c.warn(d.Source, "this rule's clock can make the house impossible to win, and only undo takes that back; try %s", way)
		case len(d.Commands) == 1:
			c.warn(d.Source, "%s can make the house impossible to win, and only undo takes that back; try it at the start", last)
		default:
			c.warn(d.Source, "%s can make the house impossible to win, and only undo takes that back; try %s", last, way)
		}
	}
}

// lastCommands joins as many as a message has room for, in a form that can be typed.
func lastCommands(commands []string) string {
	const most = 20
	if len(commands) > most {
		return "... " + lastCommands(commands[len(commands)-most:])
	}
	return strings.Join(commands, " then ")
}

// warnOfIdleRules passes over a line that has a message already, which will say why.
func (c *checker) warnOfIdleRules(rules []*story.Rule, readers []house.Diagnostic) {
	explained := map[int]bool{}
	for _, d := range slices.Concat(readers, c.diagnostics) {
		explained[d.Line] = true
	}
	for _, rule := range rules {
		switch asking, isTopic := rule.Cause.(story.Asking); {
		case explained[rule.Source.Line]:
		case isTopic:
			c.warn(rule.Source, "the topic %s never gets this reply in any game; check its condition, and that the person can be met", house.Name(asking.Topic))
		default:
			c.warn(rule.Source, "this rule never runs in any game; check its condition, and that all that it names can be brought together")
		}
	}
}

// warnOfScores names the line of each score that a way to win has to earn.
func (c *checker) warnOfScores(commands []world.Command) {
	for _, rule := range c.story.Rules {
		score, _ := rule.Cause.(story.Score)
		for _, item := range score.Items {
			if slices.Contains(commands, world.ScoreReport(item, score.Points)) {
				c.warn(rule.Source, "winning depends on scoring "+strconv.Itoa(score.Points)+" on %s, which cannot be played in text mode; add another way, or keep the prize optional", c.house.Items[item].Name)
			}
		}
	}
}
