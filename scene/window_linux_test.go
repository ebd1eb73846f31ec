package scene

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"latchkey/input"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

// window is the real program on a display of its own. Beside it runs an app with no
// display that is given the same input, and so knows where things are.
type window struct {
	display
	t        *testing.T
	headless *player
	log      string
	game     *running
	size     image.Point
	clicked  image.Point
}

var usualSize = image.Pt(1280, 720)

// running is one life of the program.
type running struct {
	pid    int
	exited chan struct{}
	err    error // of its exit
}

func (r *running) hasExited() bool {
	select {
	case <-r.exited:
		return true
	default:
		return false
	}
}

func newWindow(t *testing.T) *window {
	t.Helper()
	need(t, "xdotool")
	return &window{display: newDisplay(t), t: t, log: filepath.Join(t.TempDir(), "transcript")}
}

// openWindow starts a house file, a shipped house or level, or the title screen for "".
// Without motion, the window and the headless app agree however slow the frames are.
func openWindow(t *testing.T, name string, still bool) *window {
	t.Helper()
	w := newWindow(t)
	prepared := func() string {
		folder := t.TempDir()
		if err := store.New(store.Folder(folder)).ChangeSettings(store.Settings{Volume: 1, EffectsVolume: 1, MusicVolume: 1}, store.Settings{ReducedMotion: still, Taught: true}); err != nil {
			t.Fatal(err)
		}
		return folder
	}
	var loaded *load.House
	var args []string
	switch {
	case strings.HasSuffix(name, ".house"):
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		loaded, args = written(t, string(text)), []string{name}
	case strings.HasPrefix(name, "levels/"):
		loaded, args = shipped(t, name), []string{"../houses/" + name + ".house"}
	case name != "":
		loaded, args = shipped(t, name), []string{name}
	}
	w.headless = playerIn(t, prepared(), loaded)
	w.launch(prepared(), args...)
	return w
}

// launch starts the program with a folder for its saves, and waits until it shows.
func (w *window) launch(folder string, args ...string) {
	t := w.t
	t.Helper()
	game := w.command(t, built(t, "latchkey/cmd/latchkey"), append([]string{"--transcript", w.log, "--seed", strconv.Itoa(gameSeed)}, args...)...)
	game.Env = append(game.Env, "LATCHKEY_DATA_DIR="+folder)
	game.Stderr = os.Stderr
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	life := &running{pid: game.Process.Pid, exited: make(chan struct{})}
	go func() {
		life.err = game.Wait()
		close(life.exited)
	}()
	t.Cleanup(func() { <-life.exited })
	w.game, w.size = life, usualSize
	// With no window manager, nothing else places the window or gives it the keys.
	w.manage("windowmove", "0", "0", "windowfocus")
	w.waitFor("the first frame", func() bool { return w.screenshot(t).RGBAAt(5, 5).B != 0 })
}

// manage gives xdotool commands for the program's window, once it has one.
func (w *window) manage(commands ...string) {
	w.t.Helper()
	search := []string{"search", "--onlyvisible", "--name", "Latchkey"}
	w.waitFor("the window", func() bool {
		return w.game.hasExited() || w.command(w.t, "xdotool", slices.Concat(search, commands)...).Run() == nil
	})
}

// waitFor gives up only after far longer than a busy machine needs.
func (w *window) waitFor(what string, condition func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s; the transcript:\n%s", what, w.transcript())
		}
	}
}

func (w *window) transcript() string {
	text, _ := os.ReadFile(w.log) // it may not be there yet
	return string(text)
}

func (w *window) xdotool(args ...string) {
	w.t.Helper()
	if out, err := w.command(w.t, "xdotool", args...).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool %q: %v\n%s", args, err, out)
	}
}

func (w *window) catchUp() {
	w.t.Helper()
	w.waitFor("the transcript to be:\n"+w.headless.transcript.String(), func() bool { return w.transcript() == w.headless.transcript.String() })
}

func (w *window) resize(size image.Point) {
	w.t.Helper()
	w.size = size
	w.manage("windowsize", strconv.Itoa(size.X), strconv.Itoa(size.Y), "windowmove", "0", "0")
}

func (w *window) point(at image.Point) {
	w.t.Helper()
	w.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

func (w *window) click(at image.Point) {
	w.t.Helper()
	if off := at.Sub(w.clicked); off.X*off.X+off.Y*off.Y < 100 {
		time.Sleep(2 * time.Second) // or it would be a double click, however slow the frames
	}
	w.clicked = at
	w.headless.gesture(input.Tap, at)
	w.point(at)
	w.xdotool("click", "1")
	w.catchUp()
}

func (w *window) say(lines ...string) {
	w.t.Helper()
	for _, line := range lines {
		w.headless.say(line)
		w.xdotool("type", line+"\r") // xdotool takes \n for the Linefeed key
		w.catchUp()
	}
}

func TestTheRealWindowPlaysByClicksAlone(t *testing.T) {
	w := openWindow(t, "", true)
	w.click(middle(w.headless.control("example").Box))
	for _, name := range []string{"N", "key", "E", "hour glass", "W", "S", "E"} {
		w.click(w.headless.spot(w.headless.named(name)))
	}
	w.headless.mustBeIn("Storage")
}

func TestTheRealWindowPlaysByTypingAlone(t *testing.T) {
	w := openWindow(t, "example", false)
	w.say(worldtest.Walkthrough(t, "example")...)
	w.headless.mustBeIn("Storage")
}

func TestTheRealWindowLosesNothingOfFastTyping(t *testing.T) {
	w, lines := openWindow(t, "example", false), worldtest.Walkthrough(t, "example")
	for i, line := range lines {
		w.xdotool("type", "--delay", "5", line+"\r")
		w.waitFor(line, func() bool { return slices.Equal(echoes(w.transcript()), lines[:i+1]) })
	}
}

func TestWithNoDisplayTheGameSaysSoAndPlaysAsText(t *testing.T) {
	game := display{}.command(t, built(t, "latchkey/cmd/latchkey"), "example")
	game.Env = append(game.Env, "LATCHKEY_DATA_DIR="+t.TempDir())
	game.Stdin = strings.NewReader("go n\n")
	out, err := game.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "no display") || !strings.Contains(string(out), "You are in the Bedroom") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestADoubleClickOnADoorOfTheRealWindowGoesThroughOnce(t *testing.T) {
	w := openWindow(t, "example", false)
	w.point(w.headless.spot(w.headless.named("N")))
	w.xdotool("click", "--repeat", "2", "--delay", "250", "1")
	w.xdotool("type", "score\r")
	w.waitFor("the score", func() bool { return strings.Contains(w.transcript(), "> score\n") })
	if got, want := echoes(w.transcript()), []string{"go N", "score"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheRealWindowsLaserWaitsWhileItIsHidden(t *testing.T) {
	w, folder := newWindow(t), t.TempDir()
	w.launch(folder, "endless")
	written := func() time.Time {
		games, _ := store.New(store.Folder(folder)).EarlierGames("endless")
		return append(games, store.Summary{})[0].Written
	}
	w.xdotool("key", "Right")
	w.waitFor("the run to be kept", func() bool { return !written().IsZero() })
	w.manage("windowunmap")
	time.Sleep(3 * idleTurn)
	before := written()
	time.Sleep(4 * idleTurn)
	if !written().Equal(before) || before.IsZero() {
		t.Errorf("the run went on:\n%s", w.transcript())
	}
}
