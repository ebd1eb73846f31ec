package session

import (
	"context"
	"io"
	"io/fs"
	"slices"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world/check"
	"latchkey/world/house"
	"latchkey/world/load"
)

// Revision is a new version of a house that is being written, with what its
// author should know.
type Revision struct {
	House       *load.House // nil if the text was refused
	Diagnostics []house.Diagnostic
	Summary     string
}

// Review reads, lays out and solves a house, which may name PNG files in a folder
// if that is not nil. It may take a while, and is safe on any goroutine.
func Review(ctx context.Context, folder fs.FS, id load.ID, file string, text io.Reader) Revision {
	loaded, err := load.ReadIn(folder, id, file, text)
	if err != nil {
		return Revision{Summary: err.Error()}
	}
	report := check.House(ctx, Solver(), loaded)
	return Revision{loaded, report.Diagnostics, prose.Findings(loaded, report.Survey)}
}

// Judge returns what to tell whoever has opened a file: the verdict, and why if it cannot be won. The solver's
// warnings are left to check, since they would give codes and puzzles away.
func Judge(ctx context.Context, loaded *load.House) []prose.Line {
	report := check.House(ctx, Solver(), loaded)
	causes := slices.DeleteFunc(report.Findings, func(d house.Diagnostic) bool { return d.Severity != house.Error })
	return append(prose.Diagnostics(loaded.File, causes), verdictLine(prose.Findings(loaded, report.Survey)))
}

func verdictLine(summary string) prose.Line { return prose.Say(prose.Aside, "Verdict: "+summary+".") }

// Revise swaps in a new version of the house, and keeps the player's place where it can.
func (s *Session) Revise(r Revision) {
	if r.House == nil {
		s.print(prose.Say(prose.Refusal, s.House.File+": "+r.Summary+". The last version that worked plays on."))
		return
	}
	s.newest = r.House
	reloaded := r.House.Text() != s.House.Text()
	if reloaded {
		s.carryOver()
		s.print(prose.Say(prose.Aside, "Reloaded "+r.House.File+"."))
	}
	s.print(prose.Diagnostics(r.House.File, r.Diagnostics)...)
	s.print(verdictLine(r.Summary))
	if reloaded {
		s.print(prose.Scene(s.Game)...)
	}
}

// carryOver takes the game into the newest text. A run of edits with no move
// between them shares one autosave, or typing would push every other game out.
func (s *Session) carryOver() {
	next := carried(s.Saved, s.newest)
	if s.revised && !s.moved {
		s.setGame(next)
		s.keepNow()
	} else {
		s.begin(next)
	}
	s.revised = true
	s.previous = nil
	s.listener.Replaced()
}

func carried(saved store.Saved, into *load.House) store.Saved {
	saved.Game = saved.Game.Carry(into)
	saved.House = into
	return saved
}
