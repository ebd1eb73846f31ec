package invaders

import (
	"image"
	"slices"
)

const (
	playerWidth, playerHeight = 11, 13
	playerSpeed               = 90 // pixels a second

	shotWidth, shotHeight = 1, 5
	shotStep              = 4 // pixels a tick: less than its height, so that it skips nothing
)

func playerStart() image.Rectangle {
	return box(image.Pt((Width-playerWidth)/2, Ground-playerHeight), playerWidth, playerHeight)
}

// Toward returns the way that the player must move to stand at x.
func (g *Game) Toward(x int) Direction {
	const nearEnough = 1 // or a step of two pixels would swing to and fro
	switch gap := x - middle(g.player).X; {
	case gap > nearEnough:
		return Right
	case gap < -nearEnough:
		return Left
	default:
		return Still
	}
}

func (g *Game) steer(way Direction) {
	g.player = moved(g.player, int(way)*g.travel(playerSpeed))
}

// moved slides the player along the ground, as far as the bumpers allow.
func moved(player image.Rectangle, by int) image.Rectangle {
	by = min(max(by, bumper-player.Min.X), Width-bumper-player.Max.X)
	return player.Add(image.Pt(by, 0))
}

// fire shoots, unless the last shot is still in the air.
func (g *Game) fire() {
	if g.shot.Empty() {
		g.shot = box(image.Pt(middle(g.player).X, g.player.Min.Y), shotWidth, shotHeight)
		g.report(Fired)
	}
}

func (g *Game) flyShot() {
	if g.shot.Empty() {
		return
	}
	g.shot = g.shot.Sub(image.Pt(0, shotStep))
	if g.wearShield(g.shot, upward) || g.shootInvader() || g.shootBomb() || g.shootSaucer() || g.shot.Min.Y <= Ceiling {
		g.shot = image.Rectangle{}
	}
}

func (g *Game) shootInvader() bool {
	i := slices.IndexFunc(g.fleet.invaders, func(invader Invader) bool { return invader.Box.Overlaps(g.shot) })
	if i < 0 {
		return false
	}
	invader := g.fleet.invaders[i]
	g.fleet.remove(i)
	g.award(invader.Kind.Points())
	g.burst(Burst{Of: AnInvader, Kind: invader.Kind, At: middle(invader.Box)})
	g.report(InvaderHit)
	return true
}

func (g *Game) shootBomb() bool {
	i := slices.IndexFunc(g.bombs, g.shot.Overlaps)
	if i < 0 {
		return false
	}
	g.burst(Burst{Of: AMissile, At: middle(g.bombs[i])})
	g.bombs = slices.Delete(g.bombs, i, i+1)
	return true
}
