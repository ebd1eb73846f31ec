package invaders

import (
	"image"
	"slices"
)

// robot plays in attract mode. It has only a player's controls, and like a
// player it is slow to notice things, so that in the end it is beaten.
type robot struct {
	goal      int // where it means to stand
	column    int // of the fleet, that it is after
	attention int // ticks until it next looks up
}

func (r *robot) play(g *Game) Controls {
	const quickest, spread = 8, 16
	r.attention--
	if r.attention <= 0 {
		r.attention = quickest + g.roll(spread)
		r.goal = r.choose(g)
	}
	const closeEnough = 4
	gap := r.goal - middle(g.player).X
	return Controls{Move: g.Toward(r.goal), Fire: max(gap, -gap) <= closeEnough && !g.underShield()}
}

// choose returns where to stand: out of a bomb's way, or else under an invader.
func (r *robot) choose(g *Game) int {
	const sight, berth = 56, 5
	danger := image.Rect(g.player.Min.X-berth, g.player.Min.Y-sight, g.player.Max.X+berth, Ground)
	if i := slices.IndexFunc(g.bombs, danger.Overlaps); i >= 0 {
		return dodge(g.player, g.bombs[i])
	}
	front := g.fleet.front()
	if len(front) == 0 {
		return Width / 2
	}
	const fickleness = 16 // it roams to another column at one look in so many
	i := slices.IndexFunc(front, func(invader Invader) bool { return invader.column == r.column })
	if i < 0 || g.roll(fickleness) == 0 {
		i = g.roll(len(front))
		r.column = front[i].column
	}
	return g.lead(front[i])
}

// dodge steps away from a bomb, or past it when there is a bumper in the way.
func dodge(player, bomb image.Rectangle) int {
	const clearance = playerWidth + bombWidth
	x := middle(bomb).X
	if x > Width-bumper-clearance || x > middle(player).X && x > bumper+clearance {
		return x - clearance
	}
	return x + clearance
}

// lead returns where an invader will be when a shot gets to it.
func (g *Game) lead(invader Invader) int {
	ticks := (g.player.Min.Y - invader.Box.Max.Y) / shotStep
	x := middle(invader.Box).X + int(g.fleet.heading)*stride*ticks/len(g.fleet.invaders)
	return min(max(x, bumper+playerWidth), Width-bumper-playerWidth)
}

// underShield reports whether a shot would hit a shield, while there is time to spare it.
func (g *Game) underShield() bool {
	x := middle(g.player).X
	line := image.Rect(x, Ceiling, x+shotWidth, Ground)
	return g.fleet.bounds().Max.Y < shieldBottom-3*shieldHeight && slices.ContainsFunc(g.shields[:], func(s Shield) bool {
		_, hit := s.impact(line, upward)
		return hit
	})
}
