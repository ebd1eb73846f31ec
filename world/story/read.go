package story

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// reader reads the statements of a story, in a house that has been resolved.
type reader struct {
	*house.Resolver
	effects []effectKind
}

// Read returns the story of a house, and reports its mistakes to the resolver.
func Read(resolver *house.Resolver) *Story {
	r := &reader{resolver, effectKinds()}
	var goals []Goal
	for _, s := range r.Statements(syntax.Goal) {
		condition, mistake := r.readGoal(s.Fields())
		if mistake != nil {
			r.Report(mistake)
			continue
		}
		goals = append(goals, Goal{condition, s.Span()})
	}
	var rules []Rule
	for _, s := range r.Statements(syntax.On) {
		rule, mistake := r.readRule(s.Fields())
		if mistake != nil {
			r.Report(mistake)
			continue
		}
		rule.ID, rule.Source = RuleID(len(rules)), s.Span()
		rules = append(rules, rule)
	}
	joinPhrasalVerbs(rules)
	return newStory(r.House, rules, goals)
}

func (r *reader) isItem(name string) bool { return len(r.ItemsNamed(house.Name(name))) > 0 }

func (r *reader) readGoal(fields syntax.Fields) (Condition, *house.Diagnostic) {
	word := fields.Next()
	for _, kind := range conditionKinds() {
		if kind.word != word.Folded() {
			continue
		}
		condition, mistake := kind.read(r, &fields)
		if mistake == nil {
			r.ExpectEnd(&fields)
		}
		return condition, mistake
	}
	return nil, house.ErrorAt(word.Span, "a goal is goal reach ROOM, goal hold ITEM or goal put ITEM ROOM")
}

func (r *reader) readRule(fields syntax.Fields) (rule Rule, mistake *house.Diagnostic) {
	kinds := causeKinds()
	kind := kinds[slices.IndexFunc(kinds, func(kind causeKind) bool { return kind.matches(r, fields) })]
	rule.Cause, mistake = kind.read(r, &fields)
	if mistake != nil {
		return rule, mistake
	}
	for _, clause := range r.clauses(fields) {
		effect, mistake := r.readEffect(clause)
		if mistake != nil {
			return rule, mistake
		}
		rule.Effects = append(rule.Effects, effect)
	}
	if len(rule.Effects) == 0 {
		return rule, house.ErrorAt(fields.Rest().Span, "no effect follows the colon; add one, such as say or reveal")
	}
	return rule, nil
}

func (r *reader) effectKind(word syntax.Field) (kind effectKind, known bool) {
	at := slices.IndexFunc(r.effects, func(kind effectKind) bool { return kind.word == word.Folded() })
	if at < 0 {
		return kind, false
	}
	return r.effects[at], true
}

func (r *reader) readEffect(fields syntax.Fields) (Effect, *house.Diagnostic) {
	word := fields.Next()
	kind, known := r.effectKind(word)
	if !known {
		return nil, house.ErrorAt(word.Span, plaintext.Quote(word.Text)+" is not an effect; they are "+r.effectWords())
	}
	if kind.speak != nil {
		fields.BeginText()
		r.warnOfSpokenEffect(fields)
		text, _ := fields.Text()
		return kind.speak(r, text.Text), nil
	}
	effect, mistake := kind.read(r, word, &fields)
	if mistake == nil {
		r.ExpectEnd(&fields)
	}
	return effect, mistake
}

func (r *reader) effectWords() string {
	var words []string
	for _, kind := range r.effects {
		words = append(words, kind.word)
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
