package sound

import (
	"fmt"
	"strconv"
	"strings"
)

// A line is the words of one line of a score. It has at least one.
type line struct {
	number int
	words  []string
}

// A section is a heading at the margin and the indented lines under it.
type section struct {
	heading line
	body    []line
}

func splitSections(text string) []section {
	var sections []section
	for i, raw := range strings.Split(text, "\n") {
		words := strings.Fields(raw)
		// Only whole lines are comments, since # also sharpens a note.
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		if last := len(sections) - 1; last >= 0 && !strings.HasPrefix(raw, words[0]) {
			sections[last].body = append(sections[last].body, line{i + 1, words})
		} else {
			sections = append(sections, section{heading: line{i + 1, words}})
		}
	}
	return sections
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("%d: %w", l.number, fmt.Errorf(format, args...))
}

// A setting is where a number from a score goes, and the range it must lie in.
type setting struct {
	value       *float64
	least, most float64
}

// settings are the NAME=NUMBER words that a line may end in.
type settings map[string]setting

func (l line) readNumber(word string, into setting) error {
	number, err := strconv.ParseFloat(word, 64)
	if inRange := into.least <= number && number <= into.most; err != nil || !inRange {
		return l.errorf("%q is not a number from %g to %g", word, into.least, into.most)
	}
	*into.value = number
	return nil
}

// readSettings checks that the line starts with as many words as form has, and
// reads the rest as settings.
func (l line) readSettings(form string, known settings) error {
	leading := len(strings.Fields(form))
	if len(l.words) < leading {
		return l.errorf("expected %s", form)
	}
	for _, word := range l.words[leading:] {
		name, number, _ := strings.Cut(word, "=")
		setting, ok := known[name]
		if !ok {
			return l.errorf("unknown setting %q", name)
		}
		if err := l.readNumber(number, setting); err != nil {
			return err
		}
	}
	return nil
}
