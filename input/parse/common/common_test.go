package common_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
)

func TestEveryVerbRefersToWhatExists(t *testing.T) {
	for _, verb := range common.Verbs() {
		for _, name := range verb.Means {
			if world.BuiltIn(house.Verb(name)) == nil {
				t.Errorf("%s means %q, which is no built-in verb", verb.Name(), name)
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
	known := []common.Case{common.Alone, common.Thing, common.Person, common.Door, common.Self, common.Food, common.With}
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
