package house_test

import (
	"slices"
	"testing"

	"latchkey/world/house"
)

const cabinet = "item box Hall STATIONARY game=invaders\n"

func TestAnItemWithAGameIsACabinet(t *testing.T) {
	for text, says := range map[string]string{
		cabinet:                                              "",
		"item box Hall STATIONARY GAME=Invaders":             "",
		"item box Hall STATIONARY game=pong":                 `1 warning: there is no game "pong"`,
		"item box Hall MOVE game=invaders":                   "1 warning: a cabinet cannot be carried",
		"item box Hall STATIONARY game=invaders action=kick": "1 warning: action is always play",
	} {
		h, diagnostics := read(t, text+twoRooms)
		checkDiagnostics(t, diagnostics, says)
		if box := h.Items[0]; box.Game != house.Invaders || !box.Fixed || box.Action != house.Play || box.Icon != "arcade_machine" {
			t.Errorf("%s is read as %+v", text, box)
		}
	}
}

func TestAPrizeIsNoVerb(t *testing.T) {
	h, diagnostics := read(t, cabinet+"on score box 500: say Good.\non score box 900 : say Better."+twoRooms)
	checkDiagnostics(t, diagnostics, "")
	if slices.Contains(h.Story.Verbs(), "score") || len(h.Story.ActionsOn(0)) > 0 {
		t.Errorf("the verbs are %q", h.Story.Verbs())
	}
	for score, want := range map[int]int{499: 0, 500: 1, 900: 2} {
		if got := len(h.Story.PrizesFor(0, score)); got != want {
			t.Errorf("%d points win %d prizes, want %d", score, got, want)
		}
	}
}

func TestFaultyPrizesAreLeftOut(t *testing.T) {
	const form = "3 error: write it as on score CABINET POINTS"
	for line, says := range map[string]string{
		"on score box: win":             form,
		"on score box lots: win":        form,
		"on score box 0: win":           form,
		"on score box 99999999999: win": form,
		"on score box 500 win":          form,
		"on score ball 500: win":        `3 error: "ball" keeps no score`,
		"on score ball: win":            "", // the author's own verb
	} {
		h, diagnostics := read(t, cabinet+"item ball Hall MOVE\n"+line+twoRooms)
		checkDiagnostics(t, diagnostics, says)
		if h.Story.HasPrizes() {
			t.Errorf("%s is read as a prize", line)
		}
	}
}
