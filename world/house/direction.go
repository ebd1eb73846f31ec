package house

import (
	"cmp"
	"strconv"
	"strings"
)

// Bearing is the way that a direction points.
type Bearing uint8

// The bearings. A word such as "hatch" points Nowhere.
const (
	Nowhere Bearing = iota
	North
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	Up
	Down
)

// Direction is the word on one side of a door, such as N, north2 or hatch.
type Direction struct {
	Name    Name // as declared
	Bearing Bearing
	Number  int // the 2 of N2, or 0
	stem    string
	spoken  Bearing // Up or Down where the word is that, and yet the map is flat
}

var compass = map[string]Bearing{
	"n": North, "north": North, "s": South, "south": South,
	"e": East, "east": East, "w": West, "west": West,
	"ne": NorthEast, "northeast": NorthEast, "nw": NorthWest, "northwest": NorthWest,
	"se": SouthEast, "southeast": SouthEast, "sw": SouthWest, "southwest": SouthWest,
	"u": Up, "up": Up, "d": Down, "down": Down,
}

// pointing words name a wall or a floor, yet a room may have both left and W.
var pointing = map[string]Bearing{
	"left": West, "right": East, "upstairs": Up, "downstairs": Down,
	"fore": North, "aft": South, "port": West, "starboard": East,
}

// ParseDirection reads any word as a direction.
func ParseDirection(word Name) Direction {
	whole := strings.Map(func(r rune) rune {
		if r == ' ' || isDash(r) {
			return -1
		}
		return r
	}, string(word.Key()))
	dir := Direction{Name: word, stem: strings.TrimRightFunc(whole, func(r rune) bool { return '0' <= r && r <= '9' })}
	if number, err := strconv.Atoi(cmp.Or(whole[len(dir.stem):], "0")); err == nil && number > 0 {
		dir.Number = number
	} else {
		dir.stem = whole
	}
	if bearing, ok := compass[dir.stem]; ok {
		dir.Bearing, dir.stem = bearing, ""
	} else {
		dir.Bearing = pointing[dir.stem]
	}
	return dir
}

// Same reports whether two words are one direction, as N and north are.
func (d Direction) Same(other Direction) bool {
	return d.Number == other.Number && cmp.Or(d.spoken, d.Bearing) == cmp.Or(other.spoken, other.Bearing) && d.stem == other.stem
}

// covers reports whether d is a looser way to say other: N for N2, W for left.
func (d Direction) covers(other Direction) bool {
	if d.Number != 0 && d.Number != other.Number {
		return false
	}
	if d.Bearing != Nowhere && d.stem != "port" { // which is as often a drink or a harbour
		return d.Bearing == other.Bearing || d.Bearing == other.spoken
	}
	return d.stem != "" && d.stem == other.stem
}

func (d Direction) numbered(number int) Direction {
	name := string(d.Name)
	if d.Number != 0 {
		name = strings.TrimRight(name, "0123456789")
	}
	return ParseDirection(Name(name + strconv.Itoa(number)))
}

func isDash(r rune) bool {
	return r == '-' || r == '−' || '‐' <= r && r <= '―'
}
