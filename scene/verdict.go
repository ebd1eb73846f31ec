package scene

import (
	"context"

	"latchkey/render/prose"
	"latchkey/scene/session"
	"latchkey/world/load"
)

// verdict is the solver at work on a file that has been opened. It goes on beside the game.
type verdict struct {
	house load.ID
	lines chan []prose.Line
	stop  context.CancelFunc
}

// openAndJudge is for a file of the player's own. A shipped house, a link or a published game needs no verdict.
func (a *app) openAndJudge(loaded *load.House) {
	a.open(loaded)
	if loaded.ID == a.edited || loaded.ID == session.EndlessID || a.shipped.find(loaded.ID) != nil {
		return
	}
	if a.verdict != nil {
		a.verdict.stop()
	}
	ctx, stop := context.WithCancel(context.Background())
	v := &verdict{loaded.ID, make(chan []prose.Line, 1), stop}
	a.verdict = v
	go func() { v.lines <- session.Judge(ctx, loaded) }()
}

func (a *app) followVerdict() {
	if a.verdict == nil {
		return
	}
	select {
	case lines := <-a.verdict.lines:
		for _, line := range lines {
			if a.isPlaying(a.verdict.house) {
				a.playing.Print(line)
			}
		}
		a.verdict.stop()
		a.verdict = nil
	default:
	}
}
