package session_test

import (
	"runtime"
	"strings"
	"testing"

	"latchkey/scene/session"
	"latchkey/world"
)

func TestIssuedCommandsAreEchoedAndCanBeRepeated(t *testing.T) {
	s, out := start(t, shrine, session.Options{})
	door := world.Door(s.Game.Exits()[0])
	worked := s.Issue(world.Command{Verb: world.Go, Object: door}, world.Command{Verb: world.Open, Object: door})
	s.Enter("again")
	if got, want := out.take(), "> go N\nThe door is closed. You could open N then go N.\nThe door is closed. You could open N then go N."; worked || got != want {
		t.Errorf("got %v, %q; want it to stop at %q", worked, got, want)
	}
}

func TestAHintIsWorkedOutBesideTheGame(t *testing.T) {
	s, out := start(t, shrine, session.Options{})
	s.Enter("hint")
	if !s.Thinking() || out.take() != "" {
		t.Fatal("the hint was waited for")
	}
	for s.Thinking() {
		runtime.Gosched()
		s.Poll(0)
	}
	if got := out.take(); !strings.HasPrefix(got, "Something that is shut") {
		t.Errorf("got %q", got)
	}
	s.Enter("hint then take hat")
	if s.Thinking() {
		t.Error("a hint is still coming for a game that has moved on")
	}
}

func TestARevisionKeepsThePlayersPlace(t *testing.T) {
	s, out := start(t, shrine, session.Options{})
	s.Enter("take hat")
	for _, test := range []struct{ text, want string }{
		{"", "The last version that worked plays on."},
		{strings.Replace(shrine, "closed", "locked", 1), "test.house:3: error: this stays locked"},
		{shrine, "Reloaded test.house.\nVerdict: it can be won; it has no dead ends.\nYou are in the Hall."},
	} {
		revise(t, s, test.text)
		if got := out.take(); !strings.Contains(got, test.want) || !s.Game.Holds(0) {
			t.Errorf("got %q, holding the hat: %v; want %q", got, s.Game.Holds(0), test.want)
		}
	}
}

func revise(t *testing.T, s *session.Session, text string) {
	s.Revise(session.Review(t.Context(), nil, s.House.ID, "test.house", strings.NewReader(text)))
}
