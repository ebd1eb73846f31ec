package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"latchkey/scene/store"
)

const shed = "room Hall\nroom Shed\ndoor N-S closed Hall Shed\nitem hat Hall MOVE\nitem pot Hall MOVE\ngoal reach Shed\nstart Hall\n"

// desk is a house file, and a folder for saves that several processes share.
type desk struct{ house, data string }

func newDesk(t *testing.T) desk {
	t.Helper()
	d := desk{filepath.Join(t.TempDir(), "shed.house"), t.TempDir()}
	must(t, os.WriteFile(d.house, []byte(shed), 0o600))
	return d
}

func (d desk) command(t *testing.T) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "latchkey", "--text", d.house)
	cmd.Env = append(os.Environ(), "LATCHKEY_DATA_DIR="+d.data, "NO_COLOR=1")
	return cmd
}

// sitting is the real program at a terminal of its own.
type sitting struct {
	*exec.Cmd
	t        *testing.T
	keyboard *os.File
	tty      *os.File
	modes    unix.Termios // as they were before it started

	mu     sync.Mutex
	screen string // since the last thing that was waited for
}

func (d desk) sit(t *testing.T) *sitting {
	t.Helper()
	keyboard, tty, err := pty.Open()
	must(t, err)
	s := &sitting{Cmd: d.command(t), t: t, keyboard: keyboard, tty: tty}
	must(t, pty.Setsize(tty, &pty.Winsize{Rows: 50, Cols: 200}))
	s.modes = s.currentModes()
	s.Stdin, s.Stdout, s.Stderr = tty, tty, tty
	must(t, s.Start())
	go func() { _, _ = io.Copy(s, keyboard) }()
	t.Cleanup(func() {
		_ = s.Wait() // the test's end has killed it, unless it has already been waited for
		tty.Close()
		keyboard.Close()
	})
	return s
}

func (s *sitting) currentModes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(s.tty.Fd()), unix.TCGETS)
	must(s.t, err)
	return *modes
}

func (s *sitting) Write(shown []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen += string(shown)
	return len(shown), nil
}

// sees waits for some words, and for the prompt after them.
func (s *sitting) sees(words string) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		s.mu.Lock()
		screen := s.screen
		_, after, seen := strings.Cut(screen, words)
		seen = seen && strings.HasSuffix(after, "> ")
		if seen {
			s.screen = ""
		}
		s.mu.Unlock()
		if seen {
			return
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %q in %q", words, screen)
		}
	}
}

func (s *sitting) say(line, reply string) {
	s.t.Helper()
	_, err := s.keyboard.WriteString(line + "\r")
	must(s.t, err)
	s.sees(reply)
}

func TestTwoProcessesInOneHouseEachKeepTheirGame(t *testing.T) {
	d := newDesk(t)
	ahead := d.sit(t)
	ahead.sees("Welcome")
	ahead.say("take hat", "You take")
	behind := d.sit(t)
	behind.sees("1 move in. Continue it?")
	behind.say("yes", "Welcome back")
	ahead.say("take pot. open n. save slot 1", "Saved")
	behind.say("drop hat. save 1", "Saved")
	for _, s := range []*sitting{ahead, behind} {
		must(t, s.Process.Kill())
		_ = s.Wait() // it reports the kill
	}

	must(t, os.WriteFile(d.house, []byte(shed+"#"), 0o600))
	later := d.sit(t)
	later.sees("2 moves in, but the house has changed since. Carry it into the new text?")
	later.say("yes", "carried into the new text")
	later.say("games", `Hall, 3 moves, just now, was saved as "1", old text`)
	later.say("continue 2", "plays its old text")
	later.say("holding", "hat, pot")
}

func TestPipedGamesAtOnceKeepEveryResult(t *testing.T) {
	const each = 40
	d := newDesk(t)
	var games sync.WaitGroup
	for range 2 {
		games.Go(func() {
			cmd := d.command(t)
			cmd.Stdin = strings.NewReader(strings.Repeat("open n. n. restart\n", each))
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
	games.Wait()
	if results, err := store.New(store.Folder(d.data)).Results(); len(results) != 2*each || err != nil {
		t.Errorf("got %d results, and %v", len(results), err)
	}
}

func TestASignalLeavesTheTerminalAsItWas(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT} {
		s := newDesk(t).sit(t)
		s.sees("Welcome")
		if s.currentModes() == s.modes {
			t.Fatal("the game has not taken the terminal")
		}
		must(t, s.Process.Signal(signal))
		_ = s.Wait() // the exit code tells
		if s.currentModes() != s.modes || s.ProcessState.ExitCode() != 128+int(signal) {
			t.Errorf("%v: %v, with the modes %+v", signal, s.ProcessState, s.currentModes())
		}
	}
}

func TestATerminalComesBackToTheLevelPlayedLast(t *testing.T) {
	d := newDesk(t)
	must(t, os.WriteFile(d.house, []byte(strings.Repeat("#######\n#@ $ .#\n#######\n\n", 3)), 0o600))
	first := d.sit(t)
	first.sees("level 1 of 3")
	first.say("level 2. e. e", "You push")
	later := d.sit(t)
	later.sees("level 2 of 3")
	later.say("yes", "Welcome back")
	later.say("e", "3 moves and 2 pushes: rRR")
}
