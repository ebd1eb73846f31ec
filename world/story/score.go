package story

import (
	"slices"
	"strconv"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Score is the cause of an arcade game ending with enough points.
type Score struct {
	Items  []house.ItemID // every item of the name given, of which some are cabinets
	Points int
}

func scoreKind() causeKind {
	return causeKind{
		Help:    Help{"`on score CABINET POINTS`", "A game on a [cabinet](arcade.md) ends with that many points or more"},
		matches: isScore,
		read:    readScore,
	}
}

// isScore tells "on score cabinet 500" from an author's own verb, as in "on score goal".
func isScore(r *reader, fields syntax.Fields) bool {
	if house.VerbOf(fields.Name()) != "score" {
		return false
	}
	r.takeSmallWord(&fields)
	items := r.ItemsNamed(house.Name(fields.Name().Text))
	return len(items) > 0 && (syntax.StartsWithDigit(fields.Peek().Text) || r.Items[items[0]].IsCabinet())
}

func readScore(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
	fields.Name()
	r.takeSmallWord(fields)
	name := fields.Name()
	items, _ := r.FindItems(name) // isScore has found them
	if !slices.ContainsFunc(items, func(item house.ItemID) bool { return r.Items[item].IsCabinet() }) {
		return nil, house.ErrorAt(name.Span, plaintext.Quote(r.Items[items[0]].Name)+" keeps no score; add game=invaders to its line")
	}
	number := fields.Next()
	points, err := strconv.ParseInt(number.Text, 10, 32)
	if err != nil || points < 1 || !r.atEnd(*fields) {
		return nil, house.ErrorAt(number.Span, "write it as on score CABINET POINTS: EFFECT; EFFECT, with a whole number of points from 1 up")
	}
	return Score{items, int(points)}, nil
}

func (Score) index(s *Story, rule *Rule) { s.prizes = append(s.prizes, rule) }

// HasPrizes reports whether any rule hangs on a score.
func (s *Story) HasPrizes() bool { return len(s.prizes) > 0 }

// PrizesFor returns the rules that a score on a cabinet sets off, in the file's order.
func (s *Story) PrizesFor(cabinet house.ItemID, points int) (prizes []*Rule) {
	for _, rule := range s.prizes {
		if score, _ := rule.Cause.(Score); score.Points <= points && slices.Contains(score.Items, cabinet) {
			prizes = append(prizes, rule)
		}
	}
	return prizes
}
