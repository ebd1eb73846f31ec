package story

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// The verbs of conversation. Showing a thing has a name apart from the verb that shows the room.
const (
	Talk   house.Verb = "talk"
	Give   house.Verb = "give"
	ShowTo house.Verb = "show to"
	Reply  house.Verb = "answer"
)

// Phrase is some words less all that does not count in a topic or an answer: case, punctuation and a leading article.
type Phrase string

// PhraseOf returns the form in which topics and answers are compared.
func PhraseOf(text string) Phrase {
	folded := strings.ReplaceAll(string(house.Name(text).Key()), "'", "")
	words := strings.FieldsFunc(folded, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	if len(words) > 1 && slices.Contains([]string{"a", "an", "the"}, words[0]) {
		words = words[1:]
	}
	return Phrase(cmp.Or(strings.Join(words, " "), folded))
}

// Asking is the cause of a person's being asked about a topic.
type Asking struct {
	People []house.ItemID // everyone of the name given
	Topic  string
}

func askKind() causeKind {
	return causeKind{
		Help: Help{"`on ask PERSON about TOPIC`", "TOPIC is a name, or the player's own line in quotes"},
		matches: func(r *reader, fields syntax.Fields) bool {
			verb, name := fields.Next(), fields.Name()
			return verb.Folded() == "ask" && (fields.Peek().Folded() == "about" || r.isPerson(name.Text))
		},
		read: readAsking,
	}
}

func readAsking(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
	fields.Next()
	people, mistake := r.findPeople(fields.Name())
	about := fields.Next()
	first := fields.Peek()
	topic := r.readWords(fields, r.atEnd)
	if topic == house.Name(first.Text).Shown() {
		r.NoteAny(first)
	}
	if mistake == nil && (about.Folded() != "about" || topic == "") {
		mistake = house.ErrorAt(about.Span, "a topic is missing; write it as on ask PERSON about TOPIC: EFFECT")
	}
	return Asking{people, topic}, mistake
}

// readWords takes words in quotes, or else plain ones up to an end.
func (r *reader) readWords(fields *syntax.Fields, atEnd func(syntax.Fields) bool) string {
	if quoted, found := fields.Quoted(); found {
		return quoted.Text
	}
	var words []string
	for !r.atEnd(*fields) && !atEnd(*fields) {
		words = append(words, house.Name(fields.Next().Text).Shown())
	}
	return strings.Join(words, " ")
}

// Topic is something that a person can be asked about, with all its rules.
type Topic struct {
	Text   string
	Phrase Phrase
	Rules  []*Rule
}

type topicKey struct {
	person house.ItemID
	phrase Phrase
}

func (c Asking) index(s *Story, rule *Rule) {
	key := topicKey{c.People[0], PhraseOf(c.Topic)}
	if s.topics[key] == nil {
		s.topics[key] = &Topic{Text: c.Topic, Phrase: key.phrase}
		s.topicsOf[key.person] = append(s.topicsOf[key.person], s.topics[key])
	}
	s.topics[key].Rules = append(s.topics[key].Rules, rule)
}

// RulesToRun returns the rules that asking about the topic runs now.
func (t *Topic) RulesToRun(state State) []*Rule { return chooseAmong(t.Rules, state) }

// Topics returns those of a person's that hold now, in the file's order.
func (s *Story) Topics(person house.ItemID, state State) []*Topic {
	return slices.DeleteFunc(slices.Clone(s.topicsOf[s.firstOfName[person]]), func(t *Topic) bool { return len(t.RulesToRun(state)) == 0 })
}

// FindTopic returns the topic that some words mean, of those that hold now: by all of
// it, by another word for it, or by words that only it has. It is nil if there is none.
func (s *Story) FindTopic(person house.ItemID, text string, state State) *Topic {
	typed, topics := PhraseOf(text), s.Topics(person, state)
	for _, means := range [...]func(*Topic) bool{
		func(t *Topic) bool { return t.Phrase == typed },
		func(t *Topic) bool { return slices.Contains(s.synonyms[house.Key(typed)], house.Key(t.Phrase)) },
		func(t *Topic) bool { return strings.Contains(" "+string(t.Phrase)+" ", " "+string(typed)+" ") },
	} {
		if meant := slices.DeleteFunc(slices.Clone(topics), func(t *Topic) bool { return !means(t) }); len(meant) == 1 {
			return meant[0]
		}
	}
	return nil
}
