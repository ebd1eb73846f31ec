//go:build !js

package scene

import (
	"image"
	"strings"
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/input"
	"latchkey/world"
	"latchkey/world/worldtest"
)

const gemsRoundAnExit = `room Yard
tiles Yard
######
#@XG$#
#    #
######
end
start Yard`

func TestAWalkGoesRoundAnExit(t *testing.T) {
	p := newPlayer(t, written(t, gemsRoundAnExit))
	p.mustShow("0 of 1")
	p.playing.session.Do(world.Command{Verb: world.Go, Object: world.Tile(p.game().Player().Tile.Add(image.Pt(2, 0)))})
	p.settle()
	if p.game().IsOver() {
		t.Fatal("the walk to the gem ended the level")
	}
	p.say("step W")
	p.waitFor(func() bool { return p.screen != p.playing })
	p.mustShow("1 of 1")
	p.mustShow("Your best: 1 of 1 gem, 5 moves.")
}

func TestALevelShowsOnlyWhatItUses(t *testing.T) {
	p := newPlayer(t, written(t, gemsRoundAnExit))
	p.mustShow("Restart")
	for _, unused := range []string{"HOLDING", "Map", "1 room"} {
		if strings.Contains(p.words(), unused) {
			t.Errorf("%q is on show: %s", unused, p.words())
		}
	}
}

func TestAFlickIsOneStepAndASlowDragIsSeveral(t *testing.T) {
	for _, test := range []struct {
		eachMove time.Duration
		steps    int
	}{{20 * time.Millisecond, 1}, {400 * time.Millisecond, 3}} {
		p := newPlayer(t, written(t, "room Yard\ntiles Yard\n@      $.\nend\nstart Yard"))
		start, from, move := p.game().Player().Tile, image.Pt(100, 300), image.Pt(40, 0)
		for i := range 5 {
			drag := input.Gesture{Kind: input.Drag, At: from, To: from.Add(move.Mul(i + 1)), Move: move}
			p.update(input.Frame{Device: input.Touch, Elapsed: test.eachMove, Gestures: []input.Gesture{drag}})
		}
		if steps := p.game().Player().Tile.X - start.X; steps != test.steps {
			t.Errorf("at %v a move it took %d steps, want %d", test.eachMove, steps, test.steps)
		}
	}
}

func TestVitalsHideNoDoorOnAPhone(t *testing.T) {
	p := newPlayer(t, shipped(t, "night"))
	p.resize(image.Pt(390, 844), 1)
	p.say("class thief", "n")
	p.settle()
	for _, door := range p.playing.landmarks() {
		for _, id := range []string{"status", "Sneak", "Listen", "Wait"} {
			if middle(door.Box).In(p.control(id).Box) {
				t.Errorf("%s is under %s", door.Label, id)
			}
		}
	}
}

func TestAmongBlocksTheArrowsWalkUnlessACommandIsBeingWritten(t *testing.T) {
	for typed, steps := range map[string]int{"r": 1, "und": 0} {
		p := newPlayer(t, written(t, gemsRoundAnExit))
		p.say("look")
		p.send(input.Frame{Elapsed: tick, Text: typed})
		p.keys(input.Down)
		if p.game().Moves() != steps {
			t.Errorf("after %q, Down took %d steps, want %d", typed, p.game().Moves(), steps)
		}
	}
}

func TestTheLastLevelEndsTheCampaign(t *testing.T) {
	p := newPlayer(t, nil)
	campaign := p.shipped.campaign()
	for i, level := range campaign.Levels {
		p.openLevel(campaign, level)
		p.say(worldtest.Walkthrough(t, houses.Levels()[i].Name)...)
		p.waitFor(func() bool { return p.screen != p.playing })
		if last := i == len(campaign.Levels)-1; strings.Contains(p.words(), "Every level cleared") != last {
			t.Fatalf("after level %d: %s", i+1, p.words())
		}
	}
}

func TestHoveringOverAPieceExplainsIt(t *testing.T) {
	p := newPlayer(t, written(t, gemsRoundAnExit))
	p.settle()
	hero := p.playing.stage.PlayerBox()
	p.send(input.Frame{Moved: true, Pointer: image.Pt(hero.Min.X+hero.Dx()*7/2, hero.Max.Y-hero.Dx()/2)})
	p.mustShow("walk into it to push it")
}
