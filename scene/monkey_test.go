//go:build !js

package scene

import (
	"image"
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/input"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

func randomFrame(d worldtest.Dice, p *player) input.Frame {
	anywhere := func() image.Point { return image.Pt(d.IntN(p.size.X), d.IntN(p.size.Y)) }
	f := input.Frame{Elapsed: worldtest.Pick(d, 0, tick, tick, time.Second, 30*time.Second), Device: input.Device(d.IntN(4))}
	for range d.IntN(3) {
		switch at := anywhere(); d.IntN(6) {
		case 0, 1:
			f.Keys = append(f.Keys, input.Key(d.IntN(int(input.ZoomOut)+1)))
		case 2:
			f.Keys = append(f.Keys, input.Enter)
			f.Text += worldtest.Pick(d, "n", "e", "w", "u", "take all", "drop all", "undo", "restart", "save", "load", "map", "hint", "ключ", " ", "strike gong")
		case 3:
			f.Walking, f.Heading = true, plan.Heading(d.IntN(4))
		case 4:
			if p.playing != nil && len(p.playing.landmarks()) > 0 {
				at = middle(worldtest.Pick(d, p.playing.landmarks()...).Box)
			}
			f.Gestures = append(f.Gestures, input.Gesture{Kind: worldtest.Pick(d, input.Tap, input.Hold), At: at, To: at})
		default:
			f.Pointer, f.Moved = at, true
			f.Gestures = append(f.Gestures, input.Gesture{
				Kind: input.GestureKind(d.IntN(int(input.Pinch) + 1)), At: at, To: anywhere(), Move: anywhere().Sub(at), Steps: d.NormFloat64(),
			})
		}
	}
	return f
}

func TestRandomInputAndResizingNeverCrash(t *testing.T) {
	for seed := range worldtest.Seeds(16) {
		d := worldtest.NewDice(seed)
		loaded := shipped(t, worldtest.Pick(d, houses.All()...).Name)
		if seed >= 8 {
			loaded = written(t, worldtest.RandomHouse(seed, worldtest.Size{Rooms: 3, Items: 4, Rules: 12, Story: true}))
		}
		p := newPlayer(t, loaded)
		for frame := range 400 {
			if frame%40 == 0 {
				p.resize(image.Pt(200+d.IntN(1200), 120+d.IntN(800)), worldtest.Pick(d, 1, 1, 1.5, 2))
			}
			p.update(randomFrame(d, p))
			if p.quitting {
				p.quitting = false
				p.toTitle()
			}
			if len(p.view().Marks) == 0 {
				t.Fatalf("seed %d, frame %d: the screen is blank", seed, frame)
			}
		}
	}
}
