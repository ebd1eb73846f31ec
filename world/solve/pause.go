package solve

import (
	"context"
	"runtime"
	"time"
)

// newPauser returns a function to call often during long work. It reports
// whether to stop. In a browser, which has one thread, it also lets the page draw.
func newPauser(ctx context.Context) func() bool {
	const callsPerPause = 1024
	calls := 0
	return func() bool {
		calls++
		if calls%callsPerPause != 0 {
			return false
		}
		if runtime.GOOS == "js" {
			time.Sleep(time.Millisecond)
		}
		return ctx.Err() != nil
	}
}
