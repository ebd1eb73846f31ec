package story

import (
	"slices"
	"strconv"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Timer is the cause of a turn's ending: that one, or if it repeats, each multiple of it.
type Timer struct {
	Turn    int
	Repeats bool
}

// mostEveryTurn bounds the rules that are looked at on every turn, or before every command.
const mostEveryTurn = 1000

func turnKind() causeKind {
	return causeKind{
		Help: Help{"`on turn [N]`", "At the end of each turn, or of that one"},
		matches: func(r *reader, fields syntax.Fields) bool {
			ahead := fields
			ahead.Next()
			return beginsWith("turn")(r, fields) && (r.atEnd(ahead) || r.atRoom(ahead) || syntax.StartsWithDigit(ahead.Peek().Text))
		},
		read: func(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
			fields.Next()
			if r.atEnd(*fields) {
				return Timer{1, true}, nil
			}
			if r.atRoom(*fields) {
				return nil, house.ErrorAt(fields.Peek().Span, "a turn has no room; write on turn if player in ROOM").Suggesting("if player in")
			}
			turn, mistake := readTurns(fields, "on turn 40")
			return Timer{turn, false}, mistake
		},
	}
}

func everyKind() causeKind {
	return causeKind{
		Help:    Help{"`on every N`", "At the end of each Nth turn"},
		matches: beginsWith("every"),
		read: func(_ *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
			fields.Next()
			if fields.Peek().Folded() == "turn" {
				fields.Next()
				return Timer{1, true}, nil
			}
			turn, mistake := readTurns(fields, "on every 10")
			if fields.Peek().Folded() == "turns" {
				fields.Next()
			}
			return Timer{turn, true}, mistake
		},
	}
}

func readTurns(fields *syntax.Fields, example string) (int, *house.Diagnostic) {
	number := fields.Next()
	turns, err := strconv.ParseInt(number.Text, 10, 32)
	if err != nil || turns < 1 {
		return 1, house.ErrorAt(number.Span, "a whole number of turns is needed, from 1 up, as in "+example)
	}
	return int(turns), nil
}

func (c Timer) index(s *Story, rule *Rule) {
	if c.Repeats {
		s.repeating = append(s.repeating, rule)
	} else {
		s.onTurn[c.Turn] = append(s.onTurn[c.Turn], rule)
	}
}

// HasClock reports whether any rule hangs on the passing of turns.
func (s *Story) HasClock() bool { return len(s.repeating)+len(s.onTurn) > 0 }

// TurnRules returns the rules written for the end of a turn, in the file's order, whether or not they hold.
func (s *Story) TurnRules(turn int) []*Rule {
	rules := append(make([]*Rule, 0, len(s.onTurn[turn])+len(s.repeating)), s.onTurn[turn]...)
	for _, rule := range s.repeating {
		if timer, _ := rule.Cause.(Timer); turn%timer.Turn == 0 {
			rules = append(rules, rule)
		}
	}
	slices.SortFunc(rules, byID)
	return rules
}

// Deadlines returns the rules by which the game is lost when time runs out: at some turn, or when a counter that turns add to gets far enough.
func (s *Story) Deadlines() (deadlines []RuleID) {
	timers := slices.DeleteFunc(slices.Clone(s.Rules), func(r Rule) bool { return !isTimer(r.Cause) })
	ticking := map[CounterID]bool{}
	for _, rule := range timers {
		for _, w := range rule.Writes() {
			if w.Kind == Count && w.Adds {
				ticking[w.Counter] = true
			}
		}
	}
	isTicking := func(t Test) bool { return t.Kind == Count && ticking[t.Counter] }
	mayWin := func(w Write) bool { return w.Wins() || w.Kind == PlayerRoom }
	for _, rule := range timers {
		timer, _ := rule.Cause.(Timer)
		runsOut := !timer.Repeats || rule.Condition == nil || slices.ContainsFunc(slices.Concat(rule.Condition.Tests()...), isTicking)
		if runsOut && rule.Loses() && !slices.ContainsFunc(rule.Writes(), mayWin) {
			deadlines = append(deadlines, rule.ID)
		}
	}
	return deadlines
}

func isTimer(cause Cause) bool {
	_, is := cause.(Timer)
	return is
}

// refuseIfTooBusy holds a house to its limit of rules for every turn.
func (r *reader) refuseIfTooBusy(rules []Rule) {
	count := 0
	for _, rule := range rules {
		timer, _ := rule.Cause.(Timer)
		if timer.Repeats || rule.Cause == Cause(Anything{house.NoRoom}) {
			count++
		}
		if count > mostEveryTurn {
			r.Refusal = syntax.PastLimit(rule.Source.Line, "this rule", "1,000 rules for every turn or command")
			return
		}
	}
}
