package story

import (
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Cause is when a rule is considered.
type Cause interface {
	// index files a rule where the game will look for it, so that no command searches all rules.
	index(*Story, *Rule)
}

// causeKind is how a cause is written after "on". Its read stops at the colon, "if" or "once".
type causeKind struct {
	Help
	matches func(*reader, syntax.Fields) bool
	read    func(*reader, *syntax.Fields) (Cause, *house.Diagnostic)
}

// causeKinds are tried in order, and the last matches anything. None
// matches where an item has the name that follows its word, so "on enter wardrobe" is an action.
func causeKinds() []causeKind {
	return []causeKind{
		scoreKind(), askKind(), answerKind(), goKind(), anythingKind(),
		startKind(), enterKind(), leaveKind(), turnKind(), everyKind(), bareKind(), actionKind(),
	}
}

// beginsWith returns the matches of a cause that has a word of its own.
func beginsWith(word string) func(*reader, syntax.Fields) bool {
	return func(r *reader, fields syntax.Fields) bool {
		if fields.Next().Folded() != word {
			return false
		}
		if r.isRoom(fields.Peek().Text) && !r.isItem(fields.Peek().Text) || r.atRoom(fields) {
			return true
		}
		r.takeSmallWord(&fields)
		return !r.isItem(fields.Name().Text)
	}
}

// atEnd reports whether a cause has been read up to what follows it.
func (r *reader) atEnd(fields syntax.Fields) bool {
	word := fields.Peek()
	return word.Text == "" || word.Folded() == "if" || word.Folded() == "once"
}

// atRoom reports whether "in ROOM" comes next.
func (r *reader) atRoom(fields syntax.Fields) bool {
	word, name := fields.Next(), fields.Name()
	return word.Folded() == "in" && !r.isItem(word.Text) && !r.isItem(name.Text) && name.Text != ""
}

// readRoom takes any "in ROOM". Without one it returns NoRoom.
func (r *reader) readRoom(fields *syntax.Fields) (house.RoomID, *house.Diagnostic) {
	if fields.Peek().Folded() != "in" {
		return house.NoRoom, nil
	}
	fields.Next()
	return r.FindRoom(fields.Name())
}

// anyMove is the cause of a rule that is judged after everything that changes the game.
type anyMove struct{}

func (anyMove) index(s *Story, rule *Rule) { s.afterMove = append(s.afterMove, *rule) }
