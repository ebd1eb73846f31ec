// Package worldtest makes games, random houses and commands for tests.
package worldtest

import (
	"flag"
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/load"
)

var rounds = flag.Uint64("rounds", 1, "how many times as many random cases to try")

// Seeds yields the seeds of n random cases, or of more with the -rounds flag.
func Seeds(n uint64) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for seed := range n * *rounds {
			if !yield(seed) {
				return
			}
		}
	}
}

// Load reads a house's text.
func Load(t testing.TB, text string) *load.House {
	t.Helper()
	loaded, err := load.Read("test", "test.house", strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return loaded
}

// Start begins a game in a house's text.
func Start(t testing.TB, text string) *world.Game {
	t.Helper()
	return world.New(Load(t, text))
}

// Dice makes choices that are the same for a seed on every run.
type Dice struct{ *rand.Rand }

// NewDice returns the dice of a seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 1871))} }

// OneIn reports true once in n throws.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// Pick returns one of the choices.
func Pick[T any](d Dice, choices ...T) T { return choices[d.IntN(len(choices))] }
