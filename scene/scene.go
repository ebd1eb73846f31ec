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
	"latchkey/scene/internal/incoming"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// Config is what the window starts with.
type Config struct {
	House      *load.House     // nil for the title screen
	Seed       uint64          // 0 for a new one each game
	Series     *session.Series // the levels that House is one of, if any
	Store      *store.Store
	Transcript io.Writer
	// Revisions, if not nil, brings new versions of House as its author saves them.
	Revisions <-chan session.Revision
	// Stop, if not nil, is closed to close the window.
	Stop <-chan struct{}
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
	shipped  *shippedHouses
	class    shelf // what a class's site lists in their place; otherwise nil
	screen   screen
	dialogs  []*dialog
	playing  *play  // the game in hand, if any, whichever screen is up
	lastGame string // how the last game ended
	quitting bool
	incoming chan incoming.File
	verdict  *verdict // nil unless one is on its way
	edited   load.ID  // the house whose revisions are followed, if any
	away     bool     // the window has lost the focus, and the player has done nothing since
	firstTap firstTap

	keptSettings store.Settings // as this sitting last read or wrote them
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
	a := &app{Config: config, speaker: sounds, shipped: &shippedHouses{}, incoming: make(chan incoming.File, 1), size: image.Pt(1280, 720), density: 1, pointer: offScreen()}
	if a.Revisions != nil {
		a.edited = a.House.ID
	}
	var err error
	a.settings, err = a.Store.Settings()
	a.keptSettings = a.settings
	a.host = newHost(a)
	a.applySettings()
	switch {
	case a.Series != nil && len(a.Series.Levels) > 1:
		a.show(newTitle(a))
		a.push(a.levelsDialog(a.Series))
	case a.Series != nil:
		a.open(a.House)
	case a.House != nil:
		a.openAndJudge(a.House)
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
	if p, inHouse := s.(*play); inHouse {
		tune = sound.Tune(p.game().Plan.Theme.Name)
	}
	a.speaker.SetTune(tune)
}

func (a *app) enter(p *play) {
	a.playing = p
	a.show(p)
}

func (a *app) isPlaying(id load.ID) bool { return a.playing != nil && a.playing.session.House.ID == id }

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
	a.leaveHouse()
	if a.host.CanQuit() {
		a.quitting = true
	} else {
		a.toTitle()
	}
}

// host is what lies round the game: a desktop, or a web page.
type host interface {
	// Deliver hands over whatever the host has gathered since the last tick, and may add to its input.
	Deliver(*input.Frame)
	// Mirror is shown each new sheet.
	Mirror(*ui.Sheet)
	// Announce is given each line of the console.
	Announce(prose.Line)
	// TitleButtons and PauseButtons are what the host adds to the title screen and the pause menu.
	TitleButtons() []ui.Button
	PauseButtons() []ui.Button
	// DescribeStorage adds to the list of earlier games how safely they are kept.
	DescribeStorage(*ui.Column)
	CanQuit() bool
}
