// Package invaders is the game in the arcade cabinet: a lantern defends four
// roofs against a fleet of moths, bats and ghosts.
//
// It runs on fixed ticks, reads no clock and counts in whole pixels, so a seed
// and a list of controls give the same game on every platform. A machine is
// never idle: when nobody is playing, a robot is, and its play counts for nothing.
package invaders

import (
	"image"
	"math/rand/v2"
)

// TicksPerSecond is how often Tick is meant to be called.
const TicksPerSecond = 60

// The screen, in pixels.
const (
	Width  = 192
	Height = 232
	// Ceiling is where the sky ends, under the scores.
	Ceiling = 22
	// Ground is what the player stands on.
	Ground = 212
)

// bumper is how far from each side the fleet turns.
const bumper = 4

// Mode says who has the controls.
type Mode uint8

// The modes.
const (
	Attract Mode = iota // the game is over, and the robot plays
	Playing
)

// Phase is what is going on. In all but Fighting the fleet stands still.
type Phase uint8

// The phases.
const (
	Ready    Phase = iota // a fleet is about to march
	Fighting              // it marches
	Struck                // a bomb has hit the player
	Overrun               // the fleet is below the shields
	Cleared               // the fleet is gone
)

// Direction is a way along the ground.
type Direction int

// The directions.
const (
	Left  Direction = -1
	Still Direction = 0
	Right Direction = 1
)

// Controls is what is held down during a tick.
type Controls struct {
	Move Direction
	Fire bool
}

// Event is something that happened in a tick.
type Event uint8

// The events.
const (
	Marched Event = iota // the beat of the fleet's steps
	Fired
	InvaderHit
	ShieldHit
	SaucerHummed
	SaucerHit
	PlayerLost // to a bomb, or to the fleet itself
	FleetCleared
	GameOver // a real game has ended, and Score is final
)

// Game is one machine, switched on.
type Game struct {
	layout
	highScore int
	random    rand.PCG
	clock     int
	events    []Event
}

// New switches a machine on, in attract mode.
func New(seed uint64, highScore int) *Game {
	return &Game{layout: setUp(Attract, 0), highScore: highScore, random: *rand.NewPCG(seed, seed)}
}

// InsertCoin starts a real game, whatever was going on.
func (g *Game) InsertCoin() {
	g.layout = setUp(Playing, 0)
}

// GiveUp ends a real game where it stands, with its score on show.
func (g *Game) GiveUp() {
	g.layout = setUp(Attract, g.score)
}

// roll returns a number from 0 up to, but not including, n.
func (g *Game) roll(n int) int {
	return int(g.random.Uint64() % uint64(n))
}

// travel returns this tick's share of a speed in pixels a second. The shares
// are whole pixels, and add up to the speed exactly.
func (g *Game) travel(speed int) int {
	return speed*(g.clock+1)/TicksPerSecond - speed*g.clock/TicksPerSecond
}

func (g *Game) report(e Event) {
	g.events = append(g.events, e)
}

func box(at image.Point, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(at)
}

func middle(r image.Rectangle) image.Point {
	return r.Min.Add(r.Max).Div(2)
}
