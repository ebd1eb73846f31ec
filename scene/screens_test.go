//go:build !js

package scene

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"latchkey/input"
	"latchkey/scene/session"
	"latchkey/world"
	"latchkey/world/plan"
)

const vault = `room Hall
room Vault
start Hall
door N-S locked Hall Vault code=42
item gong Hall STATIONARY action=strike
on strike gong: lose Everybody wakes.
goal reach Vault
ending The gold is yours.
`

func TestEveryScreenWorksByKeyboardAndByGamepad(t *testing.T) {
	for name, device := range map[string]input.Device{"keyboard": input.Keyboard, "gamepad": input.Gamepad} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, nil)
			p.using = device
			pause := map[input.Device]input.Key{input.Keyboard: input.Back, input.Gamepad: input.Pause}[device]
			p.choose("Help", "Done", "Settings", "Mute", "Larger", "Done", "example")
			if !p.settings.Mute || p.settings.TextSize != 110 {
				t.Errorf("settings are %+v", p.settings)
			}
			p.keys(input.Verbs)
			p.choose("N", "go N")
			p.keys(pause)
			p.choose("Save", "Slot 2")
			p.keys(pause)
			p.choose("Map", "room Hall")
			p.mustBeIn("Hall")
			p.keys(pause)
			p.choose("Load", "Slot 2")
			p.mustBeIn("Bedroom")
			p.keys(pause)
			p.choose("Title", "example", "Continue")
			p.mustBeIn("Bedroom")

			p.open(written(t, vault))
			p.keys(input.Verbs)
			p.choose("gong", "strike gong")
			p.mustShow("You lose")
			p.choose("Undo")
			p.walkUpTo(p.named("N"))
			p.keys(input.Use)
			p.choose("4", "1", "Erase", "2", "Enter")
			p.mustShow("You win")
			p.choose("Next house")
			p.keys(pause)
			p.choose("Quit")
			if !p.quitting {
				t.Error("Quit did not quit")
			}
		})
	}
}

// walkUpTo presses arrows until a door or an item is ahead, by the shortest way.
func (p *player) walkUpTo(t world.Target) {
	p.t.Helper()
	type trail struct {
		game *world.Game
		keys []input.Key
	}
	tried := map[[2]image.Point]bool{}
	for queue := []trail{{game: p.game().Clone()}}; len(queue) > 0; queue = queue[1:] {
		if queue[0].game.Ahead() == t {
			p.keys(queue[0].keys...)
			return
		}
		for key := input.Up; key <= input.Left; key++ {
			g, step := queue[0].game.Clone(), plan.Heading(key).Step()
			if _, atDoor := g.DoorToward(plan.Heading(key)); atDoor {
				continue
			}
			g.Do(world.Command{Verb: world.Go, Object: world.Tile(g.Player().Tile.Add(step))})
			if pose := [2]image.Point{g.Player().Tile, step}; !tried[pose] {
				tried[pose] = true
				queue = append(queue, trail{g, append(slices.Clone(queue[0].keys), key)})
			}
		}
	}
	p.t.Fatalf("the arrows cannot reach %v in the %s", t, p.room())
}

func TestTheExampleCanBePlayedByArrowsAndSpace(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	for _, name := range []string{"N", "key", "S", "E"} {
		p.walkUpTo(p.named(name))
		p.keys(input.Use)
	}
	p.mustBeIn("Storage")
}

func TestTheKeypadTakesATypedCode(t *testing.T) {
	p := newPlayer(t, written(t, vault))
	p.gesture(input.Tap, p.spot(p.named("N")))
	p.say("42")
	p.mustShow("You win")
}

func TestSettingsLast(t *testing.T) {
	p := newPlayer(t, nil)
	p.click("Settings", "Mute", "Smaller", "Reduced motion", "Full screen")
	p.choose("Music")
	p.keys(input.Left)
	got := playerIn(t, p.folder, nil).settings
	if !got.Mute || got.TextSize != 90 || !got.ReducedMotion || !got.FullScreen || got.MusicVolume != 70 {
		t.Errorf("a second run has %+v", got)
	}
}

func TestSavingOverASlotAsksFirst(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.click("Menu", "Save", "Slot 1")
	p.say("n")
	p.click("Menu", "Save", "Slot 1", "No", "Back", "Load", "Slot 1")
	p.mustBeIn("Hall")
}

func TestAHintArrivesWhilePlayGoesOn(t *testing.T) {
	p := newPlayer(t, shipped(t, "cottage"))
	p.click("Hint")
	p.waitFor(func() bool { return !p.playing.session.Thinking() })
	if strings.HasSuffix(p.transcript.String(), "> hint\n") {
		t.Error("no hint came")
	}
}

func TestADroppedFileIsOpenedOrExplained(t *testing.T) {
	p := newPlayer(t, nil)
	p.receive(fstest.MapFS{"empty.house": {}})
	p.waitFor(func() bool { return len(p.dialogs) > 0 })
	p.mustShow("empty.house")
	p.receive(fstest.MapFS{"vault.house": {Data: []byte(vault)}})
	p.waitFor(func() bool { return p.playing != nil })
	p.mustBeIn("Hall")
}

func TestAWatchedHouseReloadsAroundThePlayer(t *testing.T) {
	const first = "room Hall\nroom Den\nstart Hall\ndoor N-S open Hall Den\n"
	loaded, revisions := written(t, first), make(chan session.Revision, 1)
	p := newPlayer(t, nil)
	p.House, p.Revisions, p.edited = loaded, revisions, loaded.ID
	p.open(loaded)
	p.say("n")
	p.click("Map")
	revisions <- session.Review(t.Context(), nil, loaded.ID, loaded.File, strings.NewReader(first+"item teapot Den MOVE\nitem ghost Nowhere MOVE\n"))
	p.settle()
	p.mustBeIn("Den")
	for _, words := range []string{"Verdict", "Nowhere", "teapot"} {
		p.mustShow(words)
	}
}

func TestAnIdleAppWritesNoNewSheet(t *testing.T) {
	for name, arrive := range map[string]func(*player){
		"title": func(p *player) { p.pass(tick * time.Duration(len(p.listed()))) }, // a frame for each thumbnail
		"play":  func(p *player) { p.click("example"); p.say("n", "take key") },
		"pause": func(p *player) { p.click("example", "Menu") },
		"map":   func(p *player) { p.click("example", "Map") },
	} {
		p := newPlayer(t, nil)
		arrive(p)
		p.settle()
		before := p.view()
		for range 100 {
			p.send(input.Frame{Elapsed: 10 * time.Millisecond})
		}
		if p.view() != before {
			t.Errorf("the %s screen was written again", name)
		}
	}
}
