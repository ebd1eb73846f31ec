// Package terminal plays the game as text: at a keyboard, or from a pipe.
package terminal

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
)

// Config is what to play, and where.
type Config struct {
	In         *os.File
	Out        io.Writer
	Transcript io.Writer
	Store      *store.Store
	Home       *store.Home
	// Revisions, if not nil, brings new versions of the house. They take effect between commands.
	Revisions <-chan session.Revision
}

// screen is where lines are read and shown.
type screen interface {
	readLine() (string, error)
	show(prose.Line) error
}

// player is the session's listener.
type player struct {
	Config
	screen  screen
	session *session.Session
	err     error
}

// Play runs a game until the player quits or the input ends.
func Play(config Config) error {
	p := &player{Config: config}
	options := session.Options{Store: config.Store, Patient: true}
	if !term.IsTerminal(int(config.In.Fd())) {
		p.screen = newPipe(config.In, config.Out)
		p.session = session.New(config.Home, options, p)
		return p.run()
	}
	keyboard, restore, err := newKeyboard(config.In, config.Out, func(line string) []string {
		if p.session == nil {
			return nil
		}
		return parse.Complete(p.session.Game, line)
	})
	if err != nil {
		return err
	}
	p.screen, options.Autosave = keyboard, true
	if saved, resume := p.offerToResume(); resume {
		p.session = session.Continue(saved, options, p)
	} else if p.err == nil {
		p.session = session.New(config.Home, options, p)
	}
	return errors.Join(p.run(), restore())
}

func (p *player) offerToResume() (store.Saved, bool) {
	saved, found, err := p.Store.Resumable(p.Home)
	if err != nil {
		p.Print(prose.Say(prose.Refusal, err.Error()+"."))
	}
	for found && saved.Game.Moves() > 0 && p.err == nil {
		p.Print(prose.Say(prose.Aside, "You have a game here, "+prose.Count(saved.Game.Moves(), "move")+" in. Continue it? (yes or no)"))
		switch answer, ok := p.read(); strings.ToLower(strings.TrimSpace(answer)) {
		case "", "y", "yes":
			return saved, ok
		case "n", "no":
			return saved, false
		}
	}
	return saved, false
}

func (p *player) run() error {
	const longestThought = 2 * time.Minute // after this the player is taken to be away
	for p.err == nil && !p.session.Closed() {
		asked := time.Now()
		line, ok := p.read()
		if !ok {
			p.session.Close()
			break
		}
		p.session.Pass(min(time.Since(asked), longestThought))
		p.session.Follow(p.Revisions)
		p.session.Enter(line)
		p.session.Flush()
	}
	if errors.Is(p.err, io.EOF) {
		return nil
	}
	return p.err
}

func (p *player) read() (string, bool) {
	line, err := p.screen.readLine()
	if err != nil {
		p.err = err
		return "", false
	}
	p.transcribe(prose.Echoed(line))
	return line, true
}

func (p *player) transcribe(line prose.Line) {
	// The transcript reports its own trouble, and must not end the game.
	_, _ = fmt.Fprintln(p.Transcript, line)
}

// Print implements session.Listener.
func (p *player) Print(line prose.Line) {
	p.transcribe(line)
	if err := p.screen.show(line); p.err == nil {
		p.err = err
	}
}

// Happened implements session.Listener. Here, the map is a list.
func (p *player) Happened(events []world.Event) {
	for _, event := range events {
		if asked, ok := event.(world.Asked); ok && asked.Command.Verb == world.Map {
			for _, line := range prose.Map(p.session.Game) {
				p.Print(line)
			}
		}
	}
}

// Puzzled implements session.Listener.
func (p *player) Puzzled(*parse.Problem) {}

// Replaced implements session.Listener.
func (p *player) Replaced() {}
