package story

import (
	"cmp"
	"slices"

	"latchkey/world/house/syntax"
)

// RuleID indexes a Story's Rules.
type RuleID int32

// noRule is the ID of a rule that the author did not write with "on".
const noRule RuleID = -1

// Rule has effects that follow its cause, if its condition then holds.
type Rule struct {
	ID        RuleID
	Cause     Cause
	Condition Condition // nil if there is none
	Once      bool      // when it has run, it is as if it were not written
	Effects   []Effect
	Wording   string // all that follows "on"
	Source    syntax.Span
}

// Holds reports whether the rule is not spent, and its condition holds.
func (r *Rule) Holds(s State) bool {
	return !r.IsSpent(s) && (r.Condition == nil || r.Condition.Holds(s))
}

// IsSpent reports whether the rule runs only once, and has.
func (r *Rule) IsSpent(s State) bool { return r.Once && s.HasRun(r.ID) }

// IsGuarded reports whether the rule has "if" or "once".
func (r *Rule) IsGuarded() bool { return r.Once || r.Condition != nil }

// isForCommand reports whether the rule answers something that the player does, which it may stop.
func (r *Rule) isForCommand() bool {
	switch r.Cause.(type) {
	case Occasion, Timer, Score:
		return false
	}
	return true
}

// Stops reports whether the rule keeps its command from being done.
func (r *Rule) Stops() bool { return slices.ContainsFunc(r.Effects, isStop) }

// Speaks reports whether the rule says anything.
func (r *Rule) Speaks() bool {
	return slices.ContainsFunc(r.Effects, func(e Effect) bool { return SpeechOf(e) != "" })
}

// SpeechOf returns what an effect says as the game goes on.
func SpeechOf(e Effect) string {
	switch e := e.(type) {
	case Say:
		return e.Text
	case Stop:
		return e.Text
	}
	return ""
}

func isStop(e Effect) bool {
	_, stops := e.(Stop)
	return stops
}

func byID(a, b *Rule) int { return cmp.Compare(a.ID, b.ID) }

// Writes returns all that the rule's effects may change.
func (r *Rule) Writes() (writes []Write) {
	for _, effect := range r.Effects {
		writes = append(writes, effect.Writes()...)
	}
	return writes
}

// Wins reports whether the rule ends the game in a win.
func (r *Rule) Wins() bool { return slices.ContainsFunc(r.Writes(), Write.Wins) }

// Loses reports whether the rule ends the game in a loss.
func (r *Rule) Loses() bool { return slices.ContainsFunc(r.Writes(), Write.Loses) }
