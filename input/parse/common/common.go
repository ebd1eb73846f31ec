// Package common is the verbs that players expect of any such game, with their other words, and what to reply
// where the author has written nothing for them. They are all data, in verbs.txt.
package common

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed verbs.txt
var verbsText string

// Verb is a family of words that mean much the same.
type Verb struct {
	Words   []string // its name first
	Is      string   // the words that it is read as instead, if any
	Means   []string // the built-in verbs that it stands for, where one suits
	Like    []string // the names of families so near that an author's verb from one will do
	Notices []string // nouns whose sentence in the room's text is the best reply to it alone
	Loose   bool     // what follows it need not name anything
	Asks    bool     // it begins a question, in which the thing may come anywhere

	replies map[Case]string
}

// Name is the first word of a verb, by which the parser knows it.
type Name string

// The verbs that the parser tells apart.
const (
	Climb   Name = "climb"
	Examine Name = "examine"
	Listen  Name = "listen"
	Pull    Name = "pull"
	Push    Name = "push"
	Read    Name = "read"
	Say     Name = "say"
	Shout   Name = "shout"
	Stand   Name = "stand"
	Talk    Name = "talk"
	Use     Name = "use"
)

// Verb returns the first verb that has the name among its words.
func (n Name) Verb() *Verb { return Called(string(n))[0] }

// The readings that Is may name which are no command, and which the parser works out for itself.
const (
	IsEntering = "enter"
	IsLeaving  = "leave"
	IsSeeking  = "where"
)

// Case is what a reply is for: one of these, or a use that furniture has.
type Case string

// The cases.
const (
	Alone  Case = "alone"
	Thing  Case = "thing"
	Person Case = "person"
	Door   Case = "door"
	Self   Case = "self"
	Food   Case = "food"
	With   Case = "with" // the second thing named is only part of the scene
)

// Name returns the verb's first word.
func (v *Verb) Name() Name { return Name(v.Words[0]) }

// Reply returns the reply for the first of some cases that has one, or "". In it, IT stands for the thing, and
// an ending in brackets is for one thing and not for several.
func (v *Verb) Reply(cases ...Case) string {
	for _, c := range cases {
		if reply := v.replies[c]; reply != "" {
			return reply
		}
	}
	return ""
}

// Cases returns those that the verb has a reply for.
func (v *Verb) Cases() (cases []Case) {
	for c := range v.replies {
		cases = append(cases, c)
	}
	slices.Sort(cases)
	return cases
}

// Kin returns the verb's own words, and then those of the families that it is like.
func (v *Verb) Kin() []string {
	words := slices.Clone(v.Words)
	for _, name := range v.Like {
		words = append(words, Called(name)[0].Words...)
	}
	return words
}

type table struct {
	verbs  []*Verb
	byWord map[string][]*Verb
}

var standard = sync.OnceValue(func() table { return read(verbsText) })

// Verbs returns them all.
func Verbs() []*Verb { return standard().verbs }

// Called returns the verbs that have some words among theirs, in the file's order.
func Called(words string) []*Verb { return standard().byWord[words] }

func read(text string) table {
	t := table{byWord: map[string][]*Verb{}}
	var verb *Verb
	for line := range strings.Lines(text) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), " "); key {
		case "", "#":
		case "verb":
			verb = &Verb{Words: strings.Split(value, ", "), replies: map[Case]string{}}
			t.add(verb)
		case "is":
			verb.Is = value
		case "means":
			verb.Means = strings.Split(value, ", ")
		case "like":
			verb.Like = strings.Split(value, ", ")
		case "notices":
			verb.Notices = strings.Split(value, ", ")
		case "loose":
			verb.Loose = true
		case "asks":
			verb.Asks = true
		default:
			verb.replies[Case(key)] = value
		}
	}
	return t
}

func (t *table) add(verb *Verb) {
	t.verbs = append(t.verbs, verb)
	for _, word := range verb.Words {
		t.byWord[word] = append(t.byWord[word], verb)
	}
}
