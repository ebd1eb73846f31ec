package invaders

import (
	"image"
	"reflect"
	"slices"
	"testing"
)

func TestTheGameIsOverWhenNoReserveIsLeft(t *testing.T) {
	g := fighting()
	for want := 2; want >= 0; want-- {
		bombPlayer(g)
		waitOut(g)
		if g.mode != Playing || g.reserve != want {
			t.Fatalf("mode %d with %d in reserve, want to play on with %d", g.mode, g.reserve, want)
		}
		waitOut(g)
	}
	bombPlayer(g)
	if events := waitOut(g); !slices.Contains(events, GameOver) || g.mode != Attract {
		t.Errorf("events %v, mode %d", events, g.mode)
	}
}

func TestTheGameIsOverWhenTheFleetGetsBelowTheShields(t *testing.T) {
	g := fighting()
	waitFor(t, g, PlayerLost)
	if low := g.fleet.bounds().Max.Y; g.reserve != reservePlayers || low <= shieldBottom || low > g.player.Min.Y {
		t.Errorf("lost with %d in reserve and the fleet down to %d", g.reserve, low)
	}
	if events := waitOut(g); !slices.Contains(events, GameOver) || g.mode != Attract {
		t.Errorf("events %v, mode %d", events, g.mode)
	}
}

func TestLayouts(t *testing.T) {
	tests := map[string]struct {
		reach          func(*Game)
		mode           Mode
		score, reserve int
	}{
		"new game":  {(*Game).InsertCoin, Playing, 0, 3},
		"game over": {func(g *Game) { waitFor(t, g, GameOver) }, Attract, 10, 0},
		"given up":  {(*Game).GiveUp, Attract, 10, 0},
	}
	for name, test := range tests {
		g := fighting()
		whole := solidPixels(g)
		shoot(g, g.fleet.invaders[0].Box)
		shoot(g, g.shields[0].Box)
		test.reach(g)
		v := g.View()
		if v.Mode != test.mode || v.Score != test.score || v.Reserve != test.reserve || v.HighScore != 10 {
			t.Errorf("%s: mode %d, score %d, reserve %d, high score %d", name, v.Mode, v.Score, v.Reserve, v.HighScore)
		}
		if len(v.Invaders) != 45 || g.fleet.bounds().Min.Y != firstFleetTop || len(v.Shields) != 4 || solidPixels(g) != whole {
			t.Errorf("%s: the fleet or the shields are not fresh", name)
		}
	}
}

func TestALowerScoreLeavesTheHighScore(t *testing.T) {
	g := fighting()
	g.highScore = 500
	shoot(g, g.fleet.invaders[0].Box)
	if g.highScore != 500 {
		t.Errorf("the high score is %d", g.highScore)
	}
}

func TestAttractModeGoesOnForEverAndCountsForNothing(t *testing.T) {
	g := fighting()
	shoot(g, g.fleet.invaders[0].Box)
	waitFor(t, g, GameOver)
	sky := image.Rect(0, Ceiling, Width, Ground)
	happened, stood := map[Event]int{}, map[int]bool{}
	for tick := range 100_000 {
		for _, event := range g.Tick(Controls{}) {
			happened[event]++
		}
		v := g.View()
		stood[v.Player.Min.X] = true
		if v.Mode != Attract || v.Score != 10 || v.HighScore != 10 {
			t.Fatalf("tick %d: mode %d, score %d, high score %d", tick, v.Mode, v.Score, v.HighScore)
		}
		for _, invader := range v.Invaders {
			if !invader.Box.In(sky) {
				t.Fatalf("tick %d: an invader is at %v", tick, invader.Box)
			}
		}
	}
	if happened[GameOver] > 0 || happened[PlayerLost] < 5 || happened[InvaderHit] < 500 || len(stood) < Width/2 {
		t.Errorf("the robot stood in %d places, and the events were %v", len(stood), happened)
	}
}

func TestAttractModeStartsAgainWhenItsFleetGetsTooLow(t *testing.T) {
	g := New(1, 0)
	waitOut(g)
	g.fleet.invaders[0].Box = box(image.Pt(Width/2, shieldBottom), invaderWidth, invaderHeight)
	waitFor(t, g, PlayerLost)
	waitOut(g)
	if !reflect.DeepEqual(g.layout, setUp(Attract, 0)) {
		t.Errorf("it went on with %+v", g.View())
	}
}

func TestACoinStartsARealGameAtAnyMoment(t *testing.T) {
	g := New(2, 0)
	for tick := range 3 * minute {
		g.Tick(Controls{})
		paid := *g
		paid.InsertCoin()
		if !reflect.DeepEqual(paid.layout, setUp(Playing, 0)) {
			t.Fatalf("tick %d: a coin gave %+v", tick, paid.View())
		}
	}
}
