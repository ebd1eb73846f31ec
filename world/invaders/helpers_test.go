package invaders

import (
	"image"
	"slices"
	"testing"
)

const minute = 60 * TicksPerSecond

// fighting returns a real game whose fleet has just begun to march.
func fighting() *Game {
	g := New(1, 0)
	g.InsertCoin()
	for g.phase != Fighting {
		g.Tick(Controls{})
	}
	return g
}

// calmTick is a tick in which the fleet drops no bomb.
func calmTick(g *Game) []Event {
	g.reload = minute
	return g.Tick(Controls{})
}

// waitFor gives calm ticks until an event, and returns how many it took.
func waitFor(t *testing.T, g *Game, event Event) int {
	t.Helper()
	for ticks := range 10 * minute {
		if slices.Contains(calmTick(g), event) {
			return ticks + 1
		}
	}
	t.Fatalf("event %d never came", event)
	return 0
}

// waitOut ticks until the phase is over.
func waitOut(g *Game) (events []Event) {
	for phase := g.phase; g.phase == phase; {
		events = append(events, calmTick(g)...)
	}
	return events
}

// shoot puts a shot where it will hit something in the next tick.
func shoot(g *Game, target image.Rectangle) []Event {
	g.shot = box(middle(target).Add(image.Pt(0, shotStep)), shotWidth, shotHeight)
	return calmTick(g)
}

func bombPlayer(g *Game) {
	g.bombs = append(g.bombs, box(middle(g.player), bombWidth, bombHeight))
	calmTick(g)
}

func solidPixels(g *Game) (count int) {
	for _, s := range g.shields {
		for _, row := range s.solid {
			for _, solid := range row {
				if solid {
					count++
				}
			}
		}
	}
	return count
}
