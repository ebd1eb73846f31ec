package stage

import (
	"image"
	"math"
	"slices"
	"time"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
)

// roamer is a creature gliding to the tile that it has moved to.
type roamer struct {
	at      vector
	to      world.Actor
	covered float64 // pixels, for its stride
}

type ripple struct {
	world.Sounded
	age time.Duration
}

const rippleTime = 550 * time.Millisecond

// showNight animates the events of sound and creatures. They go on beside the player's cues.
func (s *Stage) showNight(event world.NightEvent) {
	switch e := event.(type) {
	case world.CreatureMoved:
		if s.roamers[e.Creature] == nil {
			s.roamers[e.Creature] = &roamer{at: vectorOf(e.From.Tile.Mul(assets.Tile)), to: e.From}
		}
		r := s.roamers[e.Creature]
		s.queue(0, func() {
			r.to = e.To
			if s.game.Plan.Rooms[e.From.Room].Floor != s.game.Plan.Rooms[e.To.Room].Floor {
				r.at = vectorOf(e.To.Tile.Mul(assets.Tile))
			}
		}, nil)
	case world.Sounded:
		s.queue(0, func() { s.ripples = append(s.ripples, ripple{Sounded: e}) }, nil)
	case world.Struck:
		effect := sound.Hit
		if e.At.Kind == world.Nothing {
			effect = sound.Hurt
		}
		s.queue(160*time.Millisecond, func() {
			s.sparks = append(s.sparks, spark{tile: e.Where.Tile, frames: "hit_", age: sparkTime / 3})
			s.play(effect)
		}, func(part float64) { s.figure.Reaching = e.By.Kind == world.Nothing && part < 1 })
	case world.Attacked:
		if e.Verb == house.Shoot || e.Verb == world.Quickshot {
			s.sound(sound.Shoot)
		}
	case world.CreatureChanged:
		if effect := map[world.CreatureChange]sound.Effect{world.Woke: sound.Wake, world.Noticed: sound.Alert, world.Fell: sound.Down}[e.What]; effect != "" && (e.Here || e.Seen) {
			s.sound(effect)
		}
	case world.Bypassed, world.Listened, world.SneakToggled, world.ClassPicked, world.PowerBegan, world.Healed, world.StatusShown: // only told

	case world.Thrown:
		s.reach(world.Item(e.Item), sound.Throw)
	}
}

// advanceNight moves creatures and rings on, and reports whether there were any.
func (s *Stage) advanceNight(elapsed time.Duration) bool {
	active := len(s.roamers)+len(s.ripples) > 0
	s.scene.Creatures, s.scene.Rings = map[house.CreatureID]picture.Figure{}, s.scene.Rings[:0]
	for id, r := range s.roamers {
		if len(s.cues) == 0 {
			r.to = s.game.Night().Creature(id).Actor
		}
		goal := vectorOf(r.to.Tile.Mul(assets.Tile))
		left := math.Hypot(goal.x-r.at.x, goal.y-r.at.y)
		// One that has fallen behind makes up for it.
		move := min(max(assets.Tile, left)*elapsed.Seconds()/StepTime.Seconds(), left)
		if left == move && len(s.cues) == 0 {
			delete(s.roamers, id)
			continue
		} else if left > 0 {
			r.at, r.covered = r.at.toward(goal, move/left), r.covered+move
		}
		s.scene.Creatures[id] = picture.Figure{At: r.at.point(), Facing: r.to.Facing, Stride: int(r.covered) / (assets.Tile / 2)}
	}
	for i := range s.ripples {
		s.ripples[i].age += elapsed
	}
	s.ripples = slices.DeleteFunc(s.ripples, func(r ripple) bool { return r.age >= rippleTime || !s.game.Seen(r.Room) })
	for _, r := range s.ripples {
		// A ring stops where its noise would no longer wake the lightest sleeper.
		part := r.age.Seconds() / rippleTime.Seconds()
		reach := assets.Tile * math.Sqrt(float64(r.Loudness)/float64(2*physics.Unit))
		if s.game.Plan.Rooms[r.Room].Floor == s.scene.Floor {
			centre := r.Tile.Mul(assets.Tile).Add(image.Pt(assets.Tile/2, assets.Tile/2))
			s.scene.Rings = append(s.scene.Rings, picture.Ring{Room: r.Room, Centre: centre, Radius: int(reach * math.Sqrt(part)), Opacity: int(130 * (1 - part))})
		}
	}
	return active
}
