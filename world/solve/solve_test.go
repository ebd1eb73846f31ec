package solve_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

func TestTheWayToWin(t *testing.T) {
	const sealed = "door N-S locked Hall Vault key=none\n"
	for name, test := range map[string]struct{ text, want string }{
		"takes only what it needs": {"door N-S locked Hall Vault\nitem hat Hall MOVE\nitem key Hall USE unlock", "take key, unlock N, open N, go N"},
		"reads the clue first": {"door N-S locked Hall Vault code=1871\nitem note Hall USE read 1871",
			"take note, read note, keycode N 1871, open N, go N"},
		"uses a meal before eating it": {"door N-S locked Hall Vault key=carrot needs=energy\nitem carrot Hall USE eat",
			"take carrot, unlock N, eat carrot, open N, go N"},
		"avoids a trap with a tool": {"item idol Hall MOVE\nitem tongs Hall MOVE\non take idol: lose\non take idol with tongs: say Safe.\ngoal hold idol",
			"take tongs, take idol with tongs"},
		"leaves a room that spoils a tool": {"door N-S Hall Vault\nitem lamp Hall MOVE\nitem rag Hall MOVE\non rub lamp with rag: win\non rub lamp with rag in Hall: say Not here.",
			"take lamp, take rag, go N, rub lamp with rag"},
		"closes a chest to open it":   {sealed + "item chest Hall STATIONARY container=open\non open chest: open Hall N", "close chest, open chest, go N"},
		"does not put down its tool":  {"item hook Hall MOVE\nitem hook Vault MOVE\ndoor N-S Hall Vault\non take hook with hook: win", "take hook, go N, take hook 2 with hook 1"},
		"wins before it would lose":   {"item gong Hall STATIONARY\non hit gong: win; lose", "hit gong"},
		"puts a thing into no other":  {"item coin Hall MOVE\non put coin: win", "put coin"},
		"takes a trapped thing twice": {sealed + "item idol Hall MOVE\nitem bag Hall MOVE container=open\non take idol: remove bag\non drop idol: open Hall N\ngoal hold idol\ngoal reach Vault", "take idol, drop idol, take idol, go N"},
	} {
		g := worldtest.Start(t, test.text+twoRooms)
		result := solver.Solve(t.Context(), g)
		if got := strings.Join(result.Lines, ", "); got != test.want {
			t.Errorf("%s: %s by %q, want %q", name, result.Verdict, got, test.want)
		}
	}
}

// tangle is a house that cannot be won, since even numbers never add up to an odd one, and the coins can be spent in very many orders.
func tangle() string {
	const coins = 30
	var text strings.Builder
	for i := range coins {
		fmt.Fprintf(&text, "item coin%d Hall MOVE\non spend coin%[1]d: remove coin%[1]d; add total 2\n", i)
	}
	return text.String() + "on turn if total = 31: win" + twoRooms
}

func TestALeverInARoomAlreadyLeftIsStillPulled(t *testing.T) {
	g := worldtest.Start(t, "door N-S Hall Vault\nitem lever Hall STATIONARY\non pull lever: win"+twoRooms)
	enter(g, "north")
	if lines := followHints(t, g); lines[0] != "go to Hall then pull lever" {
		t.Errorf("the hints are %q", lines)
	}
}

func TestHintsFinishAMoveThatBeginsByPuttingSomethingDown(t *testing.T) {
	g := worldtest.Start(t, "door N-S Hall Vault\nitem idol Hall MOVE\nitem tongs Hall MOVE\non take idol with tongs: win"+twoRooms)
	enter(g, "take all then release idol")
	if lines := followHints(t, g); lines[0] != "take idol with tongs" {
		t.Errorf("the hints are %q", lines)
	}
}

func TestASpentBudgetIsNeverAProof(t *testing.T) {
	if result := hasty.Solve(t.Context(), worldtest.Start(t, tangle())); result.Verdict != solve.GaveUp || result.Reason != solve.OutOfWork {
		t.Errorf("got %s, want it to give up", result.Verdict)
	}
}

func TestACancelledSearchGivesUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result := solver.Solve(ctx, worldtest.Start(t, tangle())); result.Verdict != solve.GaveUp {
		t.Errorf("got %s, want it to give up", result.Verdict)
	}
}

func TestWorkGrowsInStepWithAPlainHouse(t *testing.T) {
	t.Parallel()
	const rooms, workPerRoom = 1000, 120
	for name, text := range map[string]string{"chain": worldtest.Chain(rooms), "tree": worldtest.Tree(rooms, 1)} {
		g := worldtest.Start(t, text)
		result := solve.Solver{Budget: rooms * workPerRoom, Retype: solver.Retype}.Solve(t.Context(), g)
		lines := result.Lines
		if result.Verdict != solve.Solved || !winsWhenTyped(g, lines) {
			t.Errorf("%s: %s, with %d commands that do not win", name, result.Verdict, len(lines))
		}
		if name == "tree" && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "go to ") }) {
			t.Error("every long way is spelt out")
		}
	}
}
