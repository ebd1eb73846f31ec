package invaders

import "image"

const (
	saucerWidth, saucerHeight = 18, 10
	saucerTop                 = Ceiling + 3
	saucerSpeed               = 45 // pixels a second
	saucerInterval            = 20 * TicksPerSecond
	humInterval               = TicksPerSecond / 3
)

// saucer crosses the top of the sky on a timer.
type saucer struct {
	box     image.Rectangle // empty while it is away
	heading Direction
	due     int // ticks until it comes
}

func newSaucer() saucer {
	return saucer{due: saucerInterval}
}

func (g *Game) flySaucer() {
	s := &g.saucer
	if s.box.Empty() {
		s.due--
		if s.due <= 0 {
			g.launchSaucer()
		}
		return
	}
	s.box = s.box.Add(image.Pt(int(s.heading)*g.travel(saucerSpeed), 0))
	if s.box.Max.X < 0 || s.box.Min.X > Width {
		*s = newSaucer()
	} else if g.clock%humInterval == 0 {
		g.report(SaucerHummed)
	}
}

func (g *Game) launchSaucer() {
	x, heading := -saucerWidth, Right
	if g.roll(2) == 0 {
		x, heading = Width, Left
	}
	g.saucer = saucer{box: box(image.Pt(x, saucerTop), saucerWidth, saucerHeight), heading: heading}
}

func (g *Game) shootSaucer() bool {
	if !g.shot.Overlaps(g.saucer.box) {
		return false
	}
	prizes := [...]int{50, 100, 100, 150, 300}
	g.burst(Burst{Of: TheSaucer, At: middle(g.saucer.box), Points: g.award(prizes[g.roll(len(prizes))])})
	g.saucer = newSaucer()
	g.report(SaucerHit)
	return true
}
