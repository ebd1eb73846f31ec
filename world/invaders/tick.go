package invaders

// Tick moves the game on, and returns what happened. In attract mode the
// controls are ignored.
func (g *Game) Tick(c Controls) []Event {
	g.clock++
	g.events = nil
	g.fadeBursts()
	if g.mode == Attract {
		c = g.robot.play(g)
	}
	if g.phase == Fighting {
		g.fight(c)
	} else {
		g.pause(c)
	}
	return g.events
}

func (g *Game) fight(c Controls) {
	g.steer(c.Move)
	if c.Fire {
		g.fire()
	}
	g.flySaucer()
	g.flyShot()
	if len(g.fleet.invaders) == 0 {
		g.report(FleetCleared)
		g.enter(Cleared)
		return
	}
	g.march()
	g.dropBomb()
	switch struck := g.flyBombs(); {
	case g.fleet.bounds().Max.Y > shieldBottom:
		g.report(PlayerLost)
		g.enter(Overrun)
	case struck:
		g.report(PlayerLost)
		g.enter(Struck)
	}
}

// pause waits for the phase to end, and then does what follows it.
func (g *Game) pause(c Controls) {
	if g.phase == Ready || g.phase == Cleared {
		g.steer(c.Move)
	}
	g.wait--
	if g.wait > 0 {
		return
	}
	switch {
	case g.phase == Ready:
		g.phase = Fighting
	case g.phase == Cleared:
		g.nextWave()
	case g.phase == Struck && g.reserve > 0:
		g.reserve--
		g.player = playerStart()
		g.enter(Ready)
	default:
		g.end()
	}
}

// end follows a real game with attract mode, and attract mode with more of the same.
func (g *Game) end() {
	if g.mode == Playing {
		g.report(GameOver)
	}
	g.layout = setUp(Attract, g.score)
}

// award adds points to the score and returns them, unless the robot won them.
func (g *Game) award(points int) int {
	if g.mode == Attract {
		return 0
	}
	g.score += points
	g.highScore = max(g.highScore, g.score)
	return points
}
