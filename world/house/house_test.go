package house_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

func TestNamesThatAreOne(t *testing.T) {
	tests := []struct {
		a, b house.Name
		same bool
	}{
		{"Living_room", "living  ROOM", true},
		{"Café", "CAFE\u0301", true},
		{"Aunt’s_room", "aunt's room", true},
		{"Straße", "STRASSE", true},
		{"Café", "Cafe", false},
		{"Living_room", "Livingroom", false},
		{"_", "__", false},
	}
	for _, test := range tests {
		if same := test.a.Key() == test.b.Key(); same != test.same {
			t.Errorf("%q and %q: same is %v, want %v", test.a, test.b, same, test.same)
		}
	}
}

func TestParseDirection(t *testing.T) {
	tests := []struct {
		word    house.Name
		bearing house.Bearing
		number  int
	}{
		{"N", house.North, 0},
		{"South2", house.South, 2},
		{"e_10", house.East, 10},
		{"north-west", house.NorthWest, 0},
		{"left", house.West, 0},
		{"upstairs", house.Up, 0},
		{"D", house.Down, 0},
		{"Gate1", house.Nowhere, 1},
		{"hatch", house.Nowhere, 0},
	}
	for _, test := range tests {
		if got := house.ParseDirection(test.word); got.Bearing != test.bearing || got.Number != test.number {
			t.Errorf("%s: bearing %d and number %d, want %d and %d", test.word, got.Bearing, got.Number, test.bearing, test.number)
		}
	}
}

func TestExitsToward(t *testing.T) {
	h, _ := read(t, "door N1-a Hall A\ndoor N2-a Hall B\ndoor S-a Hall C\ndoor S2-a Hall D\ndoor left-a Hall E\ndoor Gate1-a Hall F")
	for word, want := range map[house.Name]string{"north": "N1 N2", "n2": "N2", "N3": "", "S": "S", "W": "left", "gate": "Gate1", "E": ""} {
		var names []string
		for _, exit := range h.ExitsToward(h.Start, house.ParseDirection(word)) {
			names = append(names, string(h.End(exit).Dir.Name))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestFits(t *testing.T) {
	for option, want := range map[string]string{"": "key", "key=pin": "pin", "key=none": "", "code=1": "", "code=1 key=key": "key"} {
		h, _ := read(t, "door N-S locked A B "+option+"\nitem key A USE unlock\nitem pin A MOVE")
		got := ""
		for id, item := range h.Items {
			got += when(h.Fits(house.ItemID(id), h.Doors[0].Lock), string(item.Name))
		}
		if got != want {
			t.Errorf("with %q: %q fits, want %q", option, got, want)
		}
	}
}

func TestJoinedIgnoresLocks(t *testing.T) {
	h, _ := read(t, "door N-S locked A B\ndoor N-S C D\nstart B")
	if got, want := h.Joined(), []bool{true, true, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAHouseWithNoWayToWinIsOpenEnded(t *testing.T) {
	for story, want := range map[string]bool{"": true, "on pull lever: lose": true, "on pull lever: win": false, "goal reach Hall": false} {
		if h, _ := read(t, story+furnished); h.Story.OpenEnded() != want {
			t.Errorf("with %q: got %v, want %v", story, !want, want)
		}
	}
}

func TestVerbsAreSortedAndListedOnce(t *testing.T) {
	h, _ := read(t, "item a Hall USE spin\nitem b Hall USE eat\non spin b: win\non kick b: lose")
	if got, want := h.Story.Verbs(), []house.Verb{"eat", "kick", "spin"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDiagnosticIn(t *testing.T) {
	d := house.Diagnostic{Span: syntax.Span{Line: 3}, Severity: house.Warning, Message: "mend it"}
	if got, want := d.In("my.house"), "my.house:3: warning: mend it"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
