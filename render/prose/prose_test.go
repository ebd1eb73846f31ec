package prose_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

var (
	sentence    = regexp.MustCompile(`^[A-Z].*[.?]$`)
	placeholder = regexp.MustCompile(`IT|TOOL|VERB|\{\}`)
)

func isSentence(line prose.Line) bool {
	return sentence.MatchString(line.String()) && !placeholder.MatchString(line.String())
}

func TestEveryReasonHasASentence(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem the_box Hall MOVE")
	for why := world.Senseless; why <= world.NeedsAnswer; why++ {
		if why == world.Stopped { // the author says why
			continue
		}
		for _, target := range []world.Target{{}, world.Item(0)} {
			refused := world.Refused{Why: why, Command: world.Command{Verb: world.Open, Object: target, With: target}}
			if lines := prose.Tell(g, []world.Event{refused}); len(lines) != 1 || !isSentence(lines[0]) || lines[0].Tone != prose.Refusal {
				t.Errorf("reason %d is told as %q", why, lines)
			}
		}
	}
}

func TestEveryTroubleHasASentence(t *testing.T) {
	g := worldtest.Start(t, "room Hall")
	for trouble := parse.UnknownVerb; trouble <= parse.AreYouSure; trouble++ {
		problem := &parse.Problem{Trouble: trouble, Command: world.Command{Verb: world.Open}, Words: "sesame"}
		if trouble == parse.StockReply || trouble == parse.OnlyMentioned || trouble == parse.Reminded {
			problem.Words, problem.Subject = "It is stuck.", parse.Subject{Name: "seed", Sentence: "A seed lies here."}
		}
		if line := prose.Problem(g, problem); !isSentence(line) || strings.HasSuffix(line.String(), "?") != problem.IsQuestion() {
			t.Errorf("trouble %d is told as %q", trouble, line)
		}
	}
}

func TestEveryCommandButAStrollHasAReply(t *testing.T) {
	for seed := range worldtest.Seeds(60) {
		g := worldtest.Start(t, worldtest.RandomHouse(seed, worldtest.Size{Rooms: 4, Items: 10, Rules: 8, Story: seed%2 == 1}))
		for dice := worldtest.NewDice(seed); !dice.OneIn(100); {
			if c := dice.Command(g); len(prose.Tell(g, g.Do(c))) == 0 && c.Object.Kind != world.ATile {
				t.Fatalf("seed %d: no reply to %+v", seed, c)
			}
		}
	}
}

func TestNamesInARoomCanBeClicked(t *testing.T) {
	g := worldtest.Start(t, "room Hall\ndoor N-S Hall Study\nitem {}_jar Hall MOVE\nstart Hall")
	got := map[string]world.Target{}
	for _, line := range prose.Scene(g) {
		for _, span := range line.Spans {
			if span.Target.Kind != 0 {
				got[span.Text] = span.Target
			}
		}
	}
	want := map[string]world.Target{"Hall": world.Room(0), "N": world.Door(g.Exits()[0]), "{} jar": world.Item(0)}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestVeryManyDiagnosticsAreCutShort(t *testing.T) {
	lines := prose.Diagnostics("a.house", make([]house.Diagnostic, 103))
	if want := "There are 3 more messages; latchkey check lists them all."; len(lines) != 101 || lines[100].String() != want {
		t.Errorf("got %d lines, the last %q", len(lines), lines[len(lines)-1])
	}
}

func TestSeveralThingsOutOfSightAreOneSound(t *testing.T) {
	g := worldtest.Start(t, `room Hall
		room Study
		room Vault
		door N-S Hall Study
		door N-S locked Study Vault key=none
		item lever Hall STATIONARY
		item chest Study STATIONARY container=locked key=none
		on pull lever: unlock Study N; open chest`)
	lines := prose.Tell(g, g.Do(world.Command{Verb: "pull", Object: world.Item(0)}))
	if len(lines) != 2 || !strings.Contains(lines[1].String(), "gives way") {
		t.Errorf("got %q, want the pull and one click", lines)
	}
}
