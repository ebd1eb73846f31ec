package session_test

import (
	"strings"
	"testing"

	"latchkey/scene/store"
	"latchkey/world/house"
)

func TestAnEditShowsInTheGameInHand(t *testing.T) {
	const text = "room Hall\nroom Den\nroom Yard\ndoor E-W closed Hall Den\ndoor N-S Den Yard\ngoal reach Yard\nstart Hall\n"
	for name, test := range map[string]struct {
		played, from, to string
		room             house.Name
		door             house.State
	}{
		"a start that moves before play": {"look", "start Hall", "start Den", "Den", house.Closed},
		"a start that moves in play":     {"open e. close e", "start Hall", "start Den", "Den", house.Closed},
		"a door that has been opened":    {"open e", "closed", "locked", "Hall", house.Locked},
		"any other edit":                 {"open e. e", "room Den", "room Den: Snug.", "Den", house.Open},
		"a game that has been won":       {"open e. e. n", "room Den", "room Den: Snug.", "Den", house.Open},
		"a goal that now holds":          {"open e. e", "reach Yard", "reach Den", "Hall", house.Closed},
	} {
		s, out := sitting(t, store.New(newMemory()), "test", text)
		s.Enter(test.played)
		out.take()
		revise(t, s, strings.Replace(text, test.from, test.to, 1))
		g := s.Game
		if room := g.House.Rooms[g.Player().Room].Name; room != test.room || g.DoorState(0) != test.door || g.IsOver() {
			t.Errorf("%s: in the %s with the door %s: %s", name, room, g.DoorState(0), out.take())
		}
	}
}
