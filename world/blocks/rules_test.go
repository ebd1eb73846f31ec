package blocks

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

var east = image.Pt(1, 0)

// lane makes a board of one row. The walled-off exit keeps a plate or a marker from clearing it.
func lane(t *testing.T, row string) *Board {
	t.Helper()
	wall := strings.Repeat("#", len(row)+4)
	level, err := Parse([]string{wall, "#" + row + "#X#", wall})
	if err != nil {
		t.Fatal(err)
	}
	return NewBoard(level)
}

func laneOf(b *Board) string { return b.Rows(image.Rect(1, 1, b.Size.X-3, 2))[0] }

// Each row is what one step east makes of the player, a first piece and a second, for every pair.
func TestEveryPairOfPieces(t *testing.T) {
	const seconds = " #.OXGPSa$%=!"
	same := strings.Repeat("same|", len(seconds)-1) + "same"
	onto := func(first string) string {
		var results []string
		for _, second := range seconds {
			results = append(results, " "+first+string(second)+" ")
		}
		return strings.Join(results, "|")
	}
	pushed := func(block, onPlate, rest string) string {
		return strings.ReplaceAll(" @B |same| @"+onPlate+" | @: |same| @B | @B | @B |same|"+rest, "B", block)
	}
	anyRow := " @B$| @B%| @B=| @B!"
	tests := []struct {
		first   string
		powered bool
		want    string
		fate    Fate
	}{
		{" ", false, onto("@"), Live},
		{".", false, onto("+"), Live},
		{"G", false, onto("@"), Live},
		{"P", false, onto("@"), Live},
		{"S", false, onto("@"), Live},
		{"O", false, onto("@"), Fell},
		{"O", true, onto("@"), Fell},
		{"#", false, same, Live},
		{"#", true, same, Live},
		{"%", false, same, Live},
		{"=", false, same, Live},
		{"!", false, same, Shocked},
		{"$", false, pushed("$", "*", "same| @B%|same| @B!"), Live},
		{"$", true, pushed("$", "*", anyRow), Live},
		{"%", true, pushed("%", "%", anyRow), Live},
		{"=", true, pushed("=", "=", anyRow), Live},
		{"!", true, pushed("!", "!", anyRow), Live},
	}
	for _, test := range tests {
		for i, want := range strings.Split(test.want, "|") {
			row := "@" + test.first + seconds[i:i+1] + " "
			if test.first == "#" && seconds[i] == 'a' {
				continue // a marker may not be walled off
			}
			b := lane(t, row)
			if want == "same" {
				want = row
			}
			if test.powered {
				b.Power = 3
			}
			b.Step(east)
			if got := laneOf(b); got != want || b.Fate != test.fate {
				t.Errorf("%q, powered %t: got %q and fate %d, want %q and %d", row, test.powered, got, b.Fate, want, test.fate)
			}
		}
	}
}

func TestLaserAgainstEveryPiece(t *testing.T) {
	for piece, want := range map[string]Cell{
		"$": {Ground: Floor}, "%": {Ground: Floor}, "=": {Ground: Floor}, "!": {Ground: Floor}, "*": {Ground: Plate},
		"G": {Ground: Floor}, "P": {Ground: Floor}, "S": {Ground: Floor},
		".": {Ground: Plate}, "O": {Ground: Pit}, "#": {Ground: Wall}, "X": {Ground: Exit},
	} {
		b := lane(t, "L"+piece+" @")
		for range b.Level.LaserTurns {
			b.Wait()
		}
		if got := b.At(image.Pt(2, 1)); got != want || b.Fate != Live {
			t.Errorf("the laser left %v of %q, with fate %d; want %v", got, piece, b.Fate, want)
		}
	}
}

func TestLaserCatchesThePlayerSoonerAfterAPad(t *testing.T) {
	for row, want := range map[string]int{"L  @ ": 16, "L  @S": 11} {
		b := lane(t, row)
		turns := 1
		for b.Step(east); b.Fate == Live; turns++ {
			b.Wait()
		}
		if b.Fate != Burnt || turns != want {
			t.Errorf("%q: fate %d after %d turns, want burnt after %d", row, b.Fate, turns, want)
		}
	}
}

func TestPowerRunsOutAndASecondResetsIt(t *testing.T) {
	b := lane(t, "@P P =   ")
	b.Level.PowerTurns = 3
	var left []int
	for b.Step(east) != nil {
		left = append(left, b.Power)
	}
	if want := []int{3, 2, 3, 2, 1, 0}; !slices.Equal(left, want) || laneOf(b) != "      @= " {
		t.Errorf("power went %v and left %q, want %v", left, laneOf(b), want)
	}
}

func TestClearing(t *testing.T) {
	for row, want := range map[string]int{"@$.": 1, "@ X": 2, "@$%..": 2, "a b": 2, "@X .": 0, "@*.": 0} {
		level, err := Parse([]string{row})
		if err != nil {
			t.Fatal(err)
		}
		b, got := NewBoard(level), 0
		for steps := 1; got == 0 && b.Step(east) != nil; steps++ {
			if b.Fate == Cleared {
				got = steps
			}
		}
		if got != want {
			t.Errorf("%q is cleared at step %d, want %d", row, got, want)
		}
	}
}

func TestEnteringAgainPutsBackAllButGems(t *testing.T) {
	b := lane(t, "@GP$O")
	for range 3 {
		b.Step(east)
	}
	b.Enter(b.Level.Start)
	if laneOf(b) != "@ P$O" || b.Pickups != 1 || b.Power != 0 {
		t.Errorf("got %q with %d gems and power %d", laneOf(b), b.Pickups, b.Power)
	}
}

func TestTurnsRevertAndBoardsSave(t *testing.T) {
	play := rapid.Custom(func(t *rapid.T) []int {
		return rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 1, 1, 2, 3}), 50, 200).Draw(t, "steps")
	})
	for seed := range 15 {
		b := NewBoard(EndlessLevel(uint64(seed)))
		for _, heading := range play.Example(seed) {
			before := stateOf(b)
			turn := b.Step(Steps()[heading])
			if turn == nil {
				continue
			}
			after := stateOf(b)
			b.Revert(turn)
			reverted := stateOf(b)
			b.Apply(turn)
			restored, err := Restore(b.Level, b.Save())
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff([]state{before, after}, []state{reverted, stateOf(restored)}); diff != "" {
				t.Fatalf("seed %d: %s", seed, diff)
			}
			if b.Fate != Live {
				break
			}
		}
	}
}

// state is all that play changes of a board.
type state struct {
	Status Status
	Cells  []Cell
}

func stateOf(b *Board) state { return state{b.Status, slices.Clone(b.Cells)} }
