package house

import (
	"slices"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

var typeSpellings = map[string]Type{
	"stationary": Stationary, "stationery": Stationary, "static": Stationary, "fixed": Stationary,
	"immovable": Stationary, "unmovable": Stationary, "immobile": Stationary, "scenery": Stationary,
	"move": Move, "movable": Move, "moveable": Move, "mobile": Move, "portable": Move,
	"carry": Move, "take": Move, "takeable": Move, "pickup": Move,
	"use": Use, "usable": Use, "useable": Use, "useful": Use, "tool": Use,
}

// TypeSpelt returns the type that a word stands for, or "".
func TypeSpelt(word string) Type { return typeSpellings[plaintext.Fold(word)] }

var actionSpellings = map[string]Verb{
	"unlock": Unlock, "key": Unlock, "read": Read, "readable": Read,
	"eat": Eat, "edible": Eat, "food": Eat, "drink": Drink, "drinkable": Drink,
	"light": Light, "wear": Wear, "wearable": Wear,
}

func isTypeInCapitals(word string) bool {
	return slices.Contains([]Type{Stationary, Move, Use}, Type(word))
}

func isItemType(word string) bool {
	folded := plaintext.Fold(word)
	return typeSpellings[folded] != "" || actionSpellings[folded] != ""
}

func (r *Resolver) readType(line *itemLine, word syntax.Field) {
	if action, isAction := actionSpellings[word.Folded()]; isAction {
		r.readActionAsType(line, word, action)
		return
	}
	kind, isType := typeSpellings[word.Folded()]
	if isType && !strings.EqualFold(word.Text, string(kind)) {
		r.Report(WarningAt(word.Span, "the type "+quote(word.Text)+" is taken as "+string(kind)+"; write that").Suggesting(string(kind)))
	}
	switch {
	case !isType:
		r.readUnknownType(line, word)
	case kind != Use && line.fields.Peek().Folded() == "container":
		line.Fixed, line.Container, line.Lid = kind == Stationary, true, Closed
		r.Report(WarningAt(line.fields.Next().Span, `"container" is taken as container=closed; write that, or container=open or container=locked`).Suggesting("container=closed"))
	case kind == Stationary && hasOwnAction(line.fields):
		r.readFixedAction(line, line.fields.Next())
	case kind == Stationary:
		line.Fixed = true
	case kind == Use:
		r.readAction(line, word)
	}
}

// readActionAsType reads "item note Hall READ" as USE read.
func (r *Resolver) readActionAsType(line *itemLine, word syntax.Field, action Verb) {
	meant, written := string(Use)+" "+string(action), word.Span
	if line.fields.Peek().Folded() == string(action) && action != Read {
		written = written.To(line.fields.Next().Span)
	}
	r.Report(WarningAt(written, "the type "+quote(word.Text)+" is taken as "+quote(meant)+"; write that").Suggesting(meant))
	line.setAction(action)
}

func (r *Resolver) readAction(line *itemLine, use syntax.Field) {
	r.readItemOptions(line)
	if action := line.fields.Peek().Text; action != "" && flagIndex(action) < 0 && !strings.HasPrefix(action, `"`) {
		line.setAction(VerbOf(line.fields.Name()))
	} else if line.Action == "" {
		r.warn(use.Span, "USE names no action, so the item is taken as MOVE; write an action, as in USE unlock")
	}
}

// hasOwnAction reports whether what follows STATIONARY is an action: one lone
// word, or read and its text.
func hasOwnAction(rest syntax.Fields) bool {
	word := rest.Next().Text
	if word == string(Read) {
		return true
	}
	return word != "" && syntax.IsWord(word) && rest.Next().Text == ""
}

// readUnknownType reads "item tv Hall ACTIVATE watch" and "item bell Hall RING" as fixed things with an action.
func (r *Resolver) readUnknownType(line *itemLine, word syntax.Field) {
	r.readItemOptions(line)
	action := line.fields.Next()
	if action.Text == "" {
		action = word
	}
	r.warn(word.Span, quote(word.Text)+" is not a type, so "+line.fixWith(action)+"; write STATIONARY, MOVE or USE, and for that action "+quote("STATIONARY action="+action.Text))
}

// readFixedAction reads the word after STATIONARY, which may have been meant for an option.
func (r *Resolver) readFixedAction(line *itemLine, word syntax.Field) {
	option := nearOptions[word.Folded()]
	if state, isState := states[word.Folded()]; isState {
		option = "container=" + state.String()
	}
	warning := WarningAt(word.Span, line.fixWith(word)+"; write "+quote("STATIONARY action="+word.Text))
	if option != "" && !strings.HasSuffix(option, "=") {
		warning.Message += ", or for the option, " + option
		warning.Suggesting(option)
	}
	r.Report(warning)
}

// fixWith makes the item a fixed one with an action, and returns the words that say so.
func (l *itemLine) fixWith(action syntax.Field) string {
	l.Fixed = true
	l.setAction(VerbOf(action))
	return quote(l.Name) + " is taken as fixed in place, with the action " + quote(action.Text)
}

func (l *itemLine) setAction(action Verb) {
	l.Action = action
	if action == Read {
		l.fields.BeginText()
	}
}
