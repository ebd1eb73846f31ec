package pushes_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"latchkey/world/blocks"
	"latchkey/world/solve/internal/pushes"
)

func unlimited(int) bool { return true }

// upTo returns a spend function that allows so much work.
func upTo(budget int) func(int) bool {
	return func(work int) bool {
		budget -= work
		return budget > 0
	}
}

func newBoard(t *testing.T, rows ...string) *blocks.Board {
	t.Helper()
	level, err := blocks.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	level.PowerTurns, level.LaserTurns = 3, 3
	return blocks.NewBoard(level)
}

func play(b *blocks.Board, way pushes.Way) {
	for _, heading := range []byte(way) {
		b.Step(blocks.Steps()[heading])
	}
}

// fateAfter plays a way on a copy of a board.
func fateAfter(start *blocks.Board, way pushes.Way) blocks.Fate {
	b := start.Copy()
	play(b, way)
	return b.Fate
}

// clearable tries every step from every position.
func clearable(start *blocks.Board) bool {
	type state struct {
		cells  string
		status blocks.Status
	}
	seen := map[state]bool{}
	var turn blocks.Turn
	for queue := []*blocks.Board{start.Copy()}; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		for _, step := range blocks.Steps() {
			if !b.StepInto(&turn, step) {
				continue
			}
			if b.Fate == blocks.Cleared {
				return true
			}
			if key := (state{cellsOf(b), b.Status}); b.Fate == blocks.Live && !seen[key] {
				seen[key] = true
				queue = append(queue, b.Copy())
			}
			b.Revert(&turn)
		}
	}
	return false
}

func cellsOf(b *blocks.Board) string {
	cells := make([]byte, len(b.Cells))
	for i, cell := range b.Cells {
		cells[i] = byte(cell.Ground)<<4 | byte(cell.Block)
	}
	return string(cells)
}

// scatter returns the rows of a grid with some pieces on it at random.
func scatter(random *rand.Rand, size image.Point, pieces string) (rows []string) {
	tiles := []byte(fmt.Sprintf("%-*s", size.X*size.Y, pieces))
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	for row := range slices.Chunk(tiles, size.X) {
		rows = append(rows, string(row))
	}
	return rows
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, pieces := range []string{
		"@$$..##", "@$*.#", "@**######", "@$$..X#", "@$%.O###", "@$!OOOX####",
		"@P=!.####", "@L$.SX##", "@L$$*.", "@L$%=.", "@LPO=X####",
	} {
		outcomes := map[pushes.Outcome]int{}
		for range 300 {
			b := newBoard(t, scatter(random, image.Pt(5, 4), pieces)...)
			way, outcome := pushes.Solve(b, unlimited)
			outcomes[outcome]++
			if outcome == pushes.GaveUp && b.Speed > 0 {
				continue // see TestProvesNothingIfWaitingForTheLaserMightHelp
			}
			checkAnswer(t, b, way, outcome, outcomeOf(clearable(b)))
		}
		if outcomes[pushes.Found] == 0 || outcomes[pushes.Stuck] == 0 {
			t.Errorf("%q gave only %v, which tests one side", pieces, outcomes)
		}
	}
}

func checkAnswer(t *testing.T, b *blocks.Board, way pushes.Way, got, want pushes.Outcome) {
	t.Helper()
	if got != want || got == pushes.Found && fateAfter(b, way) != blocks.Cleared {
		t.Errorf("%q: got outcome %d by way %q, want %d", b.Rows(b.Bounds()), got, way, want)
	}
}

func outcomeOf(cleared bool) pushes.Outcome {
	if cleared {
		return pushes.Found
	}
	return pushes.Stuck
}

// classicBoard returns a cramped board with every crate where one could be pushed to a plate.
// Crates scattered anywhere would nearly always be lost before the first push.
func classicBoard(t *testing.T, random *rand.Rand, crates int) *blocks.Board {
	t.Helper()
	for {
		pieces := "@a" + strings.Repeat("*", crates) + strings.Repeat("#", 3+random.IntN(4))
		level, err := blocks.Parse(scatter(random, image.Pt(5, 5), pieces))
		if err != nil {
			continue // the walls cut the marker off
		}
		for range 40 {
			pullAnyCrate(random, level)
		}
		if b := blocks.NewBoard(level); b.Uncovered > 0 {
			return b
		}
	}
}

// pullAnyCrate may move one crate by a tile, whether or not the player could get there to pull it.
func pullAnyCrate(random *rand.Rand, l *blocks.Level) {
	steps := blocks.Steps()
	for range l.Cells {
		from := l.Point(random.IntN(len(l.Cells)))
		step := steps[random.IntN(len(steps))]
		to := from.Add(step)
		hasRoom := l.At(to).Safe() && l.At(to).Ground != blocks.Marked && to != l.Start && !l.At(to.Add(step)).Ground.Solid()
		if l.At(from).Block == blocks.Push && hasRoom {
			l.Cells[l.Index(from)].Block = blocks.None
			l.Cells[l.Index(to)].Block = blocks.Push
			return
		}
	}
}

func TestClassicPruningAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for crates := 2; crates <= 4; crates++ {
		outcomes := map[pushes.Outcome]int{}
		for range 200 {
			b := classicBoard(t, random, crates)
			want := outcomeOf(clearable(b))
			outcomes[want]++
			way, outcome := pushes.Solve(b, unlimited)
			checkAnswer(t, b, way, outcome, want)
			if got := pushes.SolveFromEachEnd(b); got != [...]pushes.Outcome{want, want} {
				t.Errorf("%q: got outcomes %v from each end, want %d", b.Rows(b.Bounds()), got, want)
			}
		}
		if min(outcomes[pushes.Found], outcomes[pushes.Stuck]) < 20 {
			t.Errorf("%d crates gave %v, which mostly tests one side", crates, outcomes)
		}
	}
}

func TestCorralTakesInACrateThatStandsInTheWayOfItsFence(t *testing.T) {
	b := newBoard(t,
		" ..  ",
		" $*$ ",
		"   $#",
		"@ #  ",
		"  #.a",
	)
	if got := pushes.SolveFromEachEnd(b); got != [...]pushes.Outcome{pushes.Found, pushes.Found} {
		t.Errorf("got outcomes %v from each end", got)
	}
}

func TestCoversTheLastPlateInTheBeam(t *testing.T) {
	b := newBoard(t, "L.  $  @")
	if way, _ := pushes.Solve(b, unlimited); fateAfter(b, way) != blocks.Cleared {
		t.Errorf("the way %q does not clear it", way)
	}
}

func TestProvesNothingIfWaitingForTheLaserMightHelp(t *testing.T) {
	b := newBoard(t,
		"######",
		"L=$@ #",
		"##X###",
	)
	if !clearable(b) {
		t.Fatal("the crate should move once the fixed block is burnt")
	}
	if _, outcome := pushes.Solve(b, unlimited); outcome == pushes.Stuck {
		t.Error("got a proof that it cannot be cleared")
	}
}

func TestCrossesAHugeRoom(t *testing.T) {
	const side = 100
	for _, farCorner := range []string{" ", "X"} {
		rows := slices.Repeat([]string{strings.Repeat(" ", side)}, side)
		rows[0] = "@"
		rows[2] = "  $ $ $"
		rows[side-3] = fmt.Sprintf("%*s", side, ". . .  ")
		rows[side-1] = farCorner
		b := newBoard(t, rows...)
		if way, _ := pushes.Solve(b, upTo(10_000_000)); fateAfter(b, way) != blocks.Cleared {
			t.Errorf("the room with %q in its corner is not cleared", farCorner)
		}
	}
}

func TestGivesUpWhenToldTo(t *testing.T) {
	for name, b := range map[string]*blocks.Board{
		"endless": blocks.NewBoard(blocks.EndlessLevel(1)),
		"classic": newBoard(t, "@"+strings.Repeat(" ", 200), " $"+strings.Repeat(" ", 198)+".", " "),
	} {
		for _, budget := range []int{0, 100} {
			if _, outcome := pushes.Solve(b, upTo(budget)); outcome != pushes.GaveUp {
				t.Errorf("%s with a budget of %d: got outcome %d", name, budget, outcome)
			}
		}
	}
}

func TestCrossesAChunkOfTheEndlessRun(t *testing.T) {
	b := blocks.NewBoard(blocks.EndlessLevel(7))
	for chunk := 1; chunk <= 12; chunk++ {
		way, _ := pushes.Solve(b, unlimited)
		play(b, way)
		if b.Chunks != chunk || b.Fate != blocks.Live {
			t.Fatalf("crossed %d chunks with fate %d, want %d", b.Chunks, b.Fate, chunk)
		}
	}
}
