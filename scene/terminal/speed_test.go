//go:build !js

package terminal_test

import (
	"strings"
	"testing"
)

// BenchmarkPipedGame plays the exercise's script over and over, mistakes and all.
func BenchmarkPipedGame(b *testing.B) {
	const commands = 100_000
	script, houseText := readFile(b, "testdata/example.play"), readFile(b, "../../world/house/testdata/example.house")
	exchanges := parseScript(script)
	round := exchanges[1 : len(exchanges)-1] // without the opening and quit
	var input strings.Builder
	for i := range commands {
		input.WriteString(round[i%len(round)].typed + "\n")
	}
	for b.Loop() {
		if replies := strings.Count(play(b, houseText, input.String()), "\n> "); replies != commands {
			b.Fatalf("got %d replies, want %d", replies, commands)
		}
	}
}
