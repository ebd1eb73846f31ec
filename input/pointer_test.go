package input

import (
	"image"
	"slices"
	"testing"
	"time"
)

func TestGesturesAreToldApart(t *testing.T) {
	type fingers = []image.Point
	a, near, far := image.Pt(100, 100), image.Pt(106, 100), image.Pt(112, 100)
	for _, c := range []struct {
		name  string
		scale float64
		ticks []fingers
		want  []Gesture
	}{
		{"a tap may wobble", 1, []fingers{{a}, {near}}, []Gesture{{Kind: Tap, At: a, To: a}}},
		{"and further on a dense screen", 2, []fingers{{a}, {far}}, []Gesture{{Kind: Tap, At: a, To: a}}},
		{"a drag is no tap", 1, []fingers{{a}, {far}}, []Gesture{{Kind: Drag, At: a, To: far, Move: far.Sub(a)}}},
		{"a long press comes once", 1, slices.Repeat([]fingers{{a}}, 9), []Gesture{{Kind: Hold, At: a}}},
		{"a pinch is no tap", 1, []fingers{{a}, {a, near}, {a, far}, {a}}, []Gesture{{Kind: Pinch, At: near, Steps: 3, Move: image.Pt(3, 0)}}},
		{"two fingers are no drag", 1, []fingers{{a, near}, {near, far}}, []Gesture{{Kind: Pinch, At: image.Pt(109, 100), Move: near.Sub(a)}}},
		{"nor is the last of them", 1, []fingers{{a, near}, {a}, {far}}, []Gesture{{Kind: Pinch, At: far, Move: far.Sub(a)}}},
	} {
		var hand tracker
		var got []Gesture
		for _, down := range append(c.ticks, nil) {
			got = append(got, hand.track(down, 200*time.Millisecond, c.scale)...)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestADoubleTapIsSoonAndNear(t *testing.T) {
	first := image.Pt(100, 100)
	for _, c := range []struct {
		after  time.Duration
		at     image.Point
		device Device
		want   bool
	}{
		{200 * time.Millisecond, image.Pt(103, 100), Mouse, true},
		{200 * time.Millisecond, image.Pt(120, 100), Mouse, false},
		{200 * time.Millisecond, image.Pt(120, 100), Touch, true},
		{600 * time.Millisecond, first, Mouse, false},
	} {
		var taps doubleTap
		if taps.follows(first, 0, c.device, 1) || taps.follows(c.at, c.after, c.device, 1) != c.want {
			t.Errorf("%+v", c)
		}
	}
}
