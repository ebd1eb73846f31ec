package plan_test

import (
	"slices"
	"testing"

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
		got := slices.ContainsFunc(layOut(t, text).Furnishing(0).Furniture, func(p plan.Placed) bool { return p.Called("window") })
		if got != c.want {
			t.Errorf("the bedroom has a window: %t, want %t, in\n%s", got, c.want, text)
		}
	}
}
