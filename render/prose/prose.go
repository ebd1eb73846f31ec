// Package prose turns events into sentences, for the console, the terminal and
// screen readers alike.
package prose

import (
	"strconv"
	"strings"

	"latchkey/world"
	"latchkey/world/plaintext"
)

// Tone is what kind of line a line is.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota
	Story        // the author's own words
	Refusal      // why something did not work
	Echo         // a command, as it was given
	Aside        // about the program or its sums, rather than the house
	Triumph
	Grid    // a row of a block room, in letters of one width
	GridKey // what those letters mean
)

// Line is one paragraph of the console.
type Line struct {
	Tone  Tone
	Spans []Span
}

// Span is a run of text. If it names something, or is a command, it can be clicked.
type Span struct {
	Text    string
	Target  world.Target
	Command string
}

func (l Line) String() string {
	var text strings.Builder
	for _, span := range l.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Say makes a line of plain text.
func Say(tone Tone, text string) Line {
	return Line{tone, []Span{{Text: text}}}
}

// Echoed shows a command as it was given.
func Echoed(command string) Line {
	return Say(Echo, "> "+plaintext.Printable(command))
}

// Typed is text that the player could type, and so can click.
func Typed(command string) Span {
	return Span{Text: command, Command: command}
}

// Compose makes a line, putting each part where the next {} stands.
func Compose(tone Tone, pattern string, parts ...[]Span) Line {
	line := Line{tone, make([]Span, 0, roomFor(parts))}
	for i, hasGap := 0, true; hasGap; i++ {
		var text string
		text, pattern, hasGap = strings.Cut(pattern, "{}")
		if text != "" {
			line.Spans = append(line.Spans, Span{Text: text})
		}
		if hasGap && i < len(parts) {
			line.Spans = append(line.Spans, parts[i]...)
		}
	}
	return line
}

// roomFor returns how many spans some parts come to, with one on each side of each. Spans are large, and dear to move.
func roomFor(parts [][]Span) int {
	spans := len(parts) + 1
	for _, part := range parts {
		spans += len(part)
	}
	return spans
}

// verbatim makes plain text a part for Compose.
func verbatim[T ~string](text T) []Span {
	return []Span{{Text: string(text)}}
}

// list joins parts with commas, and the last two with a word of their own.
func list(parts [][]Span, last string) []Span {
	if len(parts) == 0 {
		return nil
	}
	spans := make([]Span, 0, roomFor(parts))
	for i, part := range parts {
		if i > 0 && i == len(parts)-1 {
			spans = append(spans, Span{Text: last})
		} else if i > 0 {
			spans = append(spans, Span{Text: ", "})
		}
		spans = append(spans, part...)
	}
	return spans
}

// Count gives a number with its noun: 1 move, 2 moves.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// FloorName names a floor by its distance from the start's.
func FloorName(floor int) string {
	switch {
	case floor > 0:
		return Count(floor, "floor") + " up"
	case floor < 0:
		return Count(-floor, "floor") + " down"
	}
	return "Starting floor"
}
