package common_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/decor"
)

func TestEveryVerbRefersToWhatExists(t *testing.T) {
	for _, verb := range common.Verbs() {
		for _, name := range verb.Means {
			if world.BuiltIn(name) == nil {
				t.Errorf("%s means %q, which is no built-in verb", verb.Name(), name)
			}
		}
		for _, word := range verb.Says {
			if !slices.Contains(verb.Words, word) {
				t.Errorf("%s says %q, which is not one of its words", verb.Name(), word)
			}
		}
		for _, name := range verb.Like {
			if len(common.Called(name)) == 0 {
				t.Errorf("%s is like %q, which is no common verb", verb.Name(), name)
			}
		}
	}
}

func TestEveryVerbHasSentencesForKnownCases(t *testing.T) {
	known := []common.Case{common.Alone, common.Company, common.Thing, common.Person, common.Door, common.Self, common.Food, common.With}
	for _, use := range decor.Uses() {
		known = append(known, common.Case(use))
	}
	sentence := regexp.MustCompile(`^[A-Z].*[.?!]"?$`)
	for _, verb := range common.Verbs() {
		if verb.Is == "" && len(verb.Cases()) == 0 {
			t.Errorf("%s has no meaning and no reply", verb.Name())
		}
		for _, c := range verb.Cases() {
			if reply := verb.Reply(c); !slices.Contains(known, c) || !sentence.MatchString(reply) || strings.Count(reply, "IT") > 1 {
				t.Errorf("%s has the reply %q for the case %q", verb.Name(), reply, c)
			}
		}
	}
}

func TestEveryNameThatTheParserKnowsHeadsItsVerb(t *testing.T) {
	for _, name := range []common.Name{
		common.Approach, common.Climb, common.Enter, common.Examine, common.GoOut, common.GoOutside, common.Leave, common.Listen, common.LookBehind,
		common.LookIn, common.LookUnder, common.Peer, common.Pull, common.Push, common.Read, common.Say, common.Search, common.Shout, common.Stand,
		common.Talk, common.Use,
	} {
		if got := name.Verb().Name(); got != name {
			t.Errorf("%s is taken for %s", name, got)
		}
	}
}
