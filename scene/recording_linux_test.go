package scene

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"
	"time"

	"latchkey/input"
	"latchkey/world/worldtest"
)

// filmSize is about the width of a README, so that its text is shown at its own size.
var filmSize = image.Pt(960, 540)

// recorder plays in the real window at a pace that can be watched, and films it.
type recorder struct {
	*window
	clip    clip
	pointer image.Point // the zero Point until the mouse is used
}

// newRecorder opens a house, and plays some lines before the film begins.
func newRecorder(t *testing.T, name string, lines ...string) *recorder {
	t.Helper()
	r := &recorder{window: openWindow(t, name, false)}
	r.resize(filmSize)
	r.headless.resize(filmSize, 1)
	r.headless.settle()
	r.point(filmSize) // off the window
	r.say(lines...)
	time.Sleep(2 * time.Second) // for the hero and the camera to catch up
	return r
}

// film takes frames for some seconds, and always one.
func (r *recorder) film(seconds float64) {
	const period = 80 * time.Millisecond
	for began := time.Now(); ; {
		if len(r.clip) > 0 {
			time.Sleep(period - time.Since(r.clip[len(r.clip)-1].at))
		}
		f := frame{image.NewRGBA(image.Rectangle{Max: filmSize}), time.Now()}
		draw.Draw(f, f.Rect, r.screenshot(r.t), image.Point{}, draw.Src)
		if r.pointer != (image.Point{}) {
			drawPointer(f.RGBA, r.pointer)
		}
		r.clip = append(r.clip, f)
		if time.Since(began).Seconds() >= seconds {
			return
		}
	}
}

// drawPointer stands in for the X server, whose screen has no pointer in it.
func drawPointer(on *image.RGBA, at image.Point) {
	const arrow, scale = `#
##
#.#
#..#
#...#
#....#
#.....#
#......#
#...#####
#..#
#.#
##`, 2
	inks := map[rune]color.Color{'#': color.Black, '.': color.White}
	for y, row := range strings.Split(arrow, "\n") {
		for x, ink := range row {
			dot := image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale)
			draw.Draw(on, dot.Add(at), image.NewUniform(inks[ink]), image.Point{}, draw.Src)
		}
	}
}

// clickOn glides to a door or an item, stays long enough for its hint to be read, and clicks.
func (r *recorder) clickOn(name string) {
	const steps = 5
	from, to := r.pointer, r.headless.spot(r.headless.named(name))
	if from == (image.Point{}) {
		from = filmSize.Div(2)
	}
	for left := steps - 1; left >= 0; left-- {
		r.pointer = to.Add(from.Sub(to).Mul(left * left).Div(steps * steps))
		r.point(r.pointer)
		r.film(0)
	}
	r.headless.gesture(input.Tap, to)
	r.film(0.4)
	r.xdotool("click", "1")
}

func (r *recorder) typeOut(line string) {
	r.headless.say(line)
	for _, letter := range line + "\r" {
		r.xdotool("type", "--delay", "0", string(letter))
		r.film(0)
	}
}

func (r *recorder) zoom(key input.Key) {
	r.headless.keys(key)
	r.headless.settle()
	r.xdotool("key", "--delay", "200", map[input.Key]string{input.ZoomIn: "ctrl+equal", input.ZoomOut: "ctrl+minus"}[key])
}

// walk presses the arrow for each step or push of a block room's walkthrough.
func (r *recorder) walk(lines []string) {
	for _, line := range lines {
		r.xdotool("key", map[byte]string{'N': "Up", 'E': "Right", 'S': "Down", 'W': "Left"}[line[len(line)-1]])
		r.film(0.11)
	}
}

func filmCottage(t *testing.T) clip {
	r := newRecorder(t, "cottage")
	r.zoom(input.ZoomIn)
	time.Sleep(time.Second) // so that the film does not open on the jump
	r.film(0.5)
	r.clickOn("egg")
	r.film(0.9)
	r.clickOn("E")
	r.film(1.3)
	r.clickOn("N")
	r.film(1.4)
	r.zoom(input.ZoomOut)
	r.typeOut("take note")
	r.film(1.2)
	r.catchUp()
	return r.clip
}

func filmBlocks(t *testing.T) clip {
	const level, steps = "levels/05", 20
	r := newRecorder(t, level)
	r.film(0.3)
	r.walk(worldtest.Walkthrough(t, level)[:steps])
	r.film(0.7)
	return r.clip
}

func filmTheDark(t *testing.T) clip {
	r := newRecorder(t, "night", "class thief", "go N", "go W", "take lantern", "go E", "open N", "sneak", "go N", "open W")
	r.typeOut("light lantern")
	r.film(0.6)
	r.clickOn("W")
	r.film(1.6)
	r.catchUp()
	return r.clip
}

// recordPlay films each part in a subtest, so that its window has closed before the next opens.
func recordPlay(t *testing.T) {
	var clips []clip
	for _, film := range [...]func(*testing.T) clip{filmCottage, filmBlocks, filmTheDark} {
		if !t.Run("clip", func(t *testing.T) { clips = append(clips, film(t)) }) {
			return
		}
	}
	writeGIF(t, "../docs/images/play.gif", clips)
}
