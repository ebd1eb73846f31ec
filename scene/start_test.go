//go:build !js

package scene

import (
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/input"
	"latchkey/scene/store"
	"latchkey/world/load"
)

func TestNewGameBeginsAtTheStart(t *testing.T) {
	p := newPlayer(t, nil)
	p.enter(newGame(p.app, shipped(t, "example")))
	p.mustBeIn("Hall")
	p.mustShow("0 moves")
}

func TestContinueGamePicksUpWhereTheSaveIs(t *testing.T) {
	earlier := newPlayer(t, shipped(t, "example"))
	earlier.say("n", "take key")
	p := newPlayer(t, nil)
	p.enter(continueGame(p.app, earlier.playing.session.Saved, earlier.House))
	p.mustBeIn("Bedroom")
	p.mustShow("2 moves")
}

func TestALaterRunOffersTheAutosave(t *testing.T) {
	first := newPlayer(t, shipped(t, "example"))
	first.say("n")
	for _, c := range []struct {
		loaded       *load.House
		button, room string
	}{
		{nil, "Continue", "Bedroom"},
		{shipped(t, "example"), "Continue", "Bedroom"},
		{shipped(t, "example"), "Start afresh", "Hall"},
	} {
		p := playerIn(t, first.folder, c.loaded)
		p.click(c.button)
		p.mustBeIn(c.room)
	}
}

func TestNewGameOverShowsTheResultAndItStaysOnShow(t *testing.T) {
	p := newPlayer(t, written(t, vault))
	for _, line := range []string{"keycode n 42", "open n", "n"} {
		p.playing.submit(line)
	}
	p.show(newGameOver(p.playing))
	for _, words := range []string{"You win", "The gold is yours.", "moves 3", "points", "time", "Your best so far."} {
		p.mustShow(words)
	}
	p.click("Title")
	p.mustShow("Last game")
}

func TestAWorseWinShowsTheBest(t *testing.T) {
	p := newPlayer(t, written(t, vault))
	p.finish("keycode n 42", "open n", "n")
	p.click("Restart")
	p.finish("keycode n 42", "open n", "close n", "open n", "n")
	p.mustShow("points in 3 moves")
}

func TestALostGameCanBeUndoneOrRestarted(t *testing.T) {
	for _, leave := range []func(*player){
		func(p *player) { p.click("Undo") },
		func(p *player) { p.click("Restart") },
		func(p *player) { p.say("undo") },
		func(p *player) { p.keys(input.Undo) },
	} {
		p := newPlayer(t, written(t, vault))
		p.say("strike gong")
		p.mustShow("You lose")
		leave(p)
		if p.screen != p.playing || p.game().IsOver() {
			t.Errorf("the game is still over:\n%s", p.transcript)
		}
	}
}

func TestNewDemoPlaysOnlyWhatSpoilsNothing(t *testing.T) {
	records := store.Records{Houses: map[load.ID]store.Record{
		"cottage": {Best: store.Result{Score: 10, Moves: 30}},
		"manor":   {RoomsSeen: 20},
	}}
	d, played := newDemo(&shippedHouses{}, records), map[string]bool{}
	for d.turn < 3 {
		d.update(time.Second)
		if d.game.Moves() > 0 {
			played[string(d.house().ID)] = true
		}
	}
	for _, h := range houses.All() {
		if want := h.Public || h.Name == "cottage"; played[h.Name] != want {
			t.Errorf("played %s: %t, want %t", h.Name, played[h.Name], want)
		}
	}
}

func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(os.DirFS(folder), path)
		files[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheRobotTakesAnIdleTitleAndTouchesNoSave(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.say("n")
	p.click("Menu", "Title")
	before, said := filesIn(t, p.folder), p.transcript.Len()
	screen, _ := p.screen.(*title)
	p.waitFor(func() bool { return screen.demo != nil && screen.demo.turn > 0 })
	p.mustShow("The robot is playing")
	p.keys(input.Enter)
	if strings.Contains(p.words(), "robot") || p.playing != nil {
		t.Errorf("a key should end the demo and do no more: %s", p.words())
	}
	if len(before) == 0 || !maps.Equal(before, filesIn(t, p.folder)) || p.transcript.Len() != said {
		t.Error("the robot wrote something")
	}
}

func TestTheRobotReplaysWhatWasJustWon(t *testing.T) {
	p := newPlayer(t, written(t, "title Shed\nroom Shed\nitem pot Shed MOVE\ngoal hold pot\nstart Shed"))
	p.say("take pot")
	p.waitFor(func() bool { return p.screen != p.playing })
	p.waitFor(func() bool { return strings.Contains(p.words(), "robot") })
	p.mustShow("The robot is playing Shed.")
}

func TestWithReducedMotionTheGameItselfStaysBesideItsEnding(t *testing.T) {
	p := newPlayer(t, written(t, "room Shed\nitem pot Shed MOVE\ngoal hold pot\nstart Shed"))
	p.settings.ReducedMotion = true
	p.say("take pot")
	p.waitFor(func() bool { return p.screen != p.playing })
	if over, _ := p.screen.(*gameOver); over.backdrop() != p.playing.stage || strings.Contains(p.words(), "robot") {
		t.Errorf("a robot that cannot move has the stage: %s", p.words())
	}
}

func TestTheTitleLeadsToTheFirstHouseThatIsNotFinished(t *testing.T) {
	p := newPlayer(t, nil)
	p.mustShow("Start here")
	p.click("cottage")
	p.say("e")
	p.toTitle()
	p.mustShow("Play on")
	if err := p.Store.UpdateRecord("cottage", func(r *store.Record) { r.Best = store.Result{Score: 10, Moves: 30} }); err != nil {
		t.Fatal(err)
	}
	p.toTitle()
	p.mustShow("Play next")
	if strings.Contains(p.words(), "Start here") || p.control(houses.All()[1].Name).Box.Dy() <= p.control("cottage").Box.Dy() {
		t.Errorf("the second house should now stand out: %s", p.words())
	}
}

func TestALostGameStaysInSightBeforeTheRobotPlays(t *testing.T) {
	p := newPlayer(t, written(t, "room Shed\nitem wasp Shed MOVE\non poke wasp: lose\nstart Shed"))
	p.say("poke wasp")
	p.waitFor(func() bool { return p.screen != p.playing })
	if over, _ := p.screen.(*gameOver); over.backdrop() != p.playing.stage {
		t.Error("the robot has the stage already")
	}
	p.waitFor(func() bool { return strings.Contains(p.words(), "The robot is playing") })
}

func TestAnAuthorsDraftEndsWithNoNextHouseAndNoBestResult(t *testing.T) {
	draft := written(t, "room Hall\nitem gold Hall MOVE\ngoal hold gold\nstart Hall")
	draft.ID = store.NewDraftID()
	p := newPlayer(t, draft)
	p.say("take gold")
	p.mustShow("You win")
	if words := p.words(); strings.Contains(words, "Next house") || strings.Contains(words, "Your best") {
		t.Errorf("the screen says:\n%s", words)
	}
	p.click("Restart")
	p.mustBeIn("Hall")
}
