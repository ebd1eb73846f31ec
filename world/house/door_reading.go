package house

import (
	"strings"
	"unicode/utf8"

	"latchkey/world/house/syntax"
)

// doorReading is one way to take the fields of a door line.
type doorReading struct {
	dirs  [2]Name
	state syntax.Field
	rooms [2]syntax.Field
	rest  syntax.Fields
	score int
}

// What counts in a reading's favour.
const (
	perDeclaredRoom    = 10
	forPlainDirections = 4
	forKnownState      = 3
	perfectScore       = 2*perDeclaredRoom + forPlainDirections + forKnownState
)

var states = map[string]State{
	"open": Open, "opened": Open,
	"closed": Closed, "close": Closed, "shut": Closed, "unlocked": Closed,
	"locked": Locked,
}

// bestReading tries the directions as one, two and three fields, each with and
// without a state, and prefers the reading whose rooms are declared.
func (r *Resolver) bestReading(line syntax.Fields) (best doorReading, found bool) {
	var words []string
	for range 3 {
		words = append(words, line.Next().Text)
		dirs, plain := directionPair(words)
		if dirs[0] == "" || dirs[1] == "" {
			continue
		}
		for _, hasState := range []bool{true, false} {
			reading := doorReading{dirs: dirs, rest: line}
			if hasState {
				reading.state = reading.rest.Next()
			}
			reading.rooms = [2]syntax.Field{reading.rest.Name(), reading.rest.Name()}
			if r.judge(&reading, plain) && (!found || reading.score > best.score) {
				best, found = reading, true
			}
			if best.score == perfectScore {
				return best, true
			}
		}
	}
	return best, found
}

// judge scores a reading, and reports whether it makes sense at all.
func (r *Resolver) judge(reading *doorReading, plainDirections bool) bool {
	declared := 0
	for _, room := range reading.rooms {
		switch name := Name(room.Text); {
		case r.IsDeclaredRoom(name):
			declared++
		case name == "" || IsState(string(name)) || strings.Contains(string(name), "="):
			return false
		}
	}
	knownState := IsState(reading.state.Text)
	if back := reading.dirs[1]; !plainDirections && !knownState && (IsState(string(back)) || r.IsDeclaredRoom(back)) {
		return false
	}
	reading.score = perDeclaredRoom * declared
	if plainDirections {
		reading.score += forPlainDirections
	}
	if knownState {
		reading.score += forKnownState
	} else if reading.state.Text != "" && r.IsDeclaredRoom(Name(reading.state.Text)) {
		reading.score -= forKnownState
	}
	return true
}

// directionPair reads words as DIR1-DIR2. It is plain if a mark joins the two,
// or if both are points of the compass.
func directionPair(words []string) (dirs [2]Name, plain bool) {
	switch len(words) {
	case 1:
		return splitPair(words[0]), true
	case 2:
		first, second := strings.TrimRightFunc(words[0], isDash), strings.TrimLeftFunc(words[1], isDash)
		dirs = [2]Name{Name(first), Name(second)}
		return dirs, first != words[0] || second != words[1] || bothPoint(dirs)
	}
	if strings.TrimFunc(words[1], func(r rune) bool { return isDash(r) || r == '_' }) != "" {
		return dirs, false
	}
	return [2]Name{Name(words[0]), Name(words[2])}, true
}

// splitPair splits at a dash or else an underscore. Among several, as in
// north-east-south-west, it takes the one that leaves two real directions.
func splitPair(word string) (dirs [2]Name) {
	const longestCompassPair = 40
	isMark := isDash
	if !strings.ContainsFunc(word, isDash) {
		isMark = func(r rune) bool { return r == '_' }
	}
	for i, r := range word {
		if !isMark(r) || i == 0 {
			continue
		}
		halves := [2]Name{Name(word[:i]), Name(strings.TrimLeftFunc(word[i+utf8.RuneLen(r):], isMark))}
		if len(word) > longestCompassPair || bothPoint(halves) {
			return halves
		}
		if dirs[0] == "" {
			dirs = halves
		}
	}
	return dirs
}

func bothPoint(dirs [2]Name) bool {
	return ParseDirection(dirs[0]).Bearing != Nowhere && ParseDirection(dirs[1]).Bearing != Nowhere
}

// isCompassPair tells N-S from the "North-east" that may begin a description.
func isCompassPair(word string) bool {
	return bothPoint(splitPair(word)) && (len(word) <= len("N-E") || ParseDirection(Name(word)).Bearing == Nowhere)
}
