package main

import (
	"os/exec"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

func TestAGameThatWasStoppedTakesTheTerminalAgain(t *testing.T) {
	s := newDesk(t).sit(t)
	s.sees("Welcome")
	raw := s.currentModes()
	must(t, s.Process.Signal(syscall.SIGSTOP))
	must(t, unix.IoctlSetTermios(int(s.tty.Fd()), unix.TCSETS, &s.modes)) // as a shell does
	must(t, s.Process.Signal(syscall.SIGCONT))
	s.sees("")
	if s.currentModes() != raw {
		t.Errorf("the modes are %+v, want %+v", s.currentModes(), raw)
	}
	s.say("take hat", "You take")
}

func TestCtrlZGoesToTheShellAndFgComesBack(t *testing.T) {
	d := newDesk(t)
	shell := exec.CommandContext(t.Context(), "sh", "-mc", `latchkey --text "$0"; printf 'In the shell> '; read -r line; fg`, d.house)
	shell.Env = d.command(t).Env
	keyboard, err := pty.Start(shell)
	must(t, err)
	s := &sitting{Cmd: shell, t: t, keyboard: keyboard, tty: keyboard}
	go func() { _, _ = keyboard.WriteTo(s) }()
	t.Cleanup(func() {
		keyboard.Close()
		_ = shell.Wait() // the test's end has killed it
	})
	s.sees("Welcome")
	raw := s.currentModes()
	_, err = keyboard.WriteString("\x1a")
	must(t, err)
	s.sees("In the shell")
	if s.currentModes().Lflag&unix.ECHO == 0 {
		t.Error("the shell is left with a raw terminal")
	}
	s.say("", "latchkey")
	if s.currentModes() != raw {
		t.Errorf("the modes are %+v, want %+v", s.currentModes(), raw)
	}
	s.say("take hat", "You take")
}
