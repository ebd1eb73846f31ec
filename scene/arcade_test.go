//go:build !js

package scene

import (
	"image"
	"strconv"
	"strings"
	"testing"
	"time"

	"latchkey/input"
	"latchkey/world/invaders"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

var arcadeHouse = worldtest.Arcade(10)

// atCabinet returns a player whose fleet has begun to march.
func atCabinet(t *testing.T) *player {
	t.Helper()
	p := newPlayer(t, written(t, arcadeHouse))
	p.say("take coin", "insert coin")
	for p.arcade().Phase != invaders.Fighting {
		p.send(input.Frame{Elapsed: tick})
	}
	return p
}

func (p *player) arcade() invaders.View {
	p.t.Helper()
	c, found := p.screen.(arcade)
	if !found {
		p.t.Fatalf("not at the cabinet:\n%s", p.transcript)
	}
	return c.View()
}

func TestEveryDeviceMovesAndFires(t *testing.T) {
	left := image.Pt(1, 300)
	for device, f := range map[input.Device]input.Frame{
		input.Keyboard: {Keys: []input.Key{input.Left, input.Use}, Text: " "},
		input.Gamepad:  {Walking: true, Heading: plan.Heading(input.Left), Using: true},
		input.Mouse:    {Moved: true, Pointer: left, Gestures: []input.Gesture{{Kind: input.Tap, At: left}}},
		input.Touch:    {Pressing: true, Contact: left},
	} {
		p := atCabinet(t)
		before := p.arcade().Player
		p.using, f.Elapsed = device, tick
		p.send(f)
		if p.arcade().Player.Min.X >= before.Min.X || p.arcade().Shot.Empty() {
			t.Errorf("device %d: the player is at %v and the shot at %v", device, p.arcade().Player, p.arcade().Shot)
		}
	}
}

func TestPausingStopsTheArcadeGame(t *testing.T) {
	p := atCabinet(t)
	p.keys(input.Back)
	before := p.arcade().Clock
	p.settle()
	if p.arcade().Clock != before {
		t.Error("it ran on")
	}
	p.choose("Resume")
	if p.arcade().Clock == before {
		t.Error("it did not resume")
	}
}

func TestAFinishedGameWinsItsPrizeAndItsScoreLasts(t *testing.T) {
	p := atCabinet(t)
	for p.arcade().Mode == invaders.Playing {
		p.send(input.Frame{Elapsed: time.Second, Using: true})
	}
	score := strconv.Itoa(p.arcade().Score)
	p.keys(input.Use)
	if p.arcade().Mode == invaders.Playing {
		t.Error("a late shot started another game")
	}
	p.pass(2 * time.Second)
	p.click("Back to the house")
	if said := p.transcript.String(); !strings.Contains(said, "You score "+score) || !strings.Contains(said, "You find the token") {
		t.Errorf("the transcript is\n%s", said)
	}

	p = playerIn(t, p.folder, nil)
	p.mustShow("High score " + score)
	p.click("Invaders", "Insert coin")
	if v := p.arcade(); v.Mode != invaders.Playing || strconv.Itoa(v.HighScore) != score {
		t.Errorf("mode %d, high score %d", v.Mode, v.HighScore)
	}
	p.click("Pause", "Title", "Continue")
	p.say("take token")
	p.mustShow("You take")
}

func TestLeavingInMidGameKeepsTheScore(t *testing.T) {
	p := atCabinet(t)
	for p.arcade().Score == 0 {
		p.send(input.Frame{Elapsed: tick, Using: true})
	}
	score := p.arcade().Score
	p.leaveHouse()
	if records, err := p.Store.Records(); err != nil || records.Arcade.HighScore != score {
		t.Errorf("kept %+v, %v; want %d", records.Arcade, err, score)
	}
	if results, err := p.Store.Results(); err != nil || len(results) != 1 || results[0].Score != score || results[0].GameName != "Invaders" {
		t.Errorf("recorded %+v, %v", results, err)
	}
}

func TestAScoreCannotBeTyped(t *testing.T) {
	p := newPlayer(t, written(t, arcadeHouse))
	p.say("score cabinet 500", "Invaders on cabinet 500", "Invaders on cabinet")
	if p.game().Moves() > 0 {
		t.Errorf("the transcript is\n%s", p.transcript)
	}
}

func TestTheTitleHidesTheArcadeUntilItIsFound(t *testing.T) {
	if _, found := newPlayer(t, nil).view().Named("Invaders"); found {
		t.Error("it is there")
	}
}

func TestNoLastShotInsertsACoin(t *testing.T) {
	p := atCabinet(t)
	p.screen.(arcade).GiveUp()
	p.send(input.Frame{Elapsed: tick, Moved: true})
	coin := middle(p.control("Insert coin").Box)
	p.click("Insert coin")
	shot := input.Frame{Elapsed: 250 * time.Millisecond, Gestures: []input.Gesture{{Kind: input.Tap, At: coin}}}
	for p.arcade().Mode == invaders.Playing {
		p.send(input.Frame{Elapsed: time.Second})
	}
	for range 12 {
		p.send(shot)
	}
	if p.arcade().Mode == invaders.Playing {
		t.Fatal("a shot started another game")
	}
	p.pass(time.Second)
	p.send(shot)
	if p.arcade().Mode != invaders.Playing {
		t.Error("after a pause, the button does not work")
	}
}

func TestTheArcadePausesWhenTheWindowIsLeft(t *testing.T) {
	p := atCabinet(t)
	p.send(input.Frame{LostFocus: true})
	before := p.arcade().Clock
	p.settle()
	p.mustShow("Paused")
	if p.arcade().Clock != before {
		t.Error("it ran on")
	}
}
