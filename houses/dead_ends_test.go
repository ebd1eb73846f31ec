package houses_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// The solver's proof that a house has no dead end leaves out creatures, jammed blocks and deadlines.
// These tests cover what it leaves out of the houses with people.

func TestOnlyTheManorsBlocksAndTheSiegesDeadlineAreLeftOutOfTheProofs(t *testing.T) {
	covered := map[string][]string{"manor": {"jammed blocks"}, "siege": {"the deadline"}}
	for _, h := range houses.All() {
		loaded := worldtest.Load(t, h.Text())
		if leftOut := prose.LeftOut(loaded); loaded.Plan.House.HasPeople() && !slices.Equal(leftOut, covered[h.Name]) {
			t.Errorf("the proof for the %s leaves out %q, and the tests cover %q", h.Name, leftOut, covered[h.Name])
		}
	}
}

// Leaving puts the pieces back, and the proof takes over from there. Undo would not do, since a save does not keep it.
func TestThePlayerCanWalkOutOfTheManorsBlockRoomHoweverItIsJammed(t *testing.T) {
	g := playUpTo(t, "manor", "strike gong")
	replay(t, g, "go to Cellar. open N. go N. open N. go N")
	room := g.Player().Room
	for id, other := range g.House.Rooms {
		if other.Tiles != nil && house.RoomID(id) != room {
			t.Fatalf("the block room %s is not tried", other.Name)
		}
	}
	positions := exploreBlockRoom(g.Simulate())
	if len(positions[cleared].comesFrom) == 0 {
		t.Error("no push clears the room")
	}
	markWaysOut(positions[outside])
	markWaysOut(positions[cleared])
	for _, picture := range slices.Sorted(maps.Keys(positions)) {
		if !positions[picture].hasWayOut {
			t.Fatalf("there is no way out of\n%s", picture)
		}
	}
	t.Logf("%d positions", len(positions))

	asDrawn := slices.Clone(g.BlockRooms().Board(room).Cells)
	replay(t, g, "step N. step N. push W. go to Crypt. go N")
	if !slices.Equal(g.BlockRooms().Board(room).Cells, asDrawn) {
		t.Error("leaving does not put the pieces back")
	}
}

// position is a node in the graph of a block room's steps.
type position struct {
	comesFrom []*position
	hasWayOut bool
}

// The positions that are no picture.
const outside, cleared = "outside", "cleared"

// exploreBlockRoom returns every position that steps can lead to in the player's room, by its picture.
func exploreBlockRoom(game world.Simulation) map[string]*position {
	room := game.Player().Room
	positions := map[string]*position{outside: {}, cleared: {}}
	var explore func() *position
	explore = func() *position {
		switch {
		case !game.BlockRooms().Unsolved(room):
			return positions[cleared]
		case game.Player().Room != room:
			return positions[outside]
		}
		board := game.BlockRooms().Board(room)
		picture := fmt.Sprintln(strings.Join(board.Rows(board.Bounds()), "\n"), game.Player().Tile)
		if known := positions[picture]; known != nil {
			return known
		}
		here, checkpoint := &position{}, game.Checkpoint()
		positions[picture] = here
		for _, heading := range plan.Headings() {
			game.Do(world.Command{Verb: world.Step, Object: world.Toward(heading)})
			next := explore()
			next.comesFrom = append(next.comesFrom, here)
			game.Rewind(checkpoint)
		}
		return here
	}
	explore()
	return positions
}

func markWaysOut(p *position) {
	if p.hasWayOut {
		return
	}
	p.hasWayOut = true
	for _, before := range p.comesFrom {
		markWaysOut(before)
	}
}

// The clock runs from the firing to the knock, and with the door to the drawbridge open that is two commands.
// So it is enough that there is no dead end in a siege whose catapult fires only while that door is open.
func TestTheSiegeCanBeWonInTimeFromEveryStateBeforeItsClockStarts(t *testing.T) {
	const stricter = "\non fire catapult in Siege_lines if Siege_lines N is closed: say Not yet."
	survey := solver.Survey(t.Context(), worldtest.Start(t, houses.House{Name: "siege"}.Text()+stricter))
	if survey.Verdict != solve.Solved || survey.Fairness != solve.NoDeadEnds {
		t.Errorf("the verdict is %s and %s", survey.Verdict, survey.Fairness)
	}

	const longWait = 100
	g := playUpTo(t, "siege", "fire catapult")
	replay(t, g, strings.Repeat("wait\n", longWait))
	replay(t, g, "fire catapult. go N. knock knocker")
	replay(t, g, strings.Repeat("wait\n", longWait))
	mustBeWinnable(t, g)
}

func TestTheSiegesClockWarnsThreeTimesEndsTheGameInTenTurnsAndCanBeUndone(t *testing.T) {
	warnings := map[int]string{4: "Six minutes left", 7: "Three minutes", 10: "You lose"} // by turn
	for name, dawdling := range map[string][]string{
		"standing still": {"wait"},
		"at the gate":    {"go N", "wait", "wait", "wait", "wait", "wait", "wait", "wait", "wait"},
		"walking away":   {"go W", "go N", "go N", "go N", "go E", "go N", "go E", "go W", "go W"},
	} {
		t.Run(name, func(t *testing.T) {
			g := playUpTo(t, "siege", "fire catapult")
			mustReply(t, g, "fire catapult", "within ten minutes")
			for turn := 2; turn <= 10; turn++ {
				mustReply(t, g, dawdling[(turn-2)%len(dawdling)], warnings[turn])
			}
			advice := solver.Advise(t.Context(), g.Clone(), g.BeforeLosses())
			if !g.IsOver() || advice.Undos == 0 || advice.Undos > 10 {
				t.Fatalf("the game ends %v, and a hint offers %d undos", g.Ending().Outcome, advice.Undos)
			}
			for range advice.Undos {
				g.Do(world.Command{Verb: world.Undo})
			}
			mustBeWinnable(t, g)
		})
	}
}

func mustBeWinnable(t *testing.T, g *world.Game) {
	t.Helper()
	if verdict := solver.Solve(t.Context(), g).Verdict; verdict != solve.Solved {
		t.Errorf("the verdict is %s", verdict)
	}
}
