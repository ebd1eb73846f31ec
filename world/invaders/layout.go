package invaders

import "image"

const reservePlayers = 3

// layout is all that is set up afresh for a new game, and for a game over.
type layout struct {
	mode    Mode
	score   int
	reserve int
	wave    int // from 1

	phase Phase
	wait  int // ticks until a phase other than Fighting ends

	player  image.Rectangle
	shot    image.Rectangle // empty unless one is in the air
	robot   robot
	fleet   fleet
	bombs   []image.Rectangle
	reload  int // ticks until the fleet may drop a bomb
	shields [shieldCount]Shield
	saucer  saucer
	bursts  []Burst
}

// setUp makes both layouts: a new game's, with a score of nothing, and a game
// over's, with the score that is to stay on show.
func setUp(mode Mode, score int) layout {
	l := layout{mode: mode, score: score, player: playerStart()}
	if mode == Playing {
		l.reserve = reservePlayers
	}
	l.nextWave()
	return l
}

// nextWave brings on a fleet, and mends the shields.
func (l *layout) nextWave() {
	l.wave++
	l.fleet = newFleet(l.wave)
	l.shields = newShields()
	l.saucer = newSaucer()
	l.enter(Ready)
}

// enter stops the fight for as long as a phase lasts. Nothing is left hanging in the air.
func (l *layout) enter(phase Phase) {
	l.phase = phase
	l.wait = phase.ticks()
	l.shot = image.Rectangle{}
	l.bombs = nil
	l.reload = TicksPerSecond
}

func (p Phase) ticks() int {
	if p == Ready {
		return TicksPerSecond
	}
	return TicksPerSecond * 3 / 2
}
