//go:build !js

package scene

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// withOldGames opens the title screen over games that were saved in the manor and the cottage before they had people.
func withOldGames(t *testing.T) *player {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "latchkey")
	if err := os.CopyFS(folder, os.DirFS("store/testdata/format1-shipped")); err != nil {
		t.Fatal(err)
	}
	return playerIn(t, folder, nil)
}

func (p *player) sayAll(commands string) {
	p.say(strings.Split(strings.Join(strings.Fields(commands), " "), ". ")...)
}

func (p *player) mustHaveWonWith(words string) {
	p.t.Helper()
	if told := p.transcript.String(); !strings.Contains(told, "You win") || !strings.Contains(strings.Join(strings.Fields(told), " "), words) {
		p.t.Fatalf("want a win with %q:\n%s", words, told)
	}
}

const (
	restOfTheCottage = `go D. go N. unlock W. open W. go W. open crock. take bun. eat bun. take corn tin. go E. open E. go E.
		shake corn tin. take hen`
	manorsRecord = `go to Ballroom. open E. go E. put piano roll in pianola. take silver key. go to Laboratory. keycode N 1788.
		open N. go N. unlock safe. open safe. open cake tin. take record. go to Ballroom. go W. put record in gramophone`
)

func TestOldGamesOfShippedHousesAreContinuedAndWonInTheirOwnText(t *testing.T) {
	p := withOldGames(t)
	p.click("Continue", "Play the old text")
	p.mustBeIn("Belfry")
	p.sayAll("take notebook. " + manorsRecord + ". go to Boot room. put notebook in button boot. take pardon")
	p.mustHaveWonWith("A stick taps behind you")

	p = playerIn(t, p.folder, nil)
	p.click("Continue", "Play the old text")
	p.mustBeIn("Landing")
	p.sayAll(restOfTheCottage)
	p.mustHaveWonWith("you are both asleep")
}

func TestOldGamesOfShippedHousesCanBeWonInTheNewText(t *testing.T) {
	p := withOldGames(t)
	p.click("Continue", "Carry it into the new text")
	p.mustBeIn("Belfry")
	p.sayAll("read notebook. read summons. read campaign diary. go to Nursery. read height marks. go to Games room. read scoreboard")
	p.sayAll(manorsRecord + `. go to Hall. strike gong. go to Morning room. accuse Grandmother. ask Grandmother about alibis.
		ask Grandmother about hoist. ask Grandmother about 1878. ask Grandmother about owlets`)
	p.mustHaveWonWith("The smallest is called Edwin")

	p = playerIn(t, p.folder, nil)
	p.click("Continue", "Carry it into the new text")
	p.sayAll(restOfTheCottage)
	p.mustHaveWonWith("all three asleep")
}

func TestAnOldNamedSaveOfTheManorLoadsInItsOwnText(t *testing.T) {
	p := withOldGames(t)
	p.click("manor", "Start afresh")
	p.say("load")
	p.mustBeIn("Linen room")
	if p.game().House.HasPeople() || p.game().Moves() == 0 {
		t.Errorf("it is not the old game:\n%s", p.transcript)
	}
}
