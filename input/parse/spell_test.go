package parse_test

import (
	"strings"
	"testing"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/story"
	"latchkey/world/worldtest"
)

// inRandomStates calls check at each turn of random play in many houses.
func inRandomStates(t *testing.T, check func(*world.Game, worldtest.Dice)) {
	t.Helper()
	for seed := range worldtest.Seeds(70) {
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 5, Items: 10, Rules: 8, Story: seed%2 == 1})
		g, dice := worldtest.Start(t, text), worldtest.NewDice(seed)
		for i := range 15 {
			check(g, dice)
			if t.Failed() {
				t.Fatalf("seed %d, turn %d, in:\n%s", seed, i, text)
			}
			g.Do(dice.Command(g))
		}
	}
}

func wantReadBack(t *testing.T, g *world.Game, want world.Command) {
	t.Helper()
	line := parse.Spell(g, want)
	got, problem, rest := new(parse.Parser).Next(g, line)
	if problem != nil && (problem.Trouble == parse.WhatCode || problem.Trouble == parse.WhatAnswer || problem.Trouble == parse.IntoWhat && g.NeedsContainer(want)) {
		problem = nil // the command is itself unfinished, and is rightly met with a question
	}
	if want.Verb == world.Go || want.Verb == world.Ask { // a typed direction or topic comes without its case
		got.Text, want.Text = string(story.PhraseOf(got.Text)), string(story.PhraseOf(want.Text))
	}
	if problem != nil || got != want || rest != "" {
		t.Errorf("%q is read as %+v, with problem %+v and %q left; want %+v", line, got, problem, rest, want)
	}
}

// A verb that means nothing for its object is left out: it is read for its synonyms and its stock reply.
func TestASpeltCommandReadsBackTheSame(t *testing.T) {
	inRandomStates(t, func(g *world.Game, dice worldtest.Dice) {
		for range 10 {
			c := dice.Command(g)
			isDormant := world.BuiltIn(c.Verb) != world.VerbIn(g, c.Verb)
			if !isDormant && g.HasMeaning(c) && c.Object.Kind != world.ATile && (c.Object.Kind != world.ARoom || g.Seen(c.Object.Room)) {
				wantReadBack(t, g, c)
			}
		}
	})
}

func TestWhatAClickOrAMenuGivesCanBeTyped(t *testing.T) {
	inRandomStates(t, func(g *world.Game, _ worldtest.Dice) {
		for _, target := range g.Targets() {
			for _, c := range append(g.Offers(target), g.Obvious(target)...) {
				wantReadBack(t, g, c)
				if g.NeedsContainer(c) {
					t.Errorf("%q is offered with no container", parse.Spell(g, c))
				}
			}
		}
	})
}

func TestCompletionsExtendWhatWasTyped(t *testing.T) {
	inRandomStates(t, func(g *world.Game, dice worldtest.Dice) {
		line := parse.Spell(g, dice.Command(g))
		line = line[:1+dice.IntN(len(line))]
		for _, whole := range parse.Complete(g, line) {
			if !strings.HasPrefix(whole, line) || whole == line {
				t.Errorf("%q is completed to %q", line, whole)
			}
		}
	})
}
