package houses_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/world"
	"latchkey/world/check"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

func TestEveryExampleIsListedAndShort(t *testing.T) {
	var listed []string
	for _, example := range houses.Examples() {
		listed = append(listed, filepath.FromSlash(example.File()))
		if lines := strings.Count(example.Text(), "\n"); lines < 15 || lines > 45 {
			t.Errorf("%s has %d lines, want 15 to 45", example.Name, lines)
		}
		if title := worldtest.Start(t, example.Text()).House.Title; title != example.Title() {
			t.Errorf("%s is listed as %q, and calls itself %q", example.Name, example.Title(), title)
		}
	}
	slices.Sort(listed)
	if files, _ := filepath.Glob("examples/*.house"); !slices.Equal(files, listed) {
		t.Errorf("the files are %v, and the list is %v", files, listed)
	}
}

func TestEveryExampleCanBeWonAndHasOnlyTheDeadEndsThatItMeans(t *testing.T) {
	meant := map[string][]string{"examples/cloak": {"on anything in Bar if Bar is dark:"}}
	for _, example := range houses.Examples() {
		t.Run(example.Name, func(t *testing.T) {
			report := check.House(t.Context(), solver, worldtest.Load(t, example.Text()))
			if report.Verdict != solve.Solved || report.Fairness == solve.FairnessUnknown || len(report.Unreachable) > 0 {
				t.Errorf("the verdict is %s and %s, with rooms %v unreachable", report.Verdict, report.Fairness, report.Unreachable)
			}
			lines := strings.Split(example.Text(), "\n")
			var deadEnds []string
			for _, deadEnd := range report.DeadEnds {
				deadEnds = append(deadEnds, lines[deadEnd.Source.Line-1])
			}
			if !slices.Equal(deadEnds, meant[example.Name]) {
				t.Errorf("the dead ends are at %q, want %q", deadEnds, meant[example.Name])
			}
			if len(report.Diagnostics) != len(deadEnds) { // each dead end has its warning
				t.Errorf("the diagnostics are %v", report.Diagnostics)
			}
		})
	}
}

func TestTheCloakForgivesOneBlunderButNotTwo(t *testing.T) {
	examples := houses.Examples()
	cloak := examples[slices.IndexFunc(examples, func(h houses.House) bool { return h.Name == "examples/cloak" })]
	for blunders, want := range []world.Outcome{world.Won, world.Won, world.Lost} {
		g := worldtest.Start(t, cloak.Text())
		replay(t, g, "go S")
		for range blunders {
			g.Do(world.Command{Verb: world.Wait})
		}
		replay(t, g, "go N. go W. hang cloak on hook. go E. go S. read message")
		if got := g.Ending().Outcome; got != want {
			t.Errorf("after %d blunders it ends %v, want %v", blunders, got, want)
		}
	}
}
