package houses_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/check"
	"latchkey/world/load"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

func TestEveryHouseFileIsListed(t *testing.T) {
	var listed []string
	for _, h := range houses.All() {
		listed = append(listed, h.File())
	}
	slices.Sort(listed)
	if files, _ := filepath.Glob("*.house"); !slices.Equal(files, listed) {
		t.Errorf("the files are %v, and the list is %v", files, listed)
	}
}

var solver = solve.Solver{Budget: solve.DefaultBudget, Retype: parse.Retype}

func TestEveryHouseChecksClean(t *testing.T) {
	texts := map[string]string{"starter": houses.Starter()}
	for _, h := range houses.All() {
		texts[h.Name] = h.Text()
	}
	for name, text := range texts {
		t.Run(name, func(t *testing.T) {
			h, err := load.Resolve(nil, strings.NewReader(text))
			diagnostics := h.Diagnostics
			if err != nil {
				t.Fatal(err)
			}
			if name == "cottage" {
				diagnostics = append(diagnostics, h.CheckExercise()...)
			}
			report := check.House(t.Context(), solver, worldtest.Load(t, text))
			for _, d := range append(diagnostics, report.Diagnostics...) {
				t.Error(d.In(name))
			}
			if report.Verdict != solve.Solved || report.Fairness != solve.NoDeadEnds || len(report.Unreachable) > 0 {
				t.Errorf("the verdict is %s and %s, with rooms %v unreachable", report.Verdict, report.Fairness, report.Unreachable)
			}
		})
	}
}

func TestEveryWalkthroughWins(t *testing.T) {
	for _, h := range houses.All() {
		t.Run(h.Name, func(t *testing.T) {
			walkthrough, err := os.ReadFile(h.Name + ".walkthrough")
			if err != nil {
				t.Fatal(err)
			}
			g := worldtest.Start(t, h.Text())
			replay(t, g, string(walkthrough))
			if seen, of := g.RoomsSeen(); g.Ending().Outcome != world.Won && (!g.Story.OpenEnded() || seen < of) {
				t.Errorf("it ends %v, with %d of %d rooms seen", g.Ending().Outcome, seen, of)
			}
		})
	}
}

// replay types commands, of which every one must work, and returns their events.
func replay(t *testing.T, g *world.Game, commands string) (events []world.Event) {
	t.Helper()
	var parser parse.Parser
	for i, line := range strings.Split(commands, "\n") {
		for rest := strings.TrimSpace(line); rest != ""; {
			c, problem, remaining := parser.Next(g, rest)
			rest = remaining
			if problem != nil {
				t.Fatalf("line %d, %q, is not understood", i+1, line)
			}
			done := g.Do(c)
			events = append(events, done...)
			if world.Failed(done) {
				t.Fatalf("line %d, %q, does not work", i+1, line)
			}
		}
	}
	return events
}
