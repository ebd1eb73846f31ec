package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/scene/session"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func shippedText(name string) string {
	all := houses.All()
	return all[slices.IndexFunc(all, func(h houses.House) bool { return h.Name == name })].Text()
}

// lastHint asks until a hint gives a command, and returns that.
func lastHint(t *testing.T, s *session.Session, out *console) string {
	t.Helper()
	const mostAsked = 4
	said := ""
	for range mostAsked {
		out.take()
		s.Enter("hint")
		said = out.take()
		if line, found := strings.CutPrefix(said, "Type: "); found {
			return line
		}
	}
	t.Fatalf("the last hint is %q", said)
	return ""
}

func followHints(t *testing.T, s *session.Session, out *console) {
	t.Helper()
	const plenty = 200
	for i := 0; i < plenty && !s.Game.IsOver(); i++ {
		s.Enter(lastHint(t, s, out))
	}
	if s.Game.Ending().Outcome != world.Won {
		t.Errorf("the hints do not win, and end with %q", out.take())
	}
}

func TestFollowingHintsWinsEachShippedHouse(t *testing.T) {
	for _, name := range []string{"cottage", "manor", "maze", "siege"} {
		s, out := start(t, shippedText(name), session.Options{Patient: true})
		followHints(t, s, out)
	}
}

func TestFollowingHintsWinsNextDoorWhateverTheLuckAndTheClass(t *testing.T) {
	for seed := range worldtest.Seeds(12) {
		opening := []string{"look", "warrior", "ranger", "thief"}[seed%4]
		t.Run(fmt.Sprint(opening, seed), func(t *testing.T) {
			s, out := start(t, shippedText("night"), session.Options{Patient: true, Seed: seed})
			s.Enter(opening)
			followHints(t, s, out)
		})
	}
}

func TestHintsFinishThePuzzleInHand(t *testing.T) {
	s, out := start(t, shippedText("manor"), session.Options{Patient: true})
	s.Enter("go N. go E. keycode E 118")
	for _, want := range []string{"open E", "go E", "read scoreboard", "take cue"} {
		if got := lastHint(t, s, out); got != want {
			t.Fatalf("the hint is %q, want %q", got, want)
		}
		s.Enter(want)
	}
}

func TestTheLastHintMarksTheWayAndTheThingUntilItIsDone(t *testing.T) {
	s, out := start(t, "room Hall\nroom Den\ndoor N-S Hall Den\nitem gong Hall STATIONARY\non hit gong once: set rung\non sing if rung: win\nstart Hall", session.Options{Patient: true})
	gong, wayBack := world.Item(0), world.Door(house.Exit{Side: 1})
	for _, step := range []struct {
		line string
		want []world.Target
	}{{"n. hint. hint", nil}, {"hint", []world.Target{wayBack, gong}}, {"s", []world.Target{gong}}, {"hit gong", nil}} {
		s.Enter(step.line)
		if !slices.Equal(s.Marks(), step.want) {
			t.Errorf("after %q the marks are %v, want %v\n%s", step.line, s.Marks(), step.want, out.take())
		}
	}
}

// oddTotal is a house in which an odd total cannot be made of even numbers, which takes a very long search to learn.
func oddTotal() string {
	var text strings.Builder
	for i := range 40 {
		fmt.Fprintf(&text, "item coin%d Hall MOVE\non spend coin%[1]d: remove coin%[1]d; add total 2\n", i)
	}
	return text.String() + "room Hall\nitem hat Hall MOVE\non turn if total = 41: win\nstart Hall"
}

func TestASlowHintSaysSoAndLetsPlayGoOn(t *testing.T) {
	for patient, want := range map[bool]string{true: "ask for another hint to wait", false: "Wait a little"} {
		s, out := start(t, oddTotal(), session.Options{Patient: patient})
		out.take()
		s.Enter("hint")
		if !patient {
			s.Poll(2 * time.Second)
		}
		if got := out.take(); !strings.Contains(got, "still thinking") || !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
		s.Enter("take hat")
		if s.Thinking() || !strings.Contains(out.take(), "You take the hat") {
			t.Error("play does not go on")
		}
	}
}
