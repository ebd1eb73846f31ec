//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// suspend hands the terminal back to the shell, and returns when the game is in the foreground again.
// A raw terminal sends no signal for Ctrl-Z, so the game sends its own.
func (m *rawMode) suspend() {
	const timeToStop = 100 * time.Millisecond // the signal may go to another thread, or be ignored where there is no shell
	m.mu.Lock()
	_ = m.leave() // a shell can put right what this could not
	_ = syscall.Kill(0, syscall.SIGTSTP)
	time.Sleep(timeToStop)
	m.mu.Unlock()
	m.resume()
}

// notifyOfResuming tells of each time that the process goes on after being stopped, by whatever means.
func notifyOfResuming(resumed chan<- os.Signal) { signal.Notify(resumed, syscall.SIGCONT) }
