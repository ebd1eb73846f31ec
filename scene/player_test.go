//go:build !js

package scene

import (
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
)

const tick = 50 * time.Millisecond

// gameSeed fixes what is left to chance, so that a window and a headless app agree.
const gameSeed = 1

// player works an app with no display, through frames alone.
type player struct {
	*app
	t          testing.TB
	folder     string
	transcript *strings.Builder
	using      input.Device
}

// newPlayer opens a house, or the title screen for nil, with nothing saved.
func newPlayer(t testing.TB, loaded *load.House) *player {
	t.Helper()
	return playerIn(t, t.TempDir(), loaded)
}

func playerIn(t testing.TB, folder string, loaded *load.House) *player {
	t.Helper()
	p := &player{t: t, folder: folder, transcript: &strings.Builder{}}
	p.app = newApp(Config{House: loaded, Seed: gameSeed, Store: store.New(store.Folder(folder)), Transcript: p.transcript}, nil)
	p.settle()
	return p
}

func shipped(t testing.TB, name string) *load.House {
	t.Helper()
	loaded, err := session.Shipped(houses.House{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func written(t testing.TB, text string) *load.House {
	t.Helper()
	loaded, err := load.Read("written", "written.house", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func (p *player) game() *world.Game { return p.playing.game() }

func (p *player) room() string { return p.game().House.Rooms[p.game().Player().Room].Name.Shown() }

func (p *player) send(f input.Frame) {
	f.Device = p.using
	p.update(f)
	p.view()
}

// settle lets every animation end.
func (p *player) settle() {
	for range 3 {
		p.send(input.Frame{Elapsed: 2 * time.Second})
	}
}

// pass lets some time go by in ordinary ticks.
func (p *player) pass(d time.Duration) {
	for range d / tick {
		p.send(input.Frame{Elapsed: tick})
	}
}

// waitFor lets time pass until something is so, however long other goroutines take.
func (p *player) waitFor(condition func() bool) {
	for !condition() {
		p.send(input.Frame{Elapsed: time.Second})
		runtime.Gosched()
	}
}

func (p *player) keys(keys ...input.Key) {
	if p.using != input.Gamepad {
		p.using = input.Keyboard
	}
	for _, key := range keys {
		f := input.Frame{Elapsed: tick, Keys: []input.Key{key}}
		if key == input.Use && p.using == input.Keyboard {
			f.Text = " "
		}
		p.send(f)
	}
}

func (p *player) say(lines ...string) {
	for _, line := range lines {
		p.using = input.Keyboard
		p.send(input.Frame{Elapsed: tick, Text: line})
		p.keys(input.Enter)
	}
	p.settle()
}

func (p *player) gesture(kind input.GestureKind, at image.Point) {
	if p.using == input.Touch {
		p.touch(input.Gesture{Kind: kind, At: at, To: at})
		return
	}
	p.using = input.Mouse
	p.send(input.Frame{Elapsed: tick, Pointer: at, Moved: true, Gestures: []input.Gesture{{Kind: kind, At: at, To: at}}})
	p.settle()
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

func (p *player) control(id string) ui.Control {
	p.t.Helper()
	c, found := p.view().Named(id)
	if !found {
		p.t.Fatalf("no control %q on a screen that says %q", id, p.words())
	}
	return c
}

// click presses controls with the mouse, after scrolling to each if need be.
func (p *player) click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		for range 50 {
			if c := p.control(id); !middle(c.Box).In(c.Clip) {
				p.send(input.Frame{Gestures: []input.Gesture{{Kind: input.Wheel, At: image.Pt(middle(c.Box).X, middle(c.Clip).Y), Steps: -1}}})
			}
		}
		p.gesture(input.Tap, middle(p.control(id).Box))
	}
}

// choose presses controls with the arrows and the Use button alone.
func (p *player) choose(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.control(id)
		for try := 0; p.focus != id; try++ {
			if try > 500 {
				p.t.Fatalf("the arrows do not reach %q", id)
			}
			from, to := p.control(p.focus).Box, p.control(id).Box
			switch {
			case to.Min.Y > from.Min.Y:
				p.keys(input.Down)
			case to.Min.Y < from.Min.Y:
				p.keys(input.Up)
			case to.Min.X > from.Min.X:
				p.keys(input.Right)
			default:
				p.keys(input.Left)
			}
		}
		p.keys(input.Use)
		p.settle()
	}
}

func (p *player) words() string {
	var words []string
	for _, mark := range p.view().Marks {
		if mark.Text != "" {
			words = append(words, mark.Text)
		}
	}
	return strings.Join(words, " ")
}

func (p *player) mustShow(words string) {
	p.t.Helper()
	if !strings.Contains(p.words(), words) {
		p.t.Fatalf("the screen lacks %q: %s", words, p.words())
	}
}

func (p *player) mustBeIn(room string) {
	p.t.Helper()
	if p.room() != room {
		p.t.Fatalf("in the %s, want the %s:\n%s", p.room(), room, p.transcript)
	}
}

// echoes returns the commands that a transcript shows.
func echoes(transcript string) (commands []string) {
	for line := range strings.Lines(transcript) {
		if command, echoed := strings.CutPrefix(line, "> "); echoed {
			commands = append(commands, strings.TrimSpace(command))
		}
	}
	return slices.Clip(commands)
}
