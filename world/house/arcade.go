package house

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
)

// ArcadeGame names what a cabinet plays.
type ArcadeGame string

// Invaders is the only arcade game.
const Invaders ArcadeGame = "invaders"

// The actions that start an arcade game.
const (
	Play   Verb = "play"   // every cabinet's
	Insert Verb = "insert" // a coin's
)

// IsCabinet reports whether the item is an arcade machine.
func (i *Item) IsCabinet() bool { return i.Game != "" }

// IsPrize reports whether a score sets the trigger off, and not a verb.
func (t *Trigger) IsPrize() bool { return t.Score > 0 }

// HasPrizes reports whether any effect hangs on a score.
func (h *House) HasPrizes() bool {
	return slices.ContainsFunc(h.Triggers, func(t Trigger) bool { return t.IsPrize() })
}

// PrizesFor returns the triggers that a score on a cabinet sets off, in the file's order.
func (h *House) PrizesFor(cabinet ItemID, score int) (prizes []*Trigger) {
	for i := range h.Triggers {
		if t := &h.Triggers[i]; t.IsPrize() && t.Score <= score && slices.Contains(t.Items, cabinet) {
			prizes = append(prizes, t)
		}
	}
	return prizes
}

func (r *reader) arcadeGame(name string, line int) ArcadeGame {
	if ArcadeGame(fold(name)) != Invaders {
		r.warn(line, "there is no game "+quote(name)+", so this cabinet plays invaders; write game=invaders")
	}
	return Invaders
}

// fitCabinet gives an item with a game the rest of what makes a cabinet.
func (r *reader) fitCabinet(item *Item) {
	if !item.Fixed {
		r.warn(item.Line, "a cabinet cannot be carried, so "+quote(item.Name)+" is taken as STATIONARY; write that")
	} else if item.Action != "" && item.Action != Play {
		r.warn(item.Line, "a cabinet's action is always play, so "+quote(item.Action)+" is ignored; give that verb an on line")
	}
	item.Fixed, item.Action, item.Icon = true, Play, cmp.Or(item.Icon, "arcade_machine")
}

// isPrize tells "on score cabinet 500" from an author's own verb, as in "on score goal".
func (r *reader) isPrize(t Trigger, s *statement) bool {
	return t.Verb == "score" && (startsWithDigit(s.peek()) || r.Items[t.Items[0]].IsCabinet())
}

// readPrize reads the points that follow "on score CABINET", and the colon.
func (r *reader) readPrize(t Trigger, s *statement) (Trigger, error) {
	if item := &r.Items[t.Items[0]]; !slices.ContainsFunc(t.Items, func(id ItemID) bool { return r.Items[id].IsCabinet() }) {
		return t, errors.New(quote(item.Name) + " keeps no score; add game=invaders to its line")
	}
	points, err := strconv.ParseInt(s.next(), 10, 32)
	if err != nil || points < 1 || s.next() != "" || !s.literal {
		return t, errors.New("write it as on score CABINET POINTS: EFFECT; EFFECT, with a whole number of points from 1 up")
	}
	t.Verb, t.Score = "", int(points)
	return t, nil
}
