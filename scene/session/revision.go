package session

import (
	"context"
	"io"
	"io/fs"
	"slices"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve"
)

// Revision is a new version of a house that is being written, with what its
// author should know.
type Revision struct {
	Home        *store.Home // nil if the text was refused
	Diagnostics []house.Diagnostic
	Summary     string
}

// Review reads, lays out and solves a house. It may take a while, and is safe on any goroutine.
func Review(ctx context.Context, id store.HouseID, file string, text io.Reader) Revision {
	return ReviewIn(ctx, nil, id, file, text)
}

// ReviewIn is Review for a house that may name PNG files in a folder.
func ReviewIn(ctx context.Context, folder fs.FS, id store.HouseID, file string, text io.Reader) Revision {
	home, err := store.ReadHomeIn(folder, id, file, text)
	if err != nil {
		return Revision{Summary: err.Error()}
	}
	report := solve.Check(ctx, world.New(home.Plan))
	return Revision{home, house.ByLine(slices.Concat(home.Diagnostics, report.Diagnostics)), prose.Verdict(home.Plan.House, report.Verdict)}
}

// Follow takes up any revision that is waiting, and reports whether there was one.
func (s *Session) Follow(revisions <-chan Revision) bool {
	select {
	case r := <-revisions:
		s.Revise(r)
		return true
	default:
		return false
	}
}

// Revise swaps in a new version of the house, and keeps the player's place where it can.
func (s *Session) Revise(r Revision) {
	if r.Home == nil {
		s.print(prose.Say(prose.Refusal, s.Home.File+": "+r.Summary+". The last version that worked plays on."))
		return
	}
	reloaded := r.Home.Plan.House.Text != s.Game.House.Text
	if reloaded {
		s.Home, s.Game = r.Home, world.Carry(r.Home.Plan, s.Game.Snapshot(), s.Game.House)
		s.previous, s.parser = nil, parse.Parser{}
		s.hints.cancel()
		s.listener.Replaced()
		s.print(prose.Say(prose.Aside, "Reloaded "+r.Home.File+"."))
	}
	s.print(prose.Diagnostics(r.Home.File, r.Diagnostics)...)
	s.print(prose.Say(prose.Aside, "Verdict: "+r.Summary+"."))
	if reloaded {
		s.print(prose.Scene(s.Game)...)
	}
}

// Offer leaves a revision on a channel of capacity one, in place of any that is waiting.
func Offer(revisions chan Revision, r Revision) {
	select {
	case <-revisions:
	default:
	}
	revisions <- r
}
