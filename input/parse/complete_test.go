package parse_test

import (
	"slices"
	"testing"

	"latchkey/input/parse"
	"latchkey/world/worldtest"
)

const hall = `room Hall
room Study
door N-S closed Hall Study
door E-W Hall Study
item hour_glass Hall MOVE
item hatstand Hall STATIONARY
item lever Study STATIONARY
on pull lever: say Clunk.
start Hall`

func TestCompletePutsWhatMakesSenseFirst(t *testing.T) {
	g := worldtest.Start(t, hall)
	for line, want := range map[string][]string{
		"":              nil,
		"take h":        {"take hour glass", "take hatstand"},
		"TAKE hour_":    {"TAKE hour_glass"},
		"e then open N": nil,
		"look. ope":     {"look. open N", "look. open "},
		"pul":           nil, // the lever is in another room, and is not given away
		"go to S":       nil, // nor is a room not yet seen
	} {
		if got := parse.Complete(g, line); !slices.Equal(got, want) {
			t.Errorf("%q is completed to %q, want %q", line, got, want)
		}
	}
}

func TestTabGoesRoundTheCompletions(t *testing.T) {
	g := worldtest.Start(t, hall)
	var cycle parse.Cycle
	line := "take h"
	for _, want := range []string{"take hour glass", "take hatstand", "take hour glass"} {
		line = cycle.Next(line, func(line string) []string { return parse.Complete(g, line) })
		if line != want {
			t.Fatalf("got %q, want %q", line, want)
		}
	}
}
