package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
)

const carriedOver = "Your game has been carried into the new text."

// replace switches to another game, and says so. Undo brings the old one back.
func (s *Session) replace(next store.Saved, message string) {
	left := s.Saved
	s.begin(next)
	s.previous = &left
	s.listener.Replaced()
	s.print(prose.Say(prose.Plain, message))
	s.noteOldText()
	s.print(prose.Scene(s.Game)...)
}

// begin gives another game an autosave of its own. The one in hand stays among the earlier games.
func (s *Session) begin(next store.Saved) {
	s.Flush()
	s.autosave.Leave()
	s.moved, s.revised = false, false
	s.setGame(next)
	s.keepNow()
}

func (s *Session) setGame(next store.Saved) {
	if next.House.ID != s.newest.ID {
		s.newest = next.House
		s.listed = nil
	}
	s.Saved = next
	s.parser = parse.Parser{}
	s.hints.cancel()
}

func (s *Session) restart() {
	loaded := s.House
	if s.isInOldText() {
		loaded = s.newest
	}
	s.replace(s.options.fresh(loaded), "You start afresh. Until you move, undo brings the old game back.")
}

// Newest returns the house's text as it now is, which the game in hand may predate.
func (s *Session) Newest() *load.House { return s.newest }

// isInOldText is false for an endless run, each of which has a text of its own.
func (s *Session) isInOldText() bool {
	return s.House.ID != EndlessID && !store.SameText(s.House.Text(), s.newest.Text())
}

const inNewText = "in new text"

func (s *Session) noteOldText() {
	if s.isInOldText() {
		s.print(prose.Compose(prose.Aside, "The house has changed since, and this game plays its old text. To carry it over: {}.", continueCommand(inNewText)))
	}
}

func continueCommand(which string) []prose.Span {
	return []prose.Span{prose.Typed(string(world.Continue) + " " + which)}
}

// EarlierGames returns the house's games other than the one in hand, the last played first.
func (s *Session) EarlierGames() []store.Summary {
	games, err := s.options.Store.EarlierGames(s.House.ID)
	s.report("Not every game could be listed", err)
	return slices.DeleteFunc(games, s.autosave.Is)
}

// MentionEarlierGames tells a player who is starting afresh that there are games to go back to, if there are.
func (s *Session) MentionEarlierGames() {
	if !s.options.Autosave {
		return
	}
	if count := len(s.EarlierGames()); count > 0 {
		list := []prose.Span{prose.Typed(string(world.ListGames))}
		s.print(prose.Compose(prose.Aside, "You have "+prose.Count(count, "other game")+" here: see {}.", list))
	}
}

func (s *Session) listGames() {
	s.listed = s.EarlierGames()
	if len(s.listed) == 0 {
		s.print(prose.Say(prose.Plain, "You have no other game in this house."))
	}
	for i, game := range s.listed {
		line := prose.Line{Spans: continueCommand(strconv.Itoa(i + 1))}
		line.Spans = append(line.Spans, prose.Span{Text: ": " + Place(game) + ", " + Origin(game, s.newest, time.Now()) + "."})
		s.print(line)
	}
}

func (s *Session) continueGame(which string) bool {
	if strings.Contains(which, "new") {
		return s.continueInNewText()
	}
	if which == "" {
		s.listGames()
		return true
	}
	if s.listed == nil {
		s.listed = s.EarlierGames()
	}
	number, _ := strconv.Atoi(which) // what is no number is no game
	if number < 1 || number > len(s.listed) {
		s.print(prose.Say(prose.Refusal, fmt.Sprintf("There is no game %q.", which)))
		s.listGames()
		return false
	}
	return s.Resume(s.listed[number-1])
}

// Resume switches to an earlier game of the house, and reports whether it could.
func (s *Session) Resume(game store.Summary) bool {
	saved, err := s.options.Store.Open(game, s.newest)
	s.listed = nil
	if err != nil {
		s.report("That game cannot be continued", err)
		return false
	}
	s.replace(saved, "You go back to that game.")
	return true
}

func (s *Session) continueInNewText() bool {
	if !s.isInOldText() {
		s.print(prose.Say(prose.Refusal, "This game already plays the newest text."))
		return false
	}
	s.replace(carried(s.Saved, s.newest), carriedOver)
	return true
}
