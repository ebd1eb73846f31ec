package input

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// pointer reads the mouse and the fingers.
type pointer struct {
	cursor  image.Point
	ids     []ebiten.TouchID
	mouse   tracker
	fingers tracker
	taps    doubleTap
	clock   time.Duration
}

func (p *pointer) read(f *Frame, scale float64) {
	cursor := image.Pt(ebiten.CursorPosition())
	f.Pointer, f.Moved, p.cursor = cursor, cursor != p.cursor, cursor
	before := len(f.Gestures)
	// A quick click can be over within one slow frame: it is pressed, then released at once.
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		f.Pressing, f.Contact = true, cursor
		f.Gestures = append(f.Gestures, p.mouse.track([]image.Point{cursor}, 0, scale)...)
	}
	if inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) == 0 {
		f.Gestures = append(f.Gestures, p.mouse.track(nil, 0, scale)...)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		f.Gestures = append(f.Gestures, Gesture{Kind: Hold, At: cursor})
	}
	if _, steps := ebiten.Wheel(); steps != 0 {
		f.Gestures = append(f.Gestures, Gesture{Kind: Wheel, At: cursor, Steps: min(max(steps, -1), 1)})
	}
	if f.Moved || len(f.Gestures) > before {
		f.Device = Mouse
	}
	var fingers []image.Point
	p.ids = ebiten.AppendTouchIDs(p.ids[:0])
	for _, id := range p.ids {
		fingers, f.Device = append(fingers, image.Pt(ebiten.TouchPosition(id))), Touch
	}
	if len(fingers) > 0 {
		f.Pressing, f.Contact = true, fingers[0]
	}
	f.Gestures = append(f.Gestures, p.fingers.track(fingers, f.Elapsed, scale)...)
	p.markDoubleTaps(f, scale)
}

func (p *pointer) markDoubleTaps(f *Frame, scale float64) {
	// The first click may cause a slow frame, during which the second is already waiting.
	const longestTick = 100 * time.Millisecond
	p.clock += min(f.Elapsed, longestTick)
	for i, g := range f.Gestures {
		if g.Kind == Tap {
			f.Gestures[i].Again = p.taps.follows(g.At, p.clock, f.Device, scale)
		}
	}
}

// tracker recognises gestures from where fingers, or a mouse button, are down.
type tracker struct {
	fingers     int
	start, last image.Point
	spread      float64
	held        time.Duration
	spent       bool // it has become a drag, a pinch or a long press, and is no longer a tap
	dragging    bool
	pinching    bool // it has had two fingers, so the one that is lifted last is no drag
}

// track takes the points that are down now, and the time since the last call.
func (t *tracker) track(down []image.Point, elapsed time.Duration, scale float64) []Gesture {
	const slop, longPress = 8, 500 * time.Millisecond
	was := *t
	if len(down) == 0 {
		*t = tracker{}
		if was.fingers > 0 && !was.spent {
			return []Gesture{{Kind: Tap, At: was.start, To: was.start}}
		}
		return nil
	}
	t.fingers, t.last, t.held = len(down), down[0], t.held+elapsed
	if len(down) > 1 {
		t.last, t.spread, t.spent = down[0].Add(down[1]).Div(2), length(down[0].Sub(down[1])), true
		t.pinching = true
	}
	switch {
	case was.fingers == 0:
		t.start, t.held = t.last, 0
	case was.fingers != t.fingers:
	case t.fingers > 1 && t.spread != was.spread && t.spread*was.spread > 0:
		const stepsPerDoubling = 3
		return []Gesture{{Kind: Pinch, At: t.last, Steps: stepsPerDoubling * math.Log2(t.spread/was.spread), Move: t.last.Sub(was.last)}}
	case t.pinching && t.last != was.last:
		return []Gesture{{Kind: Pinch, At: t.last, Move: t.last.Sub(was.last)}}
	case t.last != was.last && (t.dragging || length(t.last.Sub(t.start)) > slop*scale):
		t.dragging, t.spent = true, true
		return []Gesture{{Kind: Drag, At: t.start, To: t.last, Move: t.last.Sub(was.last)}}
	case !t.spent && t.held >= longPress:
		t.spent = true
		return []Gesture{{Kind: Hold, At: t.start}}
	}
	return nil
}

func length(p image.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }
