package dom

import (
	"context"
	"time"
)

// Yielder returns a function for long work to call often. It lets the browser have its
// one thread back twice a frame, and reports whether to go on. No event's handler may call it.
func Yielder(ctx context.Context) func() bool {
	const halfAFrame = 8 * time.Millisecond
	yielded := time.Now()
	return func() bool {
		if time.Since(yielded) > halfAFrame && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
			yielded = time.Now()
		}
		return ctx.Err() == nil
	}
}
