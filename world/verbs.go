package world

import (
	"slices"
	"sync"

	"latchkey/world/house"
)

// The built-in verbs that other packages name.
const (
	Go        house.Verb = "go"
	Step      house.Verb = "step"
	Wait      house.Verb = "wait"
	Open      house.Verb = "open"
	Close     house.Verb = "close"
	Lock      house.Verb = "lock"
	Keycode   house.Verb = "keycode"
	Take      house.Verb = "take"
	Release   house.Verb = "release"
	Put       house.Verb = "put"
	Use       house.Verb = "use"
	Examine   house.Verb = "examine"
	Show      house.Verb = "show"
	Holding   house.Verb = "holding"
	Undo      house.Verb = "undo"
	Redo      house.Verb = "redo"
	Map       house.Verb = "map"
	Hint      house.Verb = "hint"
	Save      house.Verb = "save"
	Load      house.Verb = "load"
	Restart   house.Verb = "restart"
	ListGames house.Verb = "earlier games"
	Continue  house.Verb = "continue game"
	Levels    house.Verb = "levels"
	Solution  house.Verb = "lurd"
	Commands  house.Verb = "commands"
	Quit      house.Verb = "quit"
)

// Verb declares a verb once, for the parser, the help, completion and menus.
type Verb struct {
	Name        house.Verb
	Synonyms    []house.Verb
	Familiar    house.Verb // the synonym that menus and hints use, if players expect it more than the name
	Object      Kind       // what it is done to
	Optional    bool       // the object may be left out
	Aimed       bool       // it needs a direction as well
	Into        bool       // it needs a container as well
	ToPerson    bool       // it needs a person as well
	TakesText   bool
	AboutGame   bool // it is no part of the story, and no rule can answer it
	Own         bool // it is the author's
	Usage, Help string

	rule   func(*Game, Command) Reason
	suits  func(*Game, Target) bool  // it is worth offering for this target now
	native func(*Game, Command) bool // its rule has a meaning for this item; nil for all items

	exists need // or else it is not a word at all. It is asked at every command
	wanted need // or else it works, but is not listed
	listed need // the same, but asked each time, since it may change in play

	menuOrder    int    // menus put the higher later. The ways to be rid of a thing come last
	whenUsed     Reason // why "use" cannot stand for it, if it cannot
	refusesFirst bool   // where it does not suit, it is refused before any rule can stop it
	fromAfar     bool   // the player does not first have to reach what it names
	anytime      bool   // it works after the game has ended
}

// Verbs returns all the built-in verbs, in the order of the help and of menus.
func Verbs() []*Verb { return builtIn().list }

// BuiltIn returns the verb that has a word as its name or a synonym, or nil.
func BuiltIn(word house.Verb) *Verb { return builtIn().byWord[word] }

// VerbIn is BuiltIn, less the verbs that only houses of some kind have.
func VerbIn(g *Game, word house.Verb) *Verb {
	if verb := BuiltIn(word); verb != nil && verb.exists.metBy(g) {
		return verb
	}
	return nil
}

// Suits reports whether the verb is worth offering for a target now. Everything
// names no one item to ask about, and suits any verb that takes it.
func (v *Verb) Suits(g *Game, t Target) bool {
	return v.Object&t.Kind != 0 && (v.suits == nil || t.Kind == Everything || v.suits(g, t))
}

func (v *Verb) isCalled(word house.Verb) bool {
	return v.Name == word || slices.Contains(v.Synonyms, word)
}

type verbTable struct {
	list   []*Verb
	byWord map[house.Verb]*Verb
}

// The rules refer to the table and the table to the rules, so it is built on first use.
var (
	buildTable sync.Once
	table      verbTable
)

func builtIn() *verbTable {
	buildTable.Do(func() {
		table.list = slices.Concat(
			movingVerbs(), blockVerbs(), []*Verb{waitVerb()}, lockVerbs(), handlingVerbs(), lightVerbs(), wearingVerbs(), peopleVerbs(), nightVerbs(), lookingVerbs(), gameVerbs(),
		)
		table.byWord = map[house.Verb]*Verb{}
		for _, verb := range table.list {
			table.byWord[verb.Name] = verb
			for _, word := range verb.Synonyms {
				table.byWord[word] = verb
			}
		}
	})
	return &table
}

type words = []house.Verb

func isFor(actions ...house.Verb) func(*Game, Command) bool {
	return func(g *Game, c Command) bool { return slices.Contains(actions, g.House.Items[c.Object.Item].Action) }
}

func isHeld(g *Game, t Target) bool { return g.Holds(t.Item) }

// emitting is the rule of a verb that changes nothing.
func emitting(e Event) func(*Game, Command) Reason {
	return func(g *Game, _ Command) Reason {
		g.emit(e)
		return succeeded
	}
}
