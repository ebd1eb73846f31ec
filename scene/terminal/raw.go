package terminal

import (
	"os"
	"os/signal"
	"sync"

	"golang.org/x/term"
)

// rawMode keeps a terminal passing on each key as it is pressed, for as long as a game lasts.
type rawMode struct {
	fd      int
	before  *term.State
	resumed chan os.Signal

	mu    sync.Mutex
	ended bool
}

// enterRawMode calls redraw each time that the game is resumed, since the shell has used the terminal meanwhile.
func enterRawMode(in *os.File, redraw func()) (*rawMode, error) {
	fd := int(in.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		return nil, err
	}
	m := &rawMode{fd: fd, before: before, resumed: make(chan os.Signal, 1)}
	notifyOfResuming(m.resumed)
	go func() {
		for range m.resumed {
			m.resume()
			redraw()
		}
	}()
	return m, nil
}

func (m *rawMode) leave() error { return term.Restore(m.fd, m.before) }

func (m *rawMode) resume() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.ended {
		_, _ = term.MakeRaw(m.fd) // if the terminal has gone, the next read says so
	}
}

// end leaves the terminal as it was found. It may be called twice.
func (m *rawMode) end() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.ended {
		return nil
	}
	m.ended = true
	signal.Stop(m.resumed)
	close(m.resumed)
	return m.leave()
}
