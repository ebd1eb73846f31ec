// Package terminal plays the game as text: at a keyboard, or from a pipe.
package terminal

import (
	"cmp"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/house"
)

// Config is what to play, and where.
type Config struct {
	In         *os.File
	Out        io.Writer
	Transcript io.Writer
	Store      *store.Store
	Home       *store.Home
	Seed       uint64
	Series     *session.Series // if not nil, winning Home goes on to its next level
	// Revisions, if not nil, brings new versions of the house.
	Revisions <-chan session.Revision
}

// screen is where lines are read and shown.
type screen interface {
	readLine() (string, error)
	// echo shows a line that was read, unless typing it did.
	echo(line string) error
	show(prose.Line) error
}

// player is the session's listener.
type player struct {
	Config
	screen  screen
	session *session.Session
	err     error
	// busy is held except while a line is awaited, which is when a revision may come.
	busy sync.Mutex
}

// Play runs a game until the player quits or the input ends.
func Play(config Config) (err error) {
	p := &player{Config: config}
	p.busy.Lock()
	defer p.busy.Unlock()
	options := session.Options{Store: config.Store, Seed: config.Seed, Patient: true, TextOnly: true}
	if !term.IsTerminal(int(config.In.Fd())) {
		p.screen = newPipe(config.In, config.Out)
		p.session = session.New(config.Home, options, p)
		return p.run()
	}
	keyboard, restore, err := newKeyboard(config.In, config.Out, p.complete)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, restore()) }()
	// Only a script needs the same luck every time.
	p.screen, options.Autosave, options.Seed = keyboard, true, cmp.Or(options.Seed, rand.Uint64())
	if saved, resume := p.offerToResume(); resume {
		p.session = session.Continue(saved, options, p)
	} else if p.err == nil {
		p.session = session.New(config.Home, options, p)
	}
	return p.run()
}

func (p *player) complete(line string) []string {
	p.busy.Lock()
	defer p.busy.Unlock()
	if p.session == nil {
		return nil
	}
	return parse.Complete(p.session.Game, line)
}

func (p *player) offerToResume() (store.Saved, bool) {
	saved, found, err := p.Store.Resumable(p.Home)
	if err != nil {
		p.Print(prose.Say(prose.Refusal, house.Printable(err.Error())+"."))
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
	ended := make(chan struct{})
	defer close(ended)
	go p.follow(ended)
	for p.err == nil && !p.session.Closed() {
		asked := time.Now()
		line, ok := p.read()
		if !ok {
			p.session.Close()
			break
		}
		p.session.Pass(min(time.Since(asked), longestThought))
		p.session.Enter(line)
		p.session.Advance(p.Series)
		p.session.Flush()
	}
	if errors.Is(p.err, io.EOF) {
		return nil
	}
	return p.err
}

// follow shows each revision as it comes, without waiting for the next command.
func (p *player) follow(ended <-chan struct{}) {
	for {
		select {
		case <-ended:
			return
		case revision := <-p.Revisions:
			p.busy.Lock()
			if p.err == nil && !p.session.Closed() {
				p.session.Revise(revision)
			}
			p.busy.Unlock()
		}
	}
}

func (p *player) read() (string, bool) {
	p.busy.Unlock()
	line, err := p.screen.readLine()
	p.busy.Lock()
	if err == nil {
		p.transcribe(prose.Echoed(line))
		err = p.screen.echo(line)
	}
	p.err = cmp.Or(p.err, err)
	return line, err == nil
}
