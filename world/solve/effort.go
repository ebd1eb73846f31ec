package solve

import (
	"context"
	"runtime"
	"time"
)

// DefaultBudget is the work that a search may do: a few seconds' worth.
const DefaultBudget = 30_000_000

// What things cost in work. A unit is about a sixth of a microsecond.
const (
	workPerCommand = 12
	bytesPerWork   = 150 // of a game that is copied
)

// maxMemory is the bytes that one search may hold. With the garbage beside them, that is under a gigabyte.
const maxMemory = 300 << 20

// effort is a budget. It counts work and not time, so that a verdict is the same on every machine.
type effort struct {
	left   int
	parent *effort // of which this is a share, or nil
	pacer  *pacer
}

// pacer pauses the work now and then, to report progress and to notice that it is cancelled.
type pacer struct {
	ctx       context.Context
	report    func()
	since     int // work done since the last pause
	yielded   time.Time
	cancelled bool
}

func newEffort(ctx context.Context, budget int, report func()) *effort {
	return &effort{left: budget, pacer: &pacer{ctx: ctx, report: report, cancelled: ctx.Err() != nil}}
}

// share returns a part of what is left, of at most some size.
func (e *effort) share(most int) *effort { return &effort{min(most, e.left), e, e.pacer} }

// fresh returns a budget of its own, which is cancelled with this one.
func (e *effort) fresh(budget int) *effort { return &effort{left: budget, pacer: e.pacer} }

func (e *effort) isSpent() bool { return e.left <= 0 || e.pacer.cancelled }

func (e *effort) spend(work int) {
	for part := e; part != nil; part = part.parent {
		part.left -= work
	}
	e.pacer.count(work)
}

func (p *pacer) count(work int) {
	const workPerPause = 10_000
	p.since += work
	if p.since >= workPerPause {
		p.pause()
	}
}

func (p *pacer) pause() {
	const halfAFrame = 8 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(p.yielded) > halfAFrame {
		time.Sleep(time.Millisecond) // a browser has one thread, and the page must draw
		p.yielded = time.Now()
	}
	p.since = 0
	p.cancelled = p.ctx.Err() != nil
	p.report()
}
