package invaders

import "image"

// View is all that there is to see of a game. Its slices are the game's own:
// they are for reading, until the next tick.
type View struct {
	Mode  Mode
	Phase Phase
	Clock int // ticks since the machine was switched on
	// PhaseAge is the ticks since a phase other than Fighting began.
	PhaseAge int

	Score, HighScore int
	Reserve, Wave    int

	Player   image.Rectangle
	Shot     image.Rectangle // empty if there is none
	Saucer   image.Rectangle // likewise
	Invaders []Invader
	Bombs    []image.Rectangle
	Shields  []Shield
	Bursts   []Burst
}

// View returns the game as it stands.
func (g *Game) View() View {
	return View{
		Mode: g.mode, Phase: g.phase, Clock: g.clock, PhaseAge: g.phase.ticks() - g.wait,
		Score: g.score, HighScore: g.highScore, Reserve: g.reserve, Wave: g.wave,
		Player: g.player, Shot: g.shot, Saucer: g.saucer.box,
		Invaders: g.fleet.invaders, Bombs: g.bombs, Shields: g.shields[:], Bursts: g.bursts,
	}
}
