package incoming

import "latchkey/world/load"

// Shelved is a house that the title screen lists, and reads only when it is wanted.
type Shelved struct {
	ID            load.ID // as Read will give it, since records are kept under it
	Title, Author string
	Read          func() (*load.House, error) // called at most once, on the game's thread
}
