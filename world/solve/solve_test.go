package solve_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/check"
	"latchkey/world/solve"
	"latchkey/world/story"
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
		"does not put down its tool":  {"item hook Hall MOVE\nitem hook Vault MOVE\ndoor N-S Hall Vault\non take hook with hook: win", "take hook, go N, take hook 2, release hook 1, take hook 1 with hook 2"},
		"wins before it would lose":   {"item gong Hall STATIONARY\non hit gong: win; lose", "hit gong"},
		"puts a thing into no other":  {"item coin Hall MOVE\non put coin: win", "put coin"},
		"takes a trapped thing twice": {sealed + "item idol Hall MOVE\nitem bag Hall MOVE container=open\non take idol: remove bag\non drop idol: open Hall N\ngoal hold idol\ngoal reach Vault", "take idol, release idol, take idol, go N"},
	} {
		g := worldtest.Start(t, test.text+twoRooms)
		result := solve.Solve(t.Context(), g, solve.DefaultBudget)
		if got := strings.Join(walkthrough(g, result), ", "); got != test.want {
			t.Errorf("%s: %s by %q, want %q", name, result.Verdict, got, test.want)
		}
	}
}

// tangle is a house that cannot be won, since each prize costs a coin that must be kept,
// and the coins can be spent in very many orders.
func tangle() string {
	const coins = 30
	var text strings.Builder
	for i := range coins {
		fmt.Fprintf(&text, "item coin%d Hall MOVE\nitem prize%[1]d Hall MOVE hidden=yes\n", i)
		fmt.Fprintf(&text, "on spend coin%d: remove coin%[1]d; reveal prize%[1]d\ngoal hold coin%[1]d\ngoal hold prize%[1]d\n", i)
	}
	return text.String() + twoRooms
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
	if result := solve.Solve(t.Context(), worldtest.Start(t, tangle()), 100_000); result.Verdict != solve.GaveUp {
		t.Errorf("got %s, want it to give up", result.Verdict)
	}
}

func TestACancelledSearchGivesUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result := solve.Solve(ctx, worldtest.Start(t, tangle()), 1<<30); result.Verdict != solve.GaveUp {
		t.Errorf("got %s, want it to give up", result.Verdict)
	}
}

func TestWorkGrowsInStepWithAPlainHouse(t *testing.T) {
	t.Parallel()
	const rooms, workPerRoom = 1000, 120
	for name, text := range map[string]string{"chain": worldtest.Chain(rooms), "tree": worldtest.Tree(rooms, 1)} {
		g := worldtest.Start(t, text)
		result := solve.Solve(t.Context(), g, rooms*workPerRoom)
		lines := walkthrough(g, result)
		if result.Verdict != solve.Solved || !winsWhenTyped(g, lines) {
			t.Errorf("%s: %s, with %d commands that do not win", name, result.Verdict, len(lines))
		}
		if name == "tree" && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "go to ") }) {
			t.Error("every long way is spelt out")
		}
	}
}

func BenchmarkTenThousandRooms(b *testing.B) {
	const rooms = 10_000
	for name, text := range map[string]string{"chain": worldtest.Chain(rooms), "tree": worldtest.Tree(rooms, 1)} {
		b.Run("solve/"+name, func(b *testing.B) {
			for b.Loop() {
				g := worldtest.Start(b, text)
				if len(walkthrough(g, solve.Solve(b.Context(), g, solve.DefaultBudget))) < rooms {
					b.Fatal("not solved")
				}
			}
		})
		b.Run("check/"+name, func(b *testing.B) {
			for b.Loop() {
				if check.House(b.Context(), worldtest.Load(b, text)).Verdict != solve.Solved {
					b.Fatal("not solved")
				}
			}
		})
	}
}

const twoRooms = "\nroom Hall\nroom Vault\nstart Hall\n"

// twist is an effect of which the solver knows nothing but what it writes.
type twist struct{ story.Effect }

func (t twist) Writes() []story.Write { return []story.Write{{Fact: t.Effect.Writes()[0].Fact}} }

func TestAnEffectThatMayHelpOrHarmSpoilsAnyProof(t *testing.T) {
	for goal, want := range map[string]solve.Verdict{"Vault": solve.Solved, "Attic": solve.GaveUp} {
		loaded := worldtest.Load(t, "room Attic\ndoor U-D locked Hall Attic\ndoor N-S locked Hall Vault\nitem lever Hall STATIONARY\non pull lever: open Hall N\ngoal reach "+goal+twoRooms)
		effect := &loaded.Story.Rules[0].Effects[0]
		*effect = twist{*effect}
		if verdict := solve.Solve(t.Context(), world.New(loaded), solve.DefaultBudget).Verdict; verdict != want {
			t.Errorf("reaching the %s is %q, want %q", goal, verdict, want)
		}
	}
}
