package invaders

import (
	"image"
	"slices"
)

const (
	invaderWidth, invaderHeight = 12, 10
	columns, columnPitch        = 9, 16
	rowPitch                    = 14
	stride, drop                = 2, 8

	shortestBeat = 6 // ticks: the last few invaders step too fast to be heard one by one

	firstFleetTop = 38
	// Each fleet starts a drop lower than the last, down to where there is still time to beat it.
	lowestFleetTop = firstFleetTop + 6*drop
)

// Kind is a kind of invader.
type Kind uint8

// The kinds, from the front of the fleet to the back.
const (
	Moth Kind = iota
	Bat
	Ghost
)

// Points returns what an invader of the kind is worth.
func (k Kind) Points() int {
	return 10 * (int(k) + 1)
}

// Invader is one of the fleet.
type Invader struct {
	Kind    Kind
	Box     image.Rectangle
	WingsUp bool // changes with each step
	column  int
}

// fleet steps one invader a tick, so the fewer there are, the faster they go.
type fleet struct {
	invaders []Invader // in the order in which they step: the lowest row first
	next     int
	heading  Direction
	dropping bool
	nextBeat int // the first tick at which Marched may come again
}

func newFleet(wave int) fleet {
	const left = (Width - (columns-1)*columnPitch - invaderWidth) / 2
	top := min(firstFleetTop+(wave-1)*drop, lowestFleetTop)
	f := fleet{heading: Right}
	for row, kind := range slices.Backward([]Kind{Ghost, Bat, Bat, Moth, Moth}) {
		for column := range columns {
			at := image.Pt(left+column*columnPitch, top+row*rowPitch)
			f.invaders = append(f.invaders, Invader{Kind: kind, Box: box(at, invaderWidth, invaderHeight), column: column})
		}
	}
	return f
}

// march steps the next invader, which rubs out whatever it touches of a shield.
func (g *Game) march() {
	f := &g.fleet
	if f.next >= len(f.invaders) {
		f.beginStep()
		if g.clock >= f.nextBeat {
			f.nextBeat = g.clock + shortestBeat
			g.report(Marched)
		}
	}
	step := image.Pt(int(f.heading)*stride, 0)
	if f.dropping {
		step = image.Pt(0, drop)
	}
	invader := &f.invaders[f.next]
	invader.Box = invader.Box.Add(step)
	invader.WingsUp = !invader.WingsUp
	f.next++
	for i := range g.shields {
		g.shields[i].erase(invader.Box)
	}
}

// beginStep turns the fleet, and makes this step a drop, if it has come to a bumper.
func (f *fleet) beginStep() {
	ahead := f.bounds().Add(image.Pt(int(f.heading)*stride, 0))
	f.next = 0
	f.dropping = ahead.Min.X < bumper || ahead.Max.X > Width-bumper
	if f.dropping {
		f.heading = -f.heading
	}
}

// remove takes an invader out without making another lose its turn.
func (f *fleet) remove(i int) {
	f.invaders = slices.Delete(f.invaders, i, i+1)
	if i < f.next {
		f.next--
	}
}

func (f *fleet) bounds() (all image.Rectangle) {
	for _, invader := range f.invaders {
		all = all.Union(invader.Box)
	}
	return all
}

// front returns the lowest invader of each column.
func (f *fleet) front() (front []Invader) {
	var taken [columns]bool
	for _, invader := range f.invaders {
		if !taken[invader.column] {
			taken[invader.column] = true
			front = append(front, invader)
		}
	}
	return front
}
