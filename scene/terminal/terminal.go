// Package terminal plays the game as text: at a keyboard, or from a pipe.
package terminal

import (
	"cmp"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// Config is what to play, and where.
type Config struct {
	In         *os.File
	Out        io.Writer
	Transcript io.Writer
	Store      *store.Store
	House      *load.House
	Seed       uint64
	Series     *session.Series // if not nil, winning House goes on to its next level
	// Revisions, if not nil, brings new versions of the house.
	Revisions <-chan session.Revision
	// Stop, if not nil, is closed to end the game while it waits for a line.
	Stop <-chan struct{}
}

// screen is where lines are read and shown.
type screen interface {
	readLine() (string, error)
	// echo shows a line that was read, unless typing it did.
	echo(prose.Line) error
	// show may hold a line back until flush.
	show(prose.Line) error
	flush() error
	// hasLine reports whether readLine would not have to wait.
	hasLine() bool
}

// player is the session's listener.
type player struct {
	Config
	screen  screen
	session *session.Session
	err     error
	// busy is held except while a line is awaited, which is when a revision or a stop may come.
	busy sync.Mutex
}

// Play runs a game until the player quits, the input ends or it is told to stop.
func Play(config Config) error {
	p := &player{Config: config, screen: newPipe(config.In, config.Out)}
	options := session.Options{Store: config.Store, Seed: config.Seed, Patient: true, TextOnly: true}
	options.SeriesOf = func(load.ID) *session.Series { return config.Series }
	restore := func() error { return nil }
	if term.IsTerminal(int(config.In.Fd())) {
		var err error
		p.screen, restore, err = newKeyboard(config.In, config.Out, p.complete)
		if err != nil {
			return err
		}
		options.Autosave = true
		options.Seed = cmp.Or(options.Seed, rand.Uint64()) // only a script needs the same luck every time
	}
	ended := make(chan error, 1)
	go func() { ended <- p.play(options, restore) }()
	select {
	case err := <-ended:
		return err
	case <-config.Stop:
		err := restore()
		p.stop()
		return err
	}
}

// play shows what was held back and restores the terminal however it ends, by a panic too.
func (p *player) play(options session.Options, restore func() error) (err error) {
	defer func() { err = errors.Join(err, restore()) }()
	p.busy.Lock()
	defer p.busy.Unlock()
	defer func() { err = cmp.Or(err, p.screen.flush()) }()
	p.start(options)
	if p.session != nil {
		p.runAndClose()
	}
	if errors.Is(p.err, io.EOF) {
		p.err = nil
	}
	return p.err
}

// stop does not wait for a line that is being carried out, or for output that nobody reads: the line before it is kept.
func (p *player) stop() {
	if p.busy.TryLock() && p.session != nil {
		p.session.Close()
	}
}

func (p *player) complete(line string) []string {
	p.busy.Lock()
	defer p.busy.Unlock()
	if p.session == nil {
		return nil
	}
	return parse.Complete(p.session.Game, line)
}

func (p *player) complain(err error) {
	if err != nil {
		p.Print(prose.Say(prose.Refusal, plaintext.Printable(err.Error())+"."))
	}
}

func (p *player) runAndClose() {
	defer p.session.Close()
	const longestThought = 2 * time.Minute // after this the player is taken to be away
	ended := make(chan struct{})
	defer close(ended)
	go p.follow(ended)
	for p.err == nil && !p.session.Closed() {
		asked := time.Now()
		line, ok := p.read()
		if !ok {
			return
		}
		p.session.Pass(min(time.Since(asked), longestThought))
		p.session.Enter(line)
		p.session.Advance(p.Series)
		p.session.Flush()
	}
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
				p.err = cmp.Or(p.err, p.screen.flush())
			}
			p.busy.Unlock()
		}
	}
}

func (p *player) read() (string, bool) {
	line, err := p.nextLine()
	if err == nil {
		echoed := prose.Echoed(line)
		p.transcribe(echoed)
		err = p.screen.echo(echoed)
	}
	p.err = cmp.Or(p.err, err)
	return line, err == nil
}

// nextLine shows all that was held back before it waits, since a program at the other end may be waiting too.
func (p *player) nextLine() (string, error) {
	if p.screen.hasLine() {
		return p.screen.readLine()
	}
	if err := p.screen.flush(); err != nil {
		return "", err
	}
	p.busy.Unlock()
	defer p.busy.Lock()
	return p.screen.readLine()
}
