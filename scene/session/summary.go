package session

import (
	"strings"
	"time"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// Place says how far a stored game has come: "Study, 8 moves".
func Place(game store.Summary) string {
	return game.Room.Shown() + ", " + prose.Count(game.Moves, "move")
}

// Origin says when a stored game was played, and what else sets it apart. The newest text may be nil.
func Origin(game store.Summary, newest *load.House, now time.Time) string {
	notes := []string{prose.Ago(game.Written, now)}
	if game.Slot != "" {
		notes = append(notes, `was saved as "`+plaintext.Printable(game.Slot.String())+`"`)
	}
	if newest != nil && IsOutdated(game, newest) {
		notes = append(notes, "old text")
	}
	return strings.Join(notes, ", ")
}

// IsOutdated reports whether a house has been edited since a game was played in it.
func IsOutdated(game store.Summary, newest *load.House) bool {
	return game.House != EndlessID && !game.HasTextOf(newest)
}

// Greeting tells someone who opens a house of the game that they have there.
func Greeting(game store.Summary, newest *load.House) string {
	progress := prose.Count(game.Moves, "move") + " in"
	if IsOutdated(game, newest) {
		return "You have a game here, " + progress + ", but the house has changed since."
	}
	return "You have a game here, " + progress + "."
}
