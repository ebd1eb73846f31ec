// Package scene is the game's flow in a window: title, play, game over and the
// menus over them. It wires input to sessions and sessions to the stage, and
// holds no rules and no pixel work.
//
// An app takes input.Frames and gives ui.Sheets, so it runs in tests without a
// display. Run is the only part that needs one.
package scene

import (
	"cmp"
	"image"
	"io"
	"math/rand/v2"

	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/speaker"
	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
)

// Config is what the window starts with.
type Config struct {
	Home       *store.Home     // nil for the title screen
	Seed       uint64          // 0 for a new one each game
	Series     *session.Series // the levels that Home is one of, if any
	Store      *store.Store
	Transcript io.Writer
	// Revisions, if not nil, brings new versions of Home as its author saves them.
	Revisions <-chan session.Revision
}

// screen is a scene: what fills the window, under any dialog.
type screen interface {
	// update gets the input that no control or dialog took, and reports whether anything looks different.
	update(input.Frame) bool
	compose(*ui.Sheet)
}

type app struct {
	Config
	host     host
	settings store.Settings
	speaker  *speaker.Speaker
	shelf    *shelf
	screen   screen
	dialogs  []*dialog
	playing  *play  // the game in hand, if any, whichever screen is up
	lastGame string // how the last game ended
	quitting bool
	arrivals chan arrival

	settingsLost bool

	fonts   ui.Fonts
	size    image.Point
	density float64   // device pixels to a logical one
	sheet   *ui.Sheet // nil when it must be written again
	device  input.Device
	pointer image.Point
	focus   string
}

func newApp(config Config, sounds *speaker.Speaker) *app {
	a := &app{Config: config, speaker: sounds, shelf: &shelf{}, arrivals: make(chan arrival, 1), size: image.Pt(1280, 720), density: 1, pointer: offScreen()}
	a.host = newHost(a)
	var err error
	a.settings, err = a.Store.Settings()
	a.applySettings()
	switch {
	case a.Series != nil && len(a.Series.Levels) > 1:
		a.show(newTitle(a))
		a.push(a.levelsDialog(a.Series))
	case a.Home != nil:
		a.open(a.Home)
	default:
		a.show(newTitle(a))
	}
	a.complain("Settings", err)
	return a
}

// seed returns the one that was asked for, or else a new one.
func (a *app) seed() uint64 { return cmp.Or(a.Seed, rand.Uint64()) }

func (a *app) show(s screen) {
	a.leaveCabinet()
	a.screen, a.dialogs, a.focus, a.sheet = s, nil, "", nil
	tune := sound.TitleTune
	if _, inHouse := s.(*play); inHouse {
		tune = sound.HouseTune
	}
	a.speaker.SetTune(tune)
}

// open goes into a house, and offers to resume if it has an autosave.
func (a *app) open(home *store.Home) {
	a.leaveHouse()
	saved, found, err := a.Store.Resumable(home)
	a.enter(newGame(a, home))
	if found && saved.Game.Moves() > 0 {
		a.push(a.resumeDialog(saved))
	}
	a.complain("Saved game", err)
}

func (a *app) enter(p *play) {
	a.playing = p
	a.show(p)
}

func (a *app) leaveHouse() {
	a.leaveCabinet()
	if a.playing != nil {
		a.playing.session.Close()
		a.playing = nil
	}
}

func (a *app) toTitle() {
	a.leaveHouse()
	a.show(newTitle(a))
}

func (a *app) quit() {
	if a.leaveHouse(); a.host.canQuit() {
		a.quitting = true
	} else {
		a.toTitle()
	}
}

// host is what lies round the game: a desktop, or a web page.
type host interface {
	// deliver hands over whatever the host has gathered since the last tick, and may add to its input.
	deliver(*input.Frame)
	// mirror is shown each new sheet.
	mirror(*ui.Sheet)
	// announce is given each line of the console.
	announce(prose.Line)
	// buttons are what the host adds to the title screen, or with a game, to its pause menu.
	buttons(*play) []ui.Button
	canQuit() bool
}
