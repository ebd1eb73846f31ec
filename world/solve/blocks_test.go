package solve_test

import (
	"testing"

	"latchkey/world/check"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

func TestAGoalInABlockRoomIsMetByGettingThere(t *testing.T) {
	const rooms = "room Hall\nroom Den\ndoor E-W closed Hall Den\nitem cup Hall MOVE\ngoal reach Den\nstart Hall\ntiles Den\n"
	for name, rest := range map[string]string{
		"that can be cleared":        "#####\n# $.#\n#####\nend",
		"that cannot":                "#####\n# .$#\n#####\nend",
		"with something to bring":    "#####\n# $.#\n#####\nend\ngoal hold cup",
		"and to bring to a hard one": "#####\n# .$#\n#####\nend\ngoal hold cup",
	} {
		g := worldtest.Start(t, rooms+rest)
		if lines := solver.Solve(t.Context(), g).Lines; !winsWhenTyped(g, lines) {
			t.Errorf("%s: %q does not win", name, lines)
		}
		if lines := followHints(t, g); !hasWon(g) {
			t.Errorf("%s: the hints %.60q do not win", name, lines[:min(len(lines), 12)])
		}
	}
}

func TestTheStartIsReachedThoughItsBlocksAreStuck(t *testing.T) {
	loaded := worldtest.Load(t, "room Den\nstart Den\ntiles Den\n#####\n#$@.#\n#####\nend")
	if report := check.House(t.Context(), solver, loaded); report.Verdict != solve.Impossible || len(report.Unreachable) > 0 {
		t.Errorf("got %+v", report)
	}
}

func TestARuleMayWinByMovingThePlayerOutOfABlockRoom(t *testing.T) {
	g := worldtest.Start(t, "room Den\nroom Hall\non go Den SW: move player Hall; win\nstart Den\ntiles Den\n#####\n#$@.#\n#####\nend")
	if lines := solver.Solve(t.Context(), g).Lines; !winsWhenTyped(g, lines) {
		t.Errorf("%q does not win", lines)
	}
}
