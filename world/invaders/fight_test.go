package invaders

import (
	"image"
	"slices"
	"testing"
)

func TestOneInvaderStepsATick(t *testing.T) {
	g := fighting()
	for tick := range 200 {
		before := slices.Clone(g.fleet.invaders)
		calmTick(g)
		stepped := 0
		for i, invader := range g.fleet.invaders {
			if invader.Box != before[i].Box {
				stepped++
			}
		}
		if stepped != 1 {
			t.Fatalf("%d invaders stepped in tick %d", stepped, tick)
		}
	}
}

func TestTheFleetSpeedsUpAsItThins(t *testing.T) {
	g := fighting()
	for len(g.fleet.invaders) >= shortestBeat {
		waitFor(t, g, Marched)
		if ticks := waitFor(t, g, Marched); ticks != len(g.fleet.invaders) {
			t.Fatalf("a step of %d invaders took %d ticks", len(g.fleet.invaders), ticks)
		}
		shoot(g, g.fleet.invaders[0].Box)
	}
}

func TestTheFleetTurnsAndDropsAtEachBumper(t *testing.T) {
	g := fighting()
	top := g.fleet.bounds().Min.Y
	var turns []image.Rectangle
	for len(turns) < 2 {
		calmTick(g)
		if g.fleet.bounds().Min.Y == top+(len(turns)+1)*drop && g.fleet.next == len(g.fleet.invaders) {
			turns = append(turns, g.fleet.bounds())
		}
	}
	if turns[0].Max.X != Width-bumper || turns[1].Min.X != bumper {
		t.Errorf("it dropped at %v", turns)
	}
}

func TestTheFleetShootsAPlayerWhoStandsStill(t *testing.T) {
	g := fighting()
	for g.phase == Fighting {
		g.Tick(Controls{})
	}
	if g.phase != Struck {
		t.Errorf("the phase is %d", g.phase)
	}
}

func TestInvadersFurtherBackAreWorthMore(t *testing.T) {
	for kind, want := range map[Kind]int{Moth: 10, Bat: 20, Ghost: 30} {
		g := fighting()
		i := slices.IndexFunc(g.fleet.invaders, func(invader Invader) bool { return invader.Kind == kind })
		shoot(g, g.fleet.invaders[i].Box)
		if g.score != want {
			t.Errorf("kind %d scored %d, want %d", kind, g.score, want)
		}
	}
}

func TestThePlayerHasOneShotAtATimeAndStopsAtTheBumper(t *testing.T) {
	g := fighting()
	for range 3 * TicksPerSecond {
		g.reload = minute
		inAir := !g.shot.Empty()
		if fired := slices.Contains(g.Tick(Controls{Move: Left, Fire: true}), Fired); fired == inAir {
			t.Fatalf("fired is %v with a shot in the air %v", fired, inAir)
		}
	}
	if g.player.Min.X != bumper {
		t.Errorf("the player stopped at %v", g.player)
	}
}

func TestShieldsStopBombsUntilTheyWearThrough(t *testing.T) {
	g := fighting()
	roof := g.shields[0].Box
	g.player = moved(g.player, middle(roof).X-middle(g.player).X)
	stopped := -1
	for ; g.phase == Fighting; stopped++ {
		g.bombs = []image.Rectangle{box(image.Pt(middle(roof).X, roof.Min.Y-bombHeight), bombWidth, bombHeight)}
		for len(g.bombs) > 0 {
			calmTick(g)
		}
	}
	if stopped < 3 || stopped > 12 {
		t.Errorf("the shield stopped %d bombs", stopped)
	}
}

func TestShotsWearShieldsToo(t *testing.T) {
	g := fighting()
	whole := solidPixels(g)
	if events := shoot(g, g.shields[0].Box); !slices.Contains(events, ShieldHit) || solidPixels(g) >= whole || !g.shot.Empty() {
		t.Errorf("events %v, %d pixels of %d, shot at %v", events, solidPixels(g), whole, g.shot)
	}
}

func TestTheSaucerComesOnATimerAndPaysAPrize(t *testing.T) {
	g := fighting()
	for range 2 {
		ticks := 0
		for ; g.saucer.box.Empty(); ticks++ {
			calmTick(g)
		}
		waitFor(t, g, SaucerHummed)
		before := g.score
		shoot(g, g.saucer.box)
		if ticks != saucerInterval || g.score < before+50 {
			t.Errorf("it came after %d ticks and paid %d", ticks, g.score-before)
		}
	}
}

func TestAClearedFleetIsFollowedAfterAPauseByALowerOne(t *testing.T) {
	g := fighting()
	top := g.fleet.bounds().Min.Y
	for g.phase == Fighting {
		shoot(g, g.fleet.invaders[0].Box)
	}
	for range TicksPerSecond {
		calmTick(g)
		if len(g.fleet.invaders) > 0 {
			t.Fatal("there was no pause")
		}
	}
	waitOut(g)
	if got := g.fleet.bounds().Min.Y; got != top+drop || g.wave != 2 || g.score != 810 {
		t.Errorf("wave %d starts at %d after %d, with a score of %d", g.wave, got, top, g.score)
	}
}

func TestNoFleetStartsAmongTheShields(t *testing.T) {
	if f := newFleet(1000); f.bounds().Max.Y > shieldBottom-shieldHeight-2*drop {
		t.Errorf("a late fleet starts at %v", f.bounds())
	}
}
