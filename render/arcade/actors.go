package arcade

import (
	"image"
	"strconv"

	"latchkey/assets"
	"latchkey/world/invaders"
)

func invaderSprite(invader invaders.Invader) string {
	name := [...]string{invaders.Moth: "arcade_moth", invaders.Bat: "arcade_bat", invaders.Ghost: "arcade_ghost"}[invader.Kind]
	if invader.WingsUp {
		return name + "_up"
	}
	return name + "_down"
}

func (s *Screen) paintPlayer(v invaders.View) {
	if v.Phase != invaders.Struck && v.Phase != invaders.Overrun {
		s.stamp("arcade_lantern", v.Player.Min)
		return
	}
	s.stamp("arcade_lantern_out", v.Player.Min)
	const sparkTicks = 48
	if centre := v.Player.Min.Add(v.Player.Max).Div(2); v.PhaseAge < sparkTicks {
		s.sparks(centre, 3+v.PhaseAge/2, assets.Gold)
		s.sparks(centre, 2+v.PhaseAge/4, assets.Ember)
	}
}

func (s *Screen) paintShield(shield *invaders.Shield) {
	roof := s.sprites.Named("arcade_roof")
	for y := range shield.Box.Dy() {
		for x := range shield.Box.Dx() {
			if at := shield.Box.Min.Add(image.Pt(x, y)); shield.Solid(at) {
				s.SetRGBA(at.X, at.Y, roof.RGBAAt(x, y))
			}
		}
	}
}

func (s *Screen) paintFlying(v invaders.View) {
	switch {
	case v.Saucer.Empty():
	case s.blink(v.Clock, 12):
		s.stamp("arcade_saucer", v.Saucer.Min)
	default:
		s.stamp("arcade_saucer_lit", v.Saucer.Min)
	}
	if !v.Shot.Empty() {
		s.stamp("arcade_spark", v.Shot.Min)
	}
	for _, bomb := range v.Bombs {
		const pixelsPerWriggle = 6
		s.stamp([...]string{"arcade_bomb_0", "arcade_bomb_1"}[bomb.Min.Y/pixelsPerWriggle%2], bomb.Min)
	}
}

func (s *Screen) paintBurst(b invaders.Burst) {
	switch b.Of {
	case invaders.AMissile:
		s.sparks(b.At, 1+b.Age/3, assets.Ember)
	case invaders.AnInvader:
		s.sparks(b.At, 4+b.Age/3, [...]assets.Colour{invaders.Moth: assets.Sand, invaders.Bat: assets.Rose, invaders.Ghost: assets.Ice}[b.Kind])
		s.sparks(b.At, 1+b.Age/5, assets.Paper)
	case invaders.TheSaucer:
		const sparkTicks, margin = 20, 12
		if b.Age < sparkTicks {
			s.sparks(b.At, 4+b.Age/2, assets.Aqua)
		}
		if b.Points > 0 {
			s.writeCentred(strconv.Itoa(b.Points), min(max(b.At.X, margin), invaders.Width-margin), b.At.Y-letterHeight/2, 1, assets.Gold)
		}
	}
}

// sparks paints a ring of twelve, above the ground.
func (s *Screen) sparks(centre image.Point, radius int, colour assets.Colour) {
	const unit, stillRadius = 8, 4
	if s.Still {
		radius = stillRadius
	}
	for _, way := range [...]image.Point{{unit, 0}, {7, 4}, {4, 7}} {
		for range 4 {
			if at := centre.Add(way.Mul(radius).Div(unit)); at.Y < invaders.Ground {
				s.dot(at, colour)
			}
			way = image.Pt(-way.Y, way.X)
		}
	}
}
