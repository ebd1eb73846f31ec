package dom

import (
	"context"
	"time"
)

// Resting returns a function for long work to call often. It lets the browser have its
// one thread back twice a frame, and reports whether to go on. No event's handler may call it.
func Resting(ctx context.Context) func() bool {
	const halfAFrame = 8 * time.Millisecond
	rested := time.Now()
	return func() bool {
		if time.Since(rested) > halfAFrame && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
			rested = time.Now()
		}
		return ctx.Err() == nil
	}
}
