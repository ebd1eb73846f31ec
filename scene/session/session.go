// Package session runs a game for any front end. It takes typed lines and
// commands, tells a Listener what to show, and does what the world leaves to its
// host: saving, loading, restarting and hints.
package session

import (
	"strings"
	"time"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// Listener is a front end.
type Listener interface {
	// Print adds a line to the console.
	Print(prose.Line)
	// Happened is called after each command, before its reply is printed.
	Happened(world.Command, []world.Event)
	// Puzzled is called when typed words are not yet a command.
	Puzzled(*parse.Problem)
	// Replaced says that the session now has another game, maybe in another house.
	Replaced()
}

// Options say what a session may do beyond playing.
type Options struct {
	Store    *store.Store
	Autosave bool   // it also keeps records
	TextOnly bool   // there is no window for an arcade game
	Seed     uint64 // for what is left to chance in a fresh game
	Patient  bool   // a hint is waited for; otherwise Poll delivers it

	// SeriesOf, if not nil, returns the series that a house is a level of, or nil.
	SeriesOf func(load.ID) *Series
}

// Session is one sitting at a game.
type Session struct {
	store.Saved
	keeping
	newest   *load.House
	options  Options
	listener Listener
	parser   parse.Parser
	previous *store.Saved    // the game before a restart or a load, which undo brings back
	listed   []store.Summary // the earlier games, as they were last numbered
	hints    hints
	over     bool
}

func newSession(saved store.Saved, newest *load.House, options Options, listener Listener) *Session {
	s := &Session{Saved: saved, newest: newest, options: options, listener: listener}
	s.keeping = keeping{autosave: options.Store.NewAutosave()}
	return s
}

// New starts a fresh game, and prints its opening.
func New(loaded *load.House, options Options, listener Listener) *Session {
	s := newSession(options.fresh(loaded), loaded, options, listener)
	s.print(prose.Opening(s.Game, loaded.Title())...)
	return s
}

// Continue picks up a saved game in its own text, and prints where it stands. The newest text may be another.
func Continue(saved store.Saved, newest *load.House, options Options, listener Listener) *Session {
	s := newSession(saved, newest, options, listener)
	s.print(prose.WelcomeBack(saved.House.Title()))
	s.noteOldText()
	s.print(prose.Scene(s.Game)...)
	s.keepNow()
	return s
}

// Carry picks up a saved game in the newest text of its house. The game in the old text is kept too.
func Carry(saved store.Saved, newest *load.House, options Options, listener Listener) *Session {
	s := newSession(saved, newest, options, listener)
	s.keepNow()
	s.begin(carried(saved, newest))
	s.print(prose.WelcomeBack(newest.Title()), prose.Say(prose.Aside, carriedOver))
	s.print(prose.Scene(s.Game)...)
	return s
}

func (o Options) fresh(loaded *load.House) store.Saved {
	game := world.New(loaded)
	game.Night().Seed(o.Seed)
	return store.Saved{House: loaded, Game: game}
}

// Enter carries out a typed line, command by command, until one fails.
func (s *Session) Enter(line string) {
	for rest := line; strings.TrimSpace(rest) != "" && !s.over; {
		c, problem, remaining := s.parser.Next(s.Game, rest)
		if words := s.parser.Understood(); words != "" {
			s.print(prose.Understood(words))
		}
		if problem != nil {
			s.listener.Puzzled(problem)
			s.print(prose.Problem(s.Game, problem))
			return
		}
		rest = remaining
		if !s.doTyped(c) {
			return
		}
	}
}

// doTyped takes any obvious steps before a command. One undo takes back them all.
func (s *Session) doTyped(c world.Command) bool {
	steps := s.Game.LeadUp(c)
	if len(steps) == 0 {
		return s.Do(c)
	}
	defer s.Game.JoinSince(s.Game.Moves())
	for _, step := range steps {
		if !s.Do(step) {
			return false
		}
	}
	return s.Do(c)
}

// Issue carries out commands that were not typed, such as a click's, until one
// fails. Each is echoed as if it had been.
func (s *Session) Issue(commands ...world.Command) bool {
	for _, c := range commands {
		s.print(prose.Echoed(parse.Spell(s.Game, c)))
		s.parser.Note(s.Game, c)
		if !s.Do(c) {
			return false
		}
	}
	return true
}

// Do carries out one command without an echo, and reports whether it worked.
func (s *Session) Do(c world.Command) bool {
	if c.Verb == world.Undo && c.Object.Kind == world.Nothing && s.Game.Undoable() == 0 && s.previous != nil {
		s.replace(*s.previous, "Undone: you are back in the game that you left.")
		s.previous = nil
		return true
	}
	moves := s.Game.Moves()
	events := s.Game.Do(c)
	if s.Game.Moves() != moves || c.Verb == world.Ask { // a topic that has been heard stays so
		s.changed()
		s.hints.followMarks(c)
	}
	s.listener.Happened(c, events)
	if c.Object.Kind == world.ATile {
		s.print(prose.Notable(s.Game, events)...)
	} else {
		s.print(prose.Tell(s.Game, events)...)
	}
	s.keepEnding(events)
	for _, event := range events {
		if _, started := event.(world.ArcadeStarted); started && s.options.TextOnly {
			s.print(prose.NeedsWindow())
		}
		if asked, ok := event.(world.Asked); ok {
			return s.answer(asked.Command)
		}
	}
	return !world.Failed(events)
}

// Idle lets a turn of a block room go by while the player does nothing.
func (s *Session) Idle() {
	events := s.Game.BlockRooms().Idle()
	s.changed()
	s.listener.Happened(world.Command{}, events)
	s.print(prose.Notable(s.Game, events)...)
	s.keepEnding(events)
}

func (s *Session) answer(c world.Command) bool {
	switch c.Verb {
	case world.Commands:
		s.print(prose.Commands(s.Game)...)
	case world.Hint:
		s.askForHint()
	case world.Save:
		return s.save(c.Text)
	case world.Load:
		return s.load(c.Text)
	case world.Restart:
		s.restart()
	case world.ListGames:
		s.listGames()
	case world.Continue:
		return s.continueGame(c.Text)
	case world.Levels:
		return s.chooseLevel(c.Text)
	case world.Solution:
		return s.showSteps()
	case world.Quit:
		s.Close()
		s.print(prose.Say(prose.Plain, "Bye."))
	}
	return true
}

func (s *Session) changed() {
	s.unsaved, s.moved = true, true
	s.hints.cancel()
}

// Pass counts time as played, unless the game is over.
func (s *Session) Pass(d time.Duration) {
	if !s.Game.IsOver() {
		s.Played += d
	}
}

// Close ends the session, and keeps what it has not yet kept.
func (s *Session) Close() {
	s.hints.cancel()
	s.Flush()
	s.autosave.Close()
	s.over = true
}

// Closed reports whether the player has quit.
func (s *Session) Closed() bool { return s.over }

func (s *Session) print(lines ...prose.Line) {
	for _, line := range lines {
		s.listener.Print(line)
	}
}

// report prints any error, and returns whether the work was done all the same.
func (s *Session) report(failure string, err error) (done bool) {
	switch {
	case err == nil:
		return true
	case store.KeptAside(err):
		s.print(prose.Say(prose.Refusal, plaintext.Printable(err.Error())+"."))
		return true
	}
	s.print(prose.Say(prose.Refusal, failure+": "+plaintext.Printable(err.Error())+"."))
	return false
}
