package invaders

import (
	"image"
	"slices"
)

const (
	bombWidth, bombHeight = 3, 6
	mostBombs             = 4
	hardestWave           = 10
)

// difficulty is how much harder than the first wave this one bombs.
func (l *layout) difficulty() int {
	return min(l.wave, hardestWave) - 1
}

// bombSpeed is in pixels a second.
func (l *layout) bombSpeed() int {
	return 66 + 8*l.difficulty()
}

func (g *Game) dropBomb() {
	g.reload--
	if g.reload > 0 || len(g.bombs) >= mostBombs {
		return
	}
	g.reload = 48 - 4*g.difficulty() + g.roll(30)
	bomber := g.pickBomber().Box
	g.bombs = append(g.bombs, box(image.Pt(middle(bomber).X-bombWidth/2, bomber.Max.Y-bombHeight/2), bombWidth, bombHeight))
}

// pickBomber aims one bomb in three, so that standing still is never safe.
func (g *Game) pickBomber() Invader {
	front := g.fleet.front()
	if g.roll(3) > 0 {
		return front[g.roll(len(front))]
	}
	return slices.MinFunc(front, func(a, b Invader) int { return apart(a.Box, g.player) - apart(b.Box, g.player) })
}

// flyBombs lets the bombs fall, and reports whether one struck the player.
func (g *Game) flyBombs() (struck bool) {
	var falling []image.Rectangle
	for _, bomb := range g.bombs {
		bomb = bomb.Add(image.Pt(0, g.travel(g.bombSpeed())))
		switch {
		case g.wearShield(bomb, downward):
		case bomb.Overlaps(g.player.Inset(1)): // a graze is forgiven
			struck = true
		case bomb.Max.Y >= Ground:
			g.burst(Burst{Of: AMissile, At: image.Pt(middle(bomb).X, Ground-2)})
		default:
			falling = append(falling, bomb)
		}
	}
	g.bombs = falling
	return struck
}

// apart returns how far one thing is to the side of another.
func apart(a, b image.Rectangle) int {
	gap := middle(a).X - middle(b).X
	return max(gap, -gap)
}
