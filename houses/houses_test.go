package houses_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/input/parse"
	"latchkey/render/prose"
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

// The editor gives its verdict after each keystroke, so the proof has to be a small one.
func TestEveryHouseWithPeopleIsSoonProvedToHaveNoDeadEnd(t *testing.T) {
	hurried := solver
	hurried.Budget /= 10
	var peopled []string
	for _, h := range houses.All() {
		loaded := worldtest.Load(t, h.Text())
		if !loaded.Plan.House.HasPeople() {
			continue
		}
		peopled = append(peopled, h.Name)
		if report := check.House(t.Context(), hurried, loaded); report.Verdict != solve.Solved || report.Fairness != solve.NoDeadEnds {
			t.Errorf("%s: the verdict is %s and %s", h.Name, report.Verdict, report.Fairness)
		}
	}
	if !slices.Contains(peopled, "cottage") || !slices.Contains(peopled, "manor") {
		t.Errorf("only %v have people", peopled)
	}
}

func TestDotBringsHerNewsOnceTheCottagesKeyIsFound(t *testing.T) {
	g := playUpTo(t, "cottage", "go U")
	mustReply(t, g, "ask Dot about baby", "coming tonight")
	replay(t, g, "go U. open W. go W. take brass key. go E. go D")
	mustReply(t, g, "go N", "It's a brother")
	mustReply(t, g, "ask Dot about baby", "Thomas")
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

// playUpTo follows a house's walkthrough, and stops before a line of it.
func playUpTo(t *testing.T, name, line string) *world.Game {
	t.Helper()
	lines := worldtest.Walkthrough(t, name)
	g := worldtest.Start(t, houses.House{Name: name}.Text())
	replay(t, g, strings.Join(lines[:slices.Index(lines, line)], "\n"))
	return g
}

// mustReply types a command, which may be refused, and looks for some words in the reply.
func mustReply(t *testing.T, g *world.Game, line, words string) {
	t.Helper()
	c, problem, _ := new(parse.Parser).Next(g, line)
	if problem != nil {
		t.Fatalf("%q is not understood", line)
	}
	var reply strings.Builder
	for _, told := range prose.Tell(g, g.Do(c)) {
		reply.WriteString(told.String() + "\n")
	}
	if !strings.Contains(reply.String(), words) {
		t.Fatalf("the reply to %q lacks %q:\n%s", line, words, &reply)
	}
}
