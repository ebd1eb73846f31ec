// Package common is the words that players expect of any such game: verbs, with what to reply where the author
// has written nothing for them, and other names for things. They are all data, in verbs.txt and nouns.txt.
package common

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"latchkey/world/house"
)

//go:embed verbs.txt
var verbsText string

// Verb is a family of words that mean much the same.
type Verb struct {
	Words   []string     // its name first
	Is      Reading      // the words that it is read as instead, if any
	Means   []house.Verb // the built-in verbs that it stands for, where one suits
	Like    []string     // the names of families so near that an author's verb from one will do
	Notices []string     // nouns whose sentence in the room's text is the best reply to it alone
	Says    []string     // those of its words that may be followed by what is said, with nobody named
	Loose   bool         // what follows it need not name anything
	Asks    bool         // it begins a question, in which the thing may come anywhere

	replies map[Case]string
}

// Name is the first word of a verb, by which the parser knows it.
type Name string

// The verbs that the parser tells apart.
const (
	Approach   Name = "approach"
	Climb      Name = "climb"
	Enter      Name = "enter"
	Examine    Name = "examine"
	GoOut      Name = "go out"
	GoOutside  Name = "go outside"
	Leave      Name = "leave"
	Listen     Name = "listen"
	LookBehind Name = "look behind"
	LookIn     Name = "look in"
	LookUnder  Name = "look under"
	Peer       Name = "peer"
	Pull       Name = "pull"
	Push       Name = "push"
	Read       Name = "read"
	Say        Name = "say"
	Search     Name = "search"
	Shout      Name = "shout"
	Stand      Name = "stand"
	Talk       Name = "talk"
	Use        Name = "use"
)

// Verb returns the first verb that has the name among its words.
func (n Name) Verb() *Verb { return Called(string(n))[0] }

// Reading is the words that a verb stands for: a command, or one of these.
type Reading string

// The readings that the parser works out for itself.
const (
	IsEntering Reading = "enter"
	IsLeaving  Reading = "leave"
	IsLooking  Reading = "examine"
	IsSeeking  Reading = "where"
)

// Case is what a reply is for: one of these, or a use that furniture has.
type Case string

// The cases.
const (
	Alone   Case = "alone"
	Company Case = "company" // alone, with somebody there to see it
	Thing   Case = "thing"
	Person  Case = "person"
	Door    Case = "door"
	Self    Case = "self"
	Food    Case = "food"
	With    Case = "with" // the second thing named is only part of the scene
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
			verb.Is = Reading(value)
		case "means":
			for name := range strings.SplitSeq(value, ", ") {
				verb.Means = append(verb.Means, house.Verb(name))
			}
		case "says":
			verb.Says = strings.Split(value, ", ")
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
