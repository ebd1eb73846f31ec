package invaders

import (
	"reflect"
	"slices"
	"testing"
)

// robotGame lets the robot play a real game from some wave, until one of some events.
func robotGame(seed uint64, wave int, until ...Event) *Game {
	g := New(seed, 0)
	g.InsertCoin()
	for g.wave < wave {
		g.nextWave()
	}
	var player robot
	for !slices.ContainsFunc(g.Tick(player.play(g)), func(e Event) bool { return slices.Contains(until, e) }) {
		continue
	}
	return g
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	first, again, other := robotGame(7, 1, GameOver), robotGame(7, 1, GameOver), robotGame(8, 1, GameOver)
	if !reflect.DeepEqual(first, again) || first.clock == other.clock {
		t.Errorf("the games took %d, %d and %d ticks", first.clock, again.clock, other.clock)
	}
}

func TestTheFirstWaveIsFairAndLaterOnesAreHarder(t *testing.T) {
	const games = 100
	var wins []int
	for _, wave := range []int{1, 4, 7, 10} {
		won := 0
		for seed := range uint64(games) {
			if robotGame(seed, wave, GameOver, FleetCleared).phase == Cleared {
				won++
			}
		}
		t.Logf("wave %d: cleared in %d games of %d", wave, won, games)
		wins = append(wins, won)
	}
	first, last := wins[0], wins[len(wins)-1]
	slices.Reverse(wins)
	if first < games*3/4 || last > games*2/5 || !slices.IsSorted(wins) {
		t.Errorf("from the last wave to the first, the robot won %v games of %d", wins, games)
	}
}
