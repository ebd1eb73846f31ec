package pushes_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"latchkey/world/blocks"
	"latchkey/world/solve/internal/pushes"
)

// clearable tries every step from every position.
func clearable(start *blocks.Board) bool {
	seen := map[string]bool{}
	for queue := []*blocks.Board{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range blocks.Steps() {
			b := queue[0].Copy()
			b.Step(step)
			if b.Fate == blocks.Cleared {
				return true
			}
			if key := fmt.Sprint(b.Rows(b.Bounds()), b.Uncovered, b.Power, b.Progress, b.Speed); b.Fate == blocks.Live && !seen[key] {
				seen[key], queue = true, append(queue, b)
			}
		}
	}
	return false
}

func randomLevel(t *testing.T, random *rand.Rand, pieces string) *blocks.Level {
	t.Helper()
	const width, height = 5, 4
	tiles := []byte(fmt.Sprintf("%-*s", width*height, pieces))
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	var rows []string
	for y := range height {
		rows = append(rows, string(tiles[y*width:][:width]))
	}
	level, err := blocks.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	level.PowerTurns, level.LaserTurns, level.Laser = 3, 3, min(level.Laser, 0)
	return level
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, pieces := range []string{"@$$..##", "@$*.#", "@$%.O###", "@$!OOOX####", "@P=!.####", "@L$.SX##", "@LPO=X####"} {
		outcomes := map[pushes.Outcome]int{}
		for range 40 {
			b := blocks.NewBoard(randomLevel(t, random, pieces))
			rows, want := b.Rows(b.Bounds()), clearable(b)
			way, outcome := pushes.Solve(b, func(int) bool { return true })
			for _, step := range way.Steps() {
				b.Step(step)
			}
			outcomes[outcome]++
			if (outcome == pushes.Found) != want || (b.Fate == blocks.Cleared) != want {
				t.Errorf("%q: outcome %d and fate %d, but clearable is %t", rows, outcome, b.Fate, want)
			}
		}
		if outcomes[pushes.Found] == 0 || outcomes[pushes.Stuck] == 0 {
			t.Errorf("%q gave only %v, which tests one side", pieces, outcomes)
		}
	}
}

func TestGivesUpWhenToldTo(t *testing.T) {
	b := blocks.NewBoard(blocks.EndlessLevel(1))
	if _, outcome := pushes.Solve(b, func(int) bool { return false }); outcome != pushes.GaveUp {
		t.Errorf("got outcome %d", outcome)
	}
}

func TestCrossesAChunkOfTheEndlessRun(t *testing.T) {
	b := blocks.NewBoard(blocks.EndlessLevel(7))
	for chunk := 1; chunk <= 12; chunk++ {
		way, _ := pushes.Solve(b, func(int) bool { return true })
		for _, step := range way.Steps() {
			b.Step(step)
		}
		if b.Chunks != chunk || b.Fate != blocks.Live {
			t.Fatalf("crossed %d chunks with fate %d, want %d", b.Chunks, b.Fate, chunk)
		}
	}
}
