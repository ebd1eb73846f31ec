package pushes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"latchkey/world/blocks"
)

// leastTotal tries every way to give the crates the targets that are left.
func leastTotal(m *matcher, crates []tile, targets []int) distance {
	if len(crates) == 0 {
		return 0
	}
	least := unreachable
	for i, target := range targets {
		others := slices.Concat(targets[:i], targets[i+1:])
		least = min(least, m.distancesFrom(crates[0])[target]+leastTotal(m, crates[1:], others))
	}
	return least
}

func TestMatchingFindsTheLeastTotal(t *testing.T) {
	level, err := blocks.Parse([]string{
		"@   .   ",
		"  .     ",
		"     .  ",
		"   #    ",
		" .    . ",
		"        ",
	})
	if err != nil {
		t.Fatal(err)
	}
	budget := &budget{spend: func(int) bool { return true }}
	plan := newFloorPlan(blocks.NewBoard(level), budget)
	m := newMatcher(plan, budget, plan.plates, plan.canPull)
	targets := []int{0, 1, 2, 3, 4}
	random := rand.New(rand.NewPCG(3, 4))
	anyTile := func() tile { return plan.floor[random.IntN(len(plan.floor))] }
	for range 2000 {
		crates := []tile{anyTile(), anyTile(), anyTile(), anyTile(), anyTile()}
		if got, want := min(m.match(crates), unreachable), leastTotal(m, crates, targets); got != want {
			t.Fatalf("match(%v) = %d, want %d", crates, got, want)
		}
		moved := random.IntN(len(crates))
		crates[moved] = anyTile()
		if got, want := min(m.rematch(crates, moved), unreachable), leastTotal(m, crates, targets); got != want {
			t.Fatalf("rematch(%v, %d) = %d, want %d", crates, moved, got, want)
		}
	}
}
