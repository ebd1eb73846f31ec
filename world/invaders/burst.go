package invaders

import (
	"image"
	"slices"
)

// Victim is what a burst is left of.
type Victim uint8

// The victims.
const (
	AMissile Victim = iota
	AnInvader
	TheSaucer
)

// Burst marks for a moment where something was destroyed. It does no harm.
type Burst struct {
	Of     Victim
	At     image.Point
	Age    int  // in ticks
	Kind   Kind // of an invader
	Points int  // that the saucer was worth, if they counted
}

func (v Victim) burstTicks() int {
	return [...]int{AMissile: 8, AnInvader: 18, TheSaucer: 70}[v]
}

func (l *layout) burst(b Burst) {
	l.bursts = append(l.bursts, b)
}

func (l *layout) fadeBursts() {
	for i := range l.bursts {
		l.bursts[i].Age++
	}
	l.bursts = slices.DeleteFunc(l.bursts, func(b Burst) bool { return b.Age >= b.Of.burstTicks() })
}
