package story

import (
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Answer is the cause of some words being said to a thing. With no words, it is any that no other rule takes.
type Answer struct {
	Things
	Words Phrase
}

func answerKind() causeKind {
	return causeKind{
		Help:    Help{"`on answer [WORDS] to THING`", "The player says the words, or without WORDS, any others"},
		matches: isAnswer,
		read:    readAnswer,
	}
}

// isAnswer tells "on answer echo to speaker" from "on answer phone". Whether
// "on answer to phone" is an answer is settled when all rules have been read.
func isAnswer(r *reader, fields syntax.Fields) bool {
	if house.VerbOf(fields.Next()) != Reply {
		return false
	}
	words := r.readWords(&fields, atTo)
	if !atTo(fields) {
		return false
	}
	fields.Next()
	isPlain := r.allAre(r.ItemsNamed(house.Name(fields.Name().Text)), plainItem)
	return !isPlain || words != "" && !r.isItem(words)
}

// atTo reports whether the last "to" of a cause comes next, since an answer may have others.
func atTo(fields syntax.Fields) bool {
	if fields.Next().Folded() != "to" {
		return false
	}
	for word := fields.Next(); word.Text != "" && word.Folded() != "if"; word = fields.Next() {
		if word.Folded() == "to" {
			return false
		}
	}
	return true
}

func readAnswer(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
	fields.Next()
	words := r.readWords(fields, atTo)
	fields.Next()
	things, mistake := r.readThings(fields)
	return Answer{things, PhraseOf(words)}, mistake
}

// settleAnswers makes answers of the actions "answer to X" and "answer ITEM to X", where X has another answer.
func (r *reader) settleAnswers(rules []Rule) {
	listens := map[Thing]bool{}
	for _, rule := range rules {
		if answer, is := rule.Cause.(Answer); is {
			listens[answer.First()] = true
		}
	}
	for i, rule := range rules {
		switch a, _ := rule.Cause.(Action); {
		case a.Verb != Reply || a.IsDoor() || a.Room != house.NoRoom:
		case a.Phrasing.BeforeItem == "to" && len(a.With) == 0 && listens[a.First()]:
			rules[i].Cause = Answer{Things: a.Things}
		case a.Phrasing.BeforeTool == "to" && listens[ItemThing(a.With[0])]:
			rules[i].Cause = Answer{Things{Items: a.With}, PhraseOf(string(r.Items[a.Items[0]].Name))}
		}
	}
}

func (c Answer) index(s *Story, rule *Rule) {
	thing := c.First()
	if s.onAnswer[thing] == nil {
		s.onAnswer[thing] = map[Phrase][]*Rule{}
	}
	s.onAnswer[thing][c.Words] = append(s.onAnswer[thing][c.Words], rule)
}

// HasAnswers reports whether anything in the house takes an answer.
func (s *Story) HasAnswers() bool { return len(s.onAnswer) > 0 }

// TakesAnswers reports whether a thing has a rule for any answer.
func (s *Story) TakesAnswers(thing Thing) bool { return s.onAnswer[s.indexed(thing)] != nil }

// AnswerRules returns the rules that an answer runs, and whether they are for its very words.
func (s *Story) AnswerRules(thing Thing, text string, state State) (rules []*Rule, expected bool) {
	byWords := s.onAnswer[s.indexed(thing)]
	if rules = chooseAmong(byWords[PhraseOf(text)], state); len(rules) > 0 {
		return rules, text != ""
	}
	return chooseAmong(byWords[""], state), false
}
