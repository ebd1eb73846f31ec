package story

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// CounterID indexes a Story's Counters. A flag is a counter that is set when it is not 0.
type CounterID int32

// MostCount is as high as a counter goes.
const MostCount = 9999

// counters gathers the flags and counters of a house, which are not declared.
type counters struct {
	ids   map[house.Key]CounterID
	names []house.Name
	tests map[CounterID]syntax.Field // the first of each
	shown map[house.Key]bool
}

func newCounters() counters {
	return counters{ids: map[house.Key]CounterID{}, tests: map[CounterID]syntax.Field{}, shown: map[house.Key]bool{}}
}

func (c *counters) find(name syntax.Field) (CounterID, *house.Diagnostic) {
	isOdd := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && r != '_' && r != '-' }
	if name.Text == "" || syntax.StartsWithDigit(name.Text) || strings.ContainsFunc(name.Text, isOdd) {
		return 0, house.ErrorAt(name.Span, "the name of a flag or a counter is needed here: one word of letters, digits and _, such as fed")
	}
	key := house.Name(name.Text).Key()
	if _, known := c.ids[key]; !known {
		c.ids[key] = CounterID(len(c.names))
		c.names = append(c.names, house.Name(name.Text))
	}
	return c.ids[key], nil
}

func (r *reader) findTested(name syntax.Field) (CounterID, *house.Diagnostic) {
	r.Note(house.AFlag, name)
	id, mistake := r.counters.find(name)
	if _, tested := r.counters.tests[id]; mistake == nil && !tested {
		r.counters.tests[id] = name
	}
	return id, mistake
}

// isUsed reports whether a name is tested or shown anywhere.
func (c *counters) isUsed(name string) bool {
	id, known := c.ids[house.Name(name).Key()]
	_, tested := c.tests[id]
	return known && tested || c.shown[house.Name(name).Key()]
}

// shownCounter matches {power}.
var shownCounter = regexp.MustCompile(`\{[^{} ]+\}`)

func (c *counters) noteShown(text string) {
	if !strings.Contains(text, "{") {
		return
	}
	for _, shown := range shownCounter.FindAllString(text, -1) {
		c.shown[house.Name(strings.Trim(shown, "{}")).Key()] = true
	}
}

// Fill puts the value of each counter in the place of its name in braces.
func (s *Story) Fill(text string, state State) string {
	if len(s.Counters) == 0 || !strings.Contains(text, "{") {
		return text
	}
	return shownCounter.ReplaceAllStringFunc(text, func(shown string) string {
		if id, known := s.CounterNamed(house.Name(strings.Trim(shown, "{}"))); known {
			return strconv.Itoa(state.Counter(id))
		}
		return shown
	})
}

// RenameShown gives a counter another name wherever a text shows it.
func RenameShown(text string, key house.Key, name house.Name) string {
	return shownCounter.ReplaceAllStringFunc(text, func(shown string) string {
		if house.Name(strings.Trim(shown, "{}")).Key() == key {
			return "{" + string(name) + "}"
		}
		return shown
	})
}

// CounterNamed finds a flag or a counter.
func (s *Story) CounterNamed(name house.Name) (CounterID, bool) {
	id, known := s.counterIDs[name.Key()]
	return id, known
}

func (r *reader) warnOfUnsetCounters(rules []Rule) {
	var set []house.Name
	isSet := map[CounterID]bool{}
	for _, rule := range rules {
		for _, effect := range rule.Effects {
			if e, is := effect.(count); is && e.amount > 0 && !isSet[e.counter] {
				isSet[e.counter] = true
				set = append(set, r.counters.names[e.counter])
			}
		}
	}
	for id := range CounterID(len(r.counters.names)) {
		name, tested := r.counters.tests[id]
		if !tested || isSet[id] {
			continue
		}
		problem := plaintext.Quote(name.Text) + " is tested, but no effect sets it or adds to it; "
		switch meant, found := r.Nearest(house.Name(name.Text), slices.Values(set)); {
		case found:
			r.Report(house.WarningAt(name.Span, problem+"did you mean "+plaintext.Quote(meant)+"?").Suggesting(string(meant)))
		case r.isItem(name.Text):
			r.Report(house.WarningAt(name.Span, problem+"for the item, write holding "+name.Text).Suggesting("holding " + name.Text))
		default:
			r.Report(house.WarningAt(name.Span, problem+"write set "+name.Text+" in some rule"))
		}
	}
}

// count sets a counter, or adds to it.
type count struct {
	counter CounterID
	amount  int
	adds    bool
}

// readCount returns a reader of "WORD COUNTER [N]". The effect is usual, with the counter and any number filled in.
func readCount(usual count, least int, takesNumber bool) readEffect {
	return func(r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
		e := usual
		name := fields.Next()
		if r.inSpeech && !r.counters.isUsed(name.Text) {
			return nil, house.ErrorAt(name.Span, "nothing tests or shows "+plaintext.Quote(name.Text))
		}
		var mistake *house.Diagnostic
		e.counter, mistake = r.counters.find(name)
		r.Note(house.AFlag, name)
		if mistake != nil || !takesNumber || fields.Peek().Text == "" {
			return e, mistake
		}
		if word := fields.Peek().Folded(); word == "to" || word == "=" {
			fields.Next()
		}
		e.amount, mistake = readNumber(fields.Next(), least)
		return e, mistake
	}
}

func readNumber(number syntax.Field, least int) (int, *house.Diagnostic) {
	value, err := strconv.Atoi(strings.NewReplacer("−", "-", "–", "-").Replace(number.Text))
	if err != nil || value < least || value > MostCount {
		return 0, house.ErrorAt(number.Span, "a whole number is needed here, from "+strconv.Itoa(least)+" to "+strconv.Itoa(MostCount))
	}
	return value, nil
}

func (e count) Apply(s State) {
	was, value := s.Counter(e.counter), e.amount
	if e.adds {
		value = min(max(was+e.amount, 0), MostCount)
	}
	if value != was {
		s.SetCounter(e.counter, value)
	}
}

func (e count) Writes() []Write {
	return []Write{{Fact: Fact{Kind: Count, Counter: e.counter}, Value: e.amount, Adds: e.adds}}
}
