package solve_test

import (
	"strings"
	"testing"

	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// These houses use what the oracle's random ones do not. Each comes with commands that win it.
func TestAHouseThatCanBeWonIsNeverCalledImpossible(t *testing.T) {
	const door = "\ndoor N-S Hall Vault"
	for name, test := range map[string]struct {
		text, win string
		want      solve.Verdict
	}{
		"a counter that starts far above its tests": {
			"on start: set n 20\non sing: add n -1\non hum: add n\non jump if n = 0: win",
			strings.Repeat("sing. ", 20) + "jump", solve.Solved,
		},
		"a thing fixed in a thing fixed in a sack": {
			"item sack Hall MOVE container=open\nitem box sack STATIONARY container=open\nitem oil box STATIONARY\non sing if oil in Vault: win" + door,
			"take sack. go N. drop sack. sing", solve.Solved,
		},
		"a thing that goes with the person who has it": {
			"person cook Hall\nitem ring cook MOVE\non kick cook: remove cook\non sing if ring is gone: win",
			"kick cook. sing", solve.Solved,
		},
		"a thing that must not go with its box": {
			"item box Hall STATIONARY container=open\nitem ring box MOVE\non kick box: remove box; set done\non sing if done and not ring is gone: win",
			"take ring. kick box. sing", solve.Solved,
		},
		"a riddle that expects the solver's own wrong answer": {
			"item sphinx Hall STATIONARY\non answer no idea to sphinx: say Hm.\non answer to sphinx: win",
			"answer bosh to sphinx", solve.Solved,
		},
		"a weapon that is put away": {
			"creature rat Vault\nitem sword Hall USE wield\non unwield sword: win",
			"take sword. wield sword. unwield sword", solve.GaveUp,
		},
		"a throw against a one-way door": {
			"creature cat Hall\ndoor N-S Vault Hall oneway=yes\nitem rock Hall MOVE\ngoal put rock Vault",
			"take rock. throw rock S", solve.GaveUp,
		},
	} {
		g := worldtest.Start(t, test.text+twoRooms)
		if got := solver.Solve(t.Context(), g).Verdict; got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
		enter(g, test.win)
		if !hasWon(g) {
			t.Errorf("%s: %q does not win", name, test.win)
		}
	}
}

func TestACounterThatCanAlwaysComeDownAgainIsNoDeadEnd(t *testing.T) {
	const text = "on start: set n 1\non sing: add n -1\non hum: add n 10\non jump if n = 0: win"
	if survey := hasty.Survey(t.Context(), worldtest.Start(t, text+twoRooms)); survey.Verdict != solve.Solved || len(survey.DeadEnds) > 0 {
		t.Errorf("got %s, with the dead ends %v", survey.Verdict, survey.DeadEnds)
	}
}

func TestAClueThatACreatureGuardsIsReadAndNotGuessed(t *testing.T) {
	const text = "room Yard\ndoor N-S locked Hall Vault code=1871\ndoor E-W Hall Yard\ncreature rat Yard\nitem note Yard USE read 1871\ngoal reach Vault"
	survey := solver.Survey(t.Context(), worldtest.Start(t, text+twoRooms))
	if way := strings.Join(survey.Lines, ", "); len(survey.Guesses) > 0 || !strings.Contains(way, "read note") {
		t.Errorf("it guesses %d codes, by %q", len(survey.Guesses), way)
	}
}
