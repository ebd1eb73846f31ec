// Package houses holds the houses that ship with the game, and the starter and examples for new ones.
//
// Beside each NAME.house is NAME.walkthrough, the commands that win it, which the tests replay.
package houses

import (
	"embed"
	"slices"
	"strings"

	"latchkey/world/plaintext"
)

//go:embed *.house examples/*.house levels/*.house
var files embed.FS

//go:embed starter.txt
var starter string

// House is a shipped house.
type House struct {
	Name  string
	Blurb string
	// Public marks a house with no puzzle to spoil, which the robot may play before the player has.
	Public bool
}

// All returns the shipped houses, in the order in which to play them.
func All() []House {
	return []House{
		{Name: "cottage", Blurb: "Five minutes, and you will know the game."},
		{Name: "siege", Blurb: "A comedy in a castle. About twenty minutes."},
		{Name: "maze", Blurb: "A maze: no door leads back the way it came."},
		{Name: "manor", Blurb: "A mystery on three floors. About half an hour."},
		{Name: "night", Blurb: "An ogre has your sister's bear. Creep, or fight."},
		{Name: "example", Blurb: "Four rooms and one key, just to look round.", Public: true},
	}
}

// Named finds a shipped house.
func Named(name string) (House, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(h House) bool { return h.Name == name }); i >= 0 {
		return all[i], true
	}
	return House{}, false
}

// File returns the name of the house's file.
func (h House) File() string { return h.Name + ".house" }

// Title returns the house's title, without the work of reading the whole house.
func (h House) Title() string {
	_, rest, found := strings.Cut("\n"+h.Text(), "\ntitle ")
	if !found {
		return plaintext.Capitalised(h.Name)
	}
	title, _, _ := strings.Cut(rest, "\n")
	return title
}

// Text returns the house's file.
func (h House) Text() string {
	text, _ := files.ReadFile(h.File()) // the tests read every house
	return string(text)
}

// Starter returns a small, commented house to begin a new one from.
func Starter() string { return starter }
