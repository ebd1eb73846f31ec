//go:build linux

// Package speed measures a window from inside its own process, in the same way
// for the game and for the bare program that it is compared with.
package speed

import (
	"encoding/json"
	"os"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Figures are what one run measured.
type Figures struct {
	FirstFrame time.Time
	Frames     int
	Wall, CPU  time.Duration
}

// Meter lets a window warm up, watches it for a while, and prints its Figures as JSON.
type Meter struct {
	figures Figures
	began   time.Time
	cpu     time.Duration
}

// Painted counts a frame.
func (m *Meter) Painted() { m.figures.Frames++ }

// Tick is called at the start of each update. It returns ebiten.Termination when it is done.
func (m *Meter) Tick() error {
	const warmUp, span = 1500 * time.Millisecond, 2500 * time.Millisecond
	switch f := &m.figures; {
	case f.FirstFrame.IsZero():
		if f.Frames > 0 {
			f.FirstFrame = time.Now()
		}
	case m.began.IsZero():
		if time.Since(f.FirstFrame) >= warmUp {
			m.began, m.cpu, f.Frames = time.Now(), cpuTime(), 0
		}
	case time.Since(m.began) >= span:
		f.Wall, f.CPU = time.Since(m.began), cpuTime()-m.cpu
		if err := json.NewEncoder(os.Stdout).Encode(f); err != nil {
			return err
		}
		return ebiten.Termination
	}
	return nil
}

// cpuTime counts every thread, and so the work of a software renderer.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
