package session_test

import (
	"fmt"
	"strings"
	"testing"

	"latchkey/scene/session"
)

// roundTrip is commands that leave the game as they found it.
var roundTrip = []string{"take coin", "open n", "n", "look", "drop coin", "take coin", "go to Porch", "close n", "drop coin", "undo", "redo"}

// porchBeside returns the same four rooms to play in, beside any number of
// others that each hold a coin too.
func porchBeside(others int) string {
	var text strings.Builder
	text.WriteString("start Porch\nroom Porch\nroom Parlour\nroom Larder\nroom Scullery\nitem coin Porch MOVE\n" +
		"door N-S closed Porch Parlour\ndoor E-W Parlour Larder\ndoor E-W Larder Scullery\n")
	last := "Scullery"
	for i := range others {
		room := fmt.Sprint("R", i)
		fmt.Fprintf(&text, "room %s\ndoor E-W %s %[1]s\nitem coin %[1]s MOVE\n", room, last)
		last = room
	}
	return text.String()
}

func BenchmarkCommand(b *testing.B) {
	for _, rooms := range []int{4, 10_000} {
		b.Run(fmt.Sprint(rooms, "_rooms"), func(b *testing.B) {
			s, out := start(b, porchBeside(rooms-4), session.Options{})
			for i := 0; b.Loop(); i++ {
				s.Enter(roundTrip[i%len(roundTrip)])
				out.lines = out.lines[:0]
			}
			if s.Game.Moves() < b.N/2 {
				b.Fatalf("only %d of %d commands were moves", s.Game.Moves(), b.N)
			}
		})
	}
}
