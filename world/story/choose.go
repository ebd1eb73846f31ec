package story

import (
	"slices"
)

// choose returns the rules that a command runs, of those written for it. They are the most
// specific of those that fit and hold, or if any of these has "if" or "once", the first such.
func choose[R interface{ rule() *Rule }](candidates []R, state State, specificity func(R) (weight int, fits bool)) (chosen []*Rule) {
	most := 0
	for _, candidate := range candidates {
		weight, fits := specificity(candidate)
		if !fits || weight < most || !candidate.rule().Holds(state) {
			continue
		}
		if weight > most {
			chosen, most = nil, weight
		}
		chosen = append(chosen, candidate.rule())
	}
	if at := slices.IndexFunc(chosen, (*Rule).IsGuarded); at >= 0 {
		return chosen[at : at+1]
	}
	return chosen
}

func (r *Rule) rule() *Rule { return r }

// chooseAmong is choose for rules that are all as specific.
func chooseAmong(rules []*Rule, state State) []*Rule {
	return choose(rules, state, func(*Rule) (int, bool) { return 0, true })
}
