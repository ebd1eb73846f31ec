package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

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

// BenchmarkRules holds a command's cost among rules of every kind that it does not touch.
func BenchmarkRules(b *testing.B) {
	const most = 1.5
	kinds := []string{
		"on rub%d bust: add n%[1]d", "on hum%d: add n%[1]d", "on ask hermit about t%d: add n%[1]d", "on answer w%d to bust: add n%[1]d",
		"on enter Far if n%d: clear n%[1]d", "on go Far d%d: stop", "on turn 90%07d: add n%[1]d", "on anything in Far if n%d = 2: stop",
		"on rub bust if n%d = 3: points 1", "on leave Far if n%d: points 1",
	}
	var sessions [2]*session.Session
	var consoles [2]*console
	for i, rules := range [...]int{10, 10_000} {
		text := porchBeside(0) + "\nroom Far\nperson hermit Far\nscenery bust Far\n"
		for n := range rules {
			text += fmt.Sprintf(kinds[n%len(kinds)], n) + "\n"
		}
		sessions[i], consoles[i] = start(b, text, session.Options{})
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, s := range sessions {
			began := time.Now()
			for _, line := range roundTrip {
				s.Enter(line)
			}
			spent[i] += time.Since(began)
			consoles[i].lines = consoles[i].lines[:0]
		}
	}
	ratio := float64(spent[1]) / float64(spent[0])
	b.ReportMetric(ratio, "ratio")
	if ratio > most || sessions[1].Game.Moves() < b.N {
		b.Errorf("it takes %.2f times as long, over %d moves", ratio, sessions[1].Game.Moves())
	}
}
