package houses_test

import (
	"os"
	"testing"

	"latchkey/houses"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/worldtest"
)

func TestEveryLevelIsWonByItsWalkthroughAndByTheSolver(t *testing.T) {
	levels := houses.Levels()
	if len(levels) != 10 {
		t.Fatalf("there are %d levels, want 10", len(levels))
	}
	for i, level := range levels {
		t.Run(level.Name, func(t *testing.T) {
			walkthrough, err := os.ReadFile(level.Name + ".walkthrough")
			if err != nil {
				t.Fatal(err)
			}
			start := worldtest.Start(t, level.Text())
			played, solved := start.Clone(), start.Clone()
			replay(t, played, string(walkthrough))
			for _, c := range solver.Solve(t.Context(), start).Commands {
				solved.Do(c)
			}
			if played.Ending().Outcome != world.Won || solved.Ending().Outcome != world.Won {
				t.Errorf("the walkthrough ends %v and the solver %v", played.Ending().Outcome, solved.Ending().Outcome)
			}
			if board := played.BlockRooms().Board(0); board.Has(blocks.Pickup) || (board.Level.Laser != blocks.NoLaser) != (i >= 8) {
				t.Errorf("want every gem taken, and a laser only in the last two:\n%q", board.Rows(board.Bounds()))
			}
		})
	}
}
