package house

import (
	"cmp"

	"latchkey/world/house/syntax"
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

func (r *Resolver) arcadeGame(name syntax.Field) ArcadeGame {
	if ArcadeGame(name.Folded()) != Invaders {
		r.Report(WarningAt(name.Span, "there is no game "+quote(name.Text)+", so this cabinet plays invaders; write game=invaders").Suggesting(string(Invaders)))
	}
	return Invaders
}

// fitCabinet gives an item with a game the rest of what makes a cabinet.
func (r *Resolver) fitCabinet(item *Item) {
	if !item.Fixed {
		r.warn(item.Source, "a cabinet cannot be carried, so "+quote(item.Name)+" is taken as STATIONARY; write that")
	} else if item.Action != "" && item.Action != Play {
		r.warn(item.Source, "a cabinet's action is always play, so "+quote(item.Action)+" is ignored; give that verb an on line")
	}
	item.Fixed, item.Action, item.Icon = true, Play, cmp.Or(item.Icon, "arcade_machine")
}
