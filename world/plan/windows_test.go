package plan_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/world/house"
	"latchkey/world/plan"
)

func TestAWindowDoesNotShowTheSkyWhereThereIsARoom(t *testing.T) {
	for _, c := range []struct {
		north, text string
		want        bool
	}{
		{"Ballroom", "", false},
		{"Garden", "", true},
		{"Ballroom", "The windows are open.", true},
	} {
		text := "room Bedroom " + c.text + "\nroom " + c.north + "\ndoor N-S open Bedroom " + c.north
		h, _, err := house.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		got := slices.ContainsFunc(plan.Make(h).Furnishing(0).Furniture, func(p plan.Placed) bool { return p.Called("window") })
		if got != c.want {
			t.Errorf("the bedroom has a window: %t, want %t, in\n%s", got, c.want, text)
		}
	}
}
