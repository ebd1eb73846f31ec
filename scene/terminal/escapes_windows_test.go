package terminal

import (
	"os"
	"testing"

	"golang.org/x/sys/windows"
)

func TestAConsoleObeysEscapesForTheLengthOfAGame(t *testing.T) {
	open := func(name string) *os.File {
		file, err := os.OpenFile(name, os.O_RDWR, 0)
		if err != nil {
			t.Skipf("there is no console: %v", err)
		}
		t.Cleanup(func() { file.Close() })
		return file
	}
	in, out := open("CONIN$"), open("CONOUT$")
	console := windows.Handle(out.Fd())
	mode := func() (mode uint32) {
		if err := windows.GetConsoleMode(console, &mode); err != nil {
			t.Fatal(err)
		}
		return mode
	}
	usual := mode()
	t.Cleanup(func() { _ = windows.SetConsoleMode(console, usual) })
	const plain = windows.ENABLE_PROCESSED_OUTPUT // as cmd.exe hands it over
	if err := windows.SetConsoleMode(console, plain); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TERM", "")
	t.Setenv("NO_COLOR", "")
	k, restore, err := newKeyboard(in, out, nil)
	if err != nil {
		t.Fatal(err)
	}
	if mode()&windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING == 0 || !k.colours {
		t.Errorf("in the game the mode is %#x, and colours are %v", mode(), k.colours)
	}
	if err := restore(); err != nil || mode() != plain {
		t.Errorf("after the game the mode is %#x (%v)", mode(), err)
	}
}
