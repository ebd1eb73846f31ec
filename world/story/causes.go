package story

import (
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Cause is when a rule is considered.
type Cause interface {
	// Reads returns the facts on which it depends whether the player can bring the cause about.
	Reads() []Fact
	// index files a rule where the game will look for it, so that no command searches all rules.
	index(*Story, *Rule)
}

// causeKind is how a cause is written after "on". Its read takes the colon too.
type causeKind struct {
	Help
	matches func(*reader, syntax.Fields) bool
	read    func(*reader, *syntax.Fields) (Cause, *house.Diagnostic)
}

// causeKinds are tried in order, and the last matches anything.
func causeKinds() []causeKind { return []causeKind{scoreKind(), actionKind()} }

// anyMove is the cause of a rule that is judged after everything that changes the game.
type anyMove struct{}

func (anyMove) Reads() []Fact { return nil }

func (anyMove) index(s *Story, rule *Rule) { s.afterMove = append(s.afterMove, *rule) }
