// Package stage shows a game in motion: it plays events as short animations and
// sounds, and follows the player with a camera.
//
// The game never waits for the stage. Commands take effect at once; the stage
// trails behind, and hurries when more arrives.
package stage

import (
	"image"
	"time"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
)

// Stage is the moving picture of one game.
type Stage struct {
	// Still does away with motion: everything is at once where it will end up.
	Still bool

	game          *world.Game
	painter       *picture.Painter
	play          func(sound.Effect)
	scene         picture.Scene
	figure        picture.Figure
	camera        camera
	cues          []cue
	stale         int // how many of the cues are from before the latest input
	strides       float64
	flights       []flight
	roamers       map[house.CreatureID]*roamer
	strolls       map[house.ItemID]*stroll
	ripples       []ripple
	sparks        []spark
	lived, rested time.Duration // since the stage was made, and since anything moved
	veil          float64       // the dark between one floor and the next, from 0 to 1

	canvas  *image.RGBA
	version int
	dirty   bool
}

// New returns a stage with the game as it stands. It calls play for each sound.
func New(g *world.Game, play func(sound.Effect)) *Stage {
	s := &Stage{game: g, painter: picture.NewPainter(g.Plan), play: play, roamers: map[house.CreatureID]*roamer{}, strolls: map[house.ItemID]*stroll{}}
	s.scene = picture.Scene{Game: g, Player: &s.figure, Lit: g.Player().Room, Fading: g.Player().Room, Fade: 1}
	s.settle()
	s.camera.jump = true
	return s
}

// settle drops whatever the picture still had to catch up on.
func (s *Stage) settle() {
	player := s.game.Player()
	s.figure = picture.Figure{At: player.Tile.Mul(assets.Tile), Facing: player.Facing}
	s.cues, s.stale, s.veil, s.dirty = nil, 0, 0, true
	s.scene.Doors, s.scene.Lying = map[house.DoorID]picture.DoorPose{}, map[house.ItemID]image.Point{}
	s.scene.Awaited, s.scene.Unopened = map[house.ItemID]bool{}, map[house.RoomID]bool{}
	s.scene.Boards, s.scene.Slide = map[house.RoomID]*blocks.Board{}, picture.Slide{}
	s.light(player.Room)
}

// light makes a room the lit one.
func (s *Stage) light(room house.RoomID) {
	delete(s.scene.Unopened, room)
	if room != s.scene.Lit {
		s.scene.Fading, s.scene.Lit, s.scene.Fade = s.scene.Lit, room, 0
	}
	if floor := s.game.Plan.Rooms[room].Floor; floor != s.scene.Floor {
		s.scene.Floor, s.camera.jump = floor, true
	}
}

// Backlog returns how long the stage needs to catch up with the game.
func (s *Stage) Backlog() (left time.Duration) {
	for _, c := range s.cues {
		left += c.length - c.done
	}
	return left
}

// Advance moves everything on, and reports whether anything is different.
func (s *Stage) Advance(elapsed time.Duration) bool {
	const fadeTime = 280 * time.Millisecond
	if s.Still {
		elapsed = time.Hour
	}
	moving := len(s.cues) > 0 || s.scene.Fade < 1 || len(s.flights)+len(s.sparks) > 0
	s.playCues(elapsed)
	s.scene.Fade = min(s.scene.Fade+elapsed.Seconds()/fadeTime.Seconds(), 1)
	s.ageEffects(elapsed)
	moving = s.advanceNight(elapsed) || moving
	moving = s.advancePeople(elapsed) || moving
	moving = s.camera.glide(s.cameraGoal, elapsed) || moving
	s.dirty = s.advanceLife(elapsed, moving) || s.dirty || moving
	return s.dirty
}

// Hover outlines a door or an item, or nothing for the zero Target.
func (s *Stage) Hover(t world.Target) {
	if t.Kind&world.Things == 0 {
		t = world.Target{}
	}
	s.dirty = s.dirty || t != s.scene.Hover
	s.scene.Hover = t
}

// Pick returns what is at a point of the screen, with its box on the screen.
func (s *Stage) Pick(at image.Point) picture.Pick {
	if !at.In(s.camera.view) {
		return picture.Pick{Room: house.NoRoom}
	}
	pick := s.painter.Pick(&s.scene, s.camera.toPlan(at))
	pick.Box = s.camera.boxOnScreen(pick.Box)
	return pick
}

// Locate returns where on the screen a door or an item of the player's room is.
func (s *Stage) Locate(t world.Target) (image.Rectangle, bool) {
	box, found := s.painter.Locate(&s.scene, t)
	return s.camera.boxOnScreen(box), found
}

// PlayerBox returns where on the screen the player is.
func (s *Stage) PlayerBox() image.Rectangle {
	return s.camera.boxOnScreen(s.figure.Box())
}

// Painter returns the painter, whose memory of the house other views can share.
func (s *Stage) Painter() *picture.Painter { return s.painter }
