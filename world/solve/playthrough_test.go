package solve_test

import (
	"os"
	"testing"

	"latchkey/input/parse" //nolint:depguard // walkthroughs are typed
	"latchkey/world"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

func TestAStoryIsNeverCalledImpossibleAndItsWalkthroughWinsWhenTyped(t *testing.T) {
	solved := 0
	for seed := range worldtest.Seeds(150) {
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 4, Items: 4, Rules: 6, Story: true})
		g := worldtest.Start(t, text)
		result := solve.Solve(t.Context(), g, solve.DefaultBudget/50)
		if result.Verdict == solve.Impossible && !g.IsOver() {
			t.Fatalf("seed %d is called impossible:\n%s", seed, text)
		}
		if result.Verdict != solve.Solved {
			continue
		}
		solved++
		typed := worldtest.Start(t, text)
		var parser parse.Parser
		var lines []string
		for now, c := range result.Commands(g) {
			lines = append(lines, parse.Spell(now, c))
			read, _, _ := parser.Next(typed, lines[len(lines)-1])
			typed.Do(read)
		}
		if seen, of := typed.RoomsSeen(); typed.Ending().Outcome != world.Won && (!g.Story.OpenEnded() || seen != of) {
			t.Fatalf("seed %d is not won by %q:\n%s", seed, lines, text)
		}
	}
	if solved < 20 {
		t.Errorf("only %d were solved", solved)
	}
}

func TestHintsLeadThroughAStory(t *testing.T) {
	for _, name := range []string{"cloak", "heron"} {
		text, err := os.ReadFile("../house/testdata/" + name + ".house")
		if err != nil {
			t.Fatal(err)
		}
		g := worldtest.Start(t, string(text))
		for i := 0; i < 40 && !g.IsOver(); i++ {
			g.Do(solve.Advise(t.Context(), g.Clone(), nil).Step.Command)
		}
		if g.Ending().Outcome != world.Won {
			t.Errorf("%s ends as %s", name, worldtest.Written(g))
		}
	}
}
