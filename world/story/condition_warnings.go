package story

import (
	"fmt"
	"reflect"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// These checks go by how conditions are written, test by test, so they miss some faults and invent none.

// mostCompared bounds the tests of a condition, and the rules before a rule, that are compared with each other.
const mostCompared = 32

// implies reports whether one test's holding means that another does.
func implies(a, b Condition) bool {
	if opposite, is := b.(not); is {
		if other, both := a.(not); both {
			return implies(opposite.Condition, other.Condition)
		}
		return excludes(a, opposite.Condition)
	}
	narrow, isRange := a.(between)
	wide, bothRanges := b.(between)
	if isRange && bothRanges {
		return narrow.counter == wide.counter && wide.least <= narrow.least && narrow.most <= wide.most
	}
	return reflect.DeepEqual(a, b)
}

// excludes reports whether two tests that are not negated cannot both hold.
func excludes(a, b Condition) bool {
	switch a := a.(type) {
	case between:
		other, is := b.(between)
		return is && a.counter == other.counter && max(a.least, other.least) > min(a.most, other.most)
	case PlayerIn:
		other, is := b.(PlayerIn)
		return is && a != other
	}
	return false
}

func (c all) implies(test Condition) bool {
	return slices.ContainsFunc(c, func(own Condition) bool { return implies(own, test) })
}

func (c either) isLong() bool { return len(slices.Concat(c...)) > mostCompared }

// covers reports whether a condition holds whenever another does. A nil one always holds.
func covers(wide, narrow Condition) bool {
	wider, isWritten := wide.(either)
	narrower, bothWritten := narrow.(either)
	if !isWritten || !bothWritten || wider.isLong() || narrower.isLong() {
		return wide == nil
	}
	return every(narrower, func(known all) bool {
		return slices.ContainsFunc(wider, func(tests all) bool { return every(tests, known.implies) })
	})
}

func (r *reader) warnIfImpossible(c either, at syntax.Span) {
	contradicts := func(tests all) bool {
		return slices.ContainsFunc(tests, func(test Condition) bool { return tests.implies(negated(test)) })
	}
	if !c.isLong() && slices.ContainsFunc(c, contradicts) {
		r.Report(house.WarningAt(at, `this asks for what can never be true; check its numbers, and whether "and" should be "or"`))
	}
}

// rivalry returns a key that is the same for the rules of which only the first guarded one runs.
func rivalry(cause Cause) (key string, hasRivals bool) {
	switch c := cause.(type) {
	case Action:
		return fmt.Sprint("action", c.Verb, c.First(), c.With[:min(len(c.With), 1)], c.Room), true
	case Asking:
		return fmt.Sprint("ask", c.People[0], PhraseOf(c.Topic)), true
	case Answer:
		return fmt.Sprint("answer", c.First(), c.Words), true
	case Bare, Anything, Going:
		return fmt.Sprintf("%#v", c), true
	}
	return "", false
}

func (r *reader) warnOfHiddenRules(rules []Rule) {
	earlier := map[string][]*Rule{}
	for i := range rules {
		rule := &rules[i]
		if rule.Condition == nil {
			continue
		}
		key, hasRivals := rivalry(rule.Cause)
		if at := slices.IndexFunc(earlier[key], func(rival *Rule) bool { return covers(rival.Condition, rule.Condition) }); at >= 0 {
			r.warnOfHidden("rule", rule.Source, earlier[key][at].Source)
		}
		if hasRivals && !rule.Once && len(earlier[key]) < mostCompared {
			earlier[key] = append(earlier[key], rule)
		}
	}
}

func (r *reader) warnOfHidden(what string, hidden, by syntax.Span) {
	r.Report(house.WarningAt(hidden, fmt.Sprintf("this %s is never used, since the one on line %d holds whenever it does; put this one first, or change a condition", what, by.Line)))
}
