package parse_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse"
	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/worldtest"
)

func TestATypoIsMendedButARealWordIsNot(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem lantern Hall MOVE\nitem cake Hall MOVE")
	for typed, want := range map[string]string{
		"tkae lantern": "take lantern", "take lantren": "take lantern", "takke lanten": "take lantern", "exsmine cake": "examine cake",
		"cut cake": "", "bake cake": "", "tame cake": "", "fake cake": "", "take lake": "", "take cape": "", "drip cake": "", "oven cake": "",
	} {
		var p parse.Parser
		p.Next(g, typed)
		if p.Understood() != want {
			t.Errorf("%q is taken for %q, want %q", typed, p.Understood(), want)
		}
	}
}

func TestEveryCommonVerbIsUnderstoodOfAThing(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem widget Hall MOVE")
	for _, verb := range common.Verbs() {
		for _, word := range verb.Words {
			if _, problem, _ := new(parse.Parser).Next(g, word+" widget"); problem != nil && problem.Trouble == parse.UnknownVerb {
				t.Errorf("%q is not understood", word+" widget")
			}
		}
	}
}

func TestAllFurnitureCanBeNamed(t *testing.T) {
	for room := range strings.FieldsSeq("Kitchen Bedroom Bathroom Library Garden Chapel Cellar Ballroom Workshop Stable Attic Hall") {
		g := worldtest.Start(t, "room "+room)
		for _, piece := range g.Furniture() {
			typed := "examine " + parse.Name(g, piece)
			if c, problem, _ := new(parse.Parser).Next(g, typed); problem != nil || c.Object.Kind != world.APiece {
				t.Errorf("in the %s, %q is read as %+v, with problem %+v", room, typed, c, problem)
			}
		}
	}
}

func TestReadingAnyWordsLeavesTheGameAlone(t *testing.T) {
	verbs := common.Verbs()
	inRandomStates(t, func(g *world.Game, dice worldtest.Dice) {
		before, c := g.Key(^world.Detail(0)), dice.Command(g)
		words := verbs[dice.IntN(len(verbs))].Words
		line := words[dice.IntN(len(words))] + " " + parse.Name(g, c.Object) + " with " + parse.Name(g, c.With)
		if read, problem, _ := new(parse.Parser).Next(g, line); problem == nil {
			g.LeadUp(read)
		}
		if g.Key(^world.Detail(0)) != before {
			t.Errorf("reading %q changed the game", line)
		}
	})
}

func TestAnyJumbleOfWordsIsACommandOrAProblem(t *testing.T) {
	verbs := common.Verbs()
	small := strings.Fields(`the a my her his their it them me all both of by to in into inside on with from over under up down out back away
		toward and , ? ' house room here door stairs lid keypad north please again open ask more a of going give have use try barrel cooks s's shut past`)
	inRandomStates(t, func(g *world.Game, dice worldtest.Dice) {
		var p parse.Parser
		for range 40 {
			words := verbs[dice.IntN(len(verbs))].Words
			line := words[dice.IntN(len(words))]
			if dice.IntN(4) == 0 {
				line = string(dice.Command(g).Verb)
			}
			for range dice.IntN(4) {
				nouns := append(slices.Clone(small), parse.Name(g, dice.Command(g).Object))
				line += " " + nouns[dice.IntN(len(nouns))]
			}
			if c, problem, _ := p.Next(g, line); problem == nil && c.Verb == "" {
				t.Errorf("%q is neither", line)
			}
		}
	})
}
