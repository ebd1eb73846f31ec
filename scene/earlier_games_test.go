//go:build !js

package scene

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"latchkey/input"
)

// withTwoGames is on the title screen, with games of one move and of two, the longer one last played and also in a slot.
func withTwoGames(t *testing.T) *player {
	t.Helper()
	p := newPlayer(t, shipped(t, "example"))
	p.say("n", "restart", "n", "take key", "save 1")
	p.click("Menu", "Title")
	return p
}

func TestDeletingAGameAsksFirstAndRemovesNothingElse(t *testing.T) {
	p := withTwoGames(t)
	before := filesIn(t, p.folder)
	p.click("Earlier games", "delete game 1", "No", "delete game 1")
	p.mustShow("2 moves")
	p.keys(input.Enter)
	if !maps.Equal(before, filesIn(t, p.folder)) {
		t.Fatal("something changed without a yes")
	}

	p.click("delete game 1", "Yes")
	after := filesIn(t, p.folder)
	maps.DeleteFunc(before, func(name, text string) bool { return after[name] == text })
	if changed := slices.Collect(maps.Keys(before)); len(changed) != 1 || !strings.Contains(changed[0], "autosave") {
		t.Errorf("these were changed: %q", changed)
	}
	if slices.Contains(p.offered(), "game 2") {
		t.Errorf("it is still listed: %s", p.words())
	}
	p.click("Back")
	if slices.Contains(p.offered(), "Continue") {
		t.Error("the title screen still offers it")
	}
	p.click("Earlier games", "game 1")
	p.mustShow("1 move")
	p.say("load 1")
	p.mustShow("2 moves")
}

func TestAGameThatIsDeletedIsNoLongerOfferedInItsHouse(t *testing.T) {
	p := withTwoGames(t)
	p.click("example", "Earlier games", "delete game 1", "Yes", "Back")
	if p.topDialog() != nil {
		t.Errorf("the screen says %s", p.words())
	}
}

func TestTheGameInHandOutlastsTheDeletionOfAllThatIsListed(t *testing.T) {
	p := withTwoGames(t)
	p.click("Continue", "Menu", "Load", "Earlier games")
	for slices.Contains(p.offered(), "delete game 1") {
		p.click("delete game 1", "Yes")
	}
	p.click("Back", "Menu", "Title", "Continue")
	p.mustShow("2 moves")
}

func TestAGameThatAnotherWindowHasPlayedOnInIsNotDeleted(t *testing.T) {
	other := newPlayer(t, shipped(t, "example"))
	other.say("n")
	p := playerIn(t, other.folder, nil)
	p.click("Earlier games", "delete game 1")
	other.say("take key")
	p.click("Yes")
	p.mustShow("not deleted")
	p.click("OK", "Back", "Continue")
	p.mustShow("2 moves")
}
