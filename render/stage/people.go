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
	"latchkey/world/plan"
)

// stroll is a person walking to where an effect has put them. It goes on beside the player's cues.
type stroll struct {
	way     []waypoint
	covered float64 // in tiles
	begun   bool
}

type waypoint struct {
	room house.RoomID
	tile image.Point
}

func (s *Stage) place(e world.Placed) {
	if !s.game.IsPerson(world.Item(e.Item)) {
		s.showAppearance(e)
		return
	}
	way := s.wayOf(e)
	if len(way) == 0 {
		return
	}
	walk := &stroll{way: way}
	if earlier := s.strolls[e.Item]; earlier != nil {
		earlier.way = append(earlier.way, way...)
		return
	}
	s.strolls[e.Item] = walk
	s.queue(0, func() { walk.begun = true }, nil)
}

func (s *Stage) showAppearance(e world.Placed) {
	switch {
	case e.IsSeen && e.To.Where == world.Held:
		s.sound(sound.Take)
	case e.IsSeen && e.To.Where == world.OnFloor:
		s.reveal(world.Revealed{Target: world.Item(e.Item), InReach: true})
	}
}

// wayOf returns as much of a person's walk as can be seen: to a door, through it, and on from it.
func (s *Stage) wayOf(e world.Placed) (way []waypoint) {
	if !e.WasSeen && !e.IsSeen || e.To.Where != world.OnFloor {
		return nil
	}
	from, to, p := e.From.Room, e.To.Room, s.game.Plan
	add := func(room house.RoomID, tiles []image.Point) {
		for _, tile := range tiles {
			way = append(way, waypoint{room, tile})
		}
	}
	exit, adjoins := s.exitBetween(from, to)
	crosses := adjoins && p.Crossing(exit) != nil
	if from != house.NoRoom && (e.WasSeen || crosses) {
		end := e.Came
		if from != to {
			end = s.doorway(from, to, e.Left)
		}
		add(from, p.Furnishing(from).Path(e.Left, end))
	}
	if crosses {
		add(to, p.Crossing(exit))
	}
	if from != to && (e.IsSeen || crosses) {
		add(to, p.Furnishing(to).Path(s.doorway(to, from, e.Came), e.Came))
	}
	return slices.Compact(way)
}

func (s *Stage) exitBetween(from, to house.RoomID) (house.Exit, bool) {
	if from == house.NoRoom || from == to {
		return house.Exit{}, false
	}
	for _, exit := range s.game.ExitsOf(from) {
		if s.game.House.End(exit.Back()).Room == to {
			return exit, true
		}
	}
	return house.Exit{}, false
}

// doorway returns the tile by which someone leaves a room for another, or with no door at all, one given.
func (s *Stage) doorway(room, other house.RoomID, otherwise image.Point) image.Point {
	exit, found := s.exitBetween(room, other)
	if exits := s.game.ExitsOf(room); !found && len(exits) > 0 {
		exit, found = exits[0], true
	}
	if !found {
		return otherwise
	}
	tile, _ := s.game.Plan.Threshold(exit)
	return tile
}

// advancePeople moves them on, and reports whether there were any.
func (s *Stage) advancePeople(elapsed time.Duration) bool {
	const longestWalk = 12 // steps; a longer way is walked faster
	active := len(s.strolls) > 0
	s.scene.People = map[house.ItemID]picture.Walker{}
	for person, walk := range s.strolls {
		if walk.begun || len(s.cues) == 0 {
			walk.covered += elapsed.Seconds() / StepTime.Seconds() * max(1, float64(len(walk.way))/longestWalk)
		}
		at := int(walk.covered)
		if at >= len(walk.way)-1 {
			delete(s.strolls, person)
			continue
		}
		here, next := walk.way[at], walk.way[at+1]
		if plan.Distance(here.tile, next.tile) > 1 { // by stairs, or from a room further off
			here = next
		}
		pixel := vectorOf(here.tile.Mul(assets.Tile)).toward(vectorOf(next.tile.Mul(assets.Tile)), walk.covered-float64(at)).point()
		figure := picture.Figure{At: pixel, Facing: plan.South, Stride: int(walk.covered*1.5) % 4}
		if here != next {
			figure.Facing = plan.HeadingOf(next.tile.Sub(here.tile))
		}
		s.scene.People[person] = picture.Walker{Room: here.room, Figure: figure}
	}
	return active
}

// openSecretDoor has the wall shudder and sparkle before the door is there.
func (s *Stage) openSecretDoor(exit house.Exit) {
	door, tile := exit.Door, s.game.Plan.Opening(exit).Tile
	s.scene.Doors[door] = picture.DoorPose{Hidden: true}
	for _, effect := range [...]sound.Effect{sound.Rattle, sound.Unlock} {
		s.queue(300*time.Millisecond, func() {
			s.play(effect)
			s.sparks = append(s.sparks, spark{tile: tile})
		}, nil)
	}
	s.queue(500*time.Millisecond, func() { s.play(sound.Reveal) }, func(part float64) {
		state := s.game.DoorState(door)
		shake := int(math.Round(2 * (1 - part) * math.Sin(part*9*math.Pi)))
		s.scene.Doors[door] = picture.DoorPose{State: max(state, house.Closed), Ajar: state == house.Open && part > 0.6, Shake: shake}
	})
}
