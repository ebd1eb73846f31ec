package page

import (
	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// App is what the page needs of the game's screens.
type App interface {
	Update(input.Frame)
	// View returns the sheet, which Invalidate has written afresh.
	View() *ui.Sheet
	Invalidate()
	State() State
	// Game returns the game in hand, whichever screen is up, or nil.
	Game() Game

	SetFocus(id string)
	Activate(ui.Control)
	CloseDialogs()
	Complain(heading string, err error)
	ChangeSettings(func(*store.Settings))
	// Open opens a file at the next update. It blocks while another is waiting.
	Open(incoming.File)
	// Shelve lists some houses on the title screen, in the place of the shipped ones.
	Shelve([]incoming.Shelved)
	// PlayDraft shows a new version of a draft in the game.
	PlayDraft(load.ID, session.Revision)
	// Flush keeps whatever has not been kept yet.
	Flush()
	// Pause flushes, and stops what runs by the clock until the player is back.
	Pause()
}

// State is how the screens stand.
type State struct {
	Density    float64 // device pixels to a CSS one
	Focus      string  // the control that keys act on, or "" if none shows it
	InMenu     bool    // arrows move the focus
	InHouse    bool    // the game has the screen, with no dialog over it
	InVerbMenu bool    // the dialog on top belongs to a door or a thing
	InDemo     bool    // the robot has the title screen
	Settings   store.Settings
}

// Game is what the page needs of a game being played.
type Game interface {
	Session() *session.Session
	Line() *input.Editor
	// Submit carries out a line as if it had been typed.
	Submit(string)
	Typing() bool
	SetTyping(bool)
	FoldConsole(bool)
	// Landmarks returns the room's doors and items as controls.
	Landmarks() []ui.Control
	Moving() bool
}
