// Package blocks is the model of a block-pushing room: its pieces, the rules of
// one turn, and the endless run. It knows nothing of houses.
//
// A Level is the room as drawn, and a Board is a level in play. Each change to a
// board is returned as a Turn, which can be reverted and applied again, so undo
// and animation need no copy of the board.
package blocks

// Ground is what a tile is made of, or has lying on it.
type Ground uint8

// The grounds.
const (
	Void Ground = iota // beyond the outer wall
	Wall
	Floor
	Plate
	Pit
	Filled // a pit with a block in it
	Exit
	Pickup
	PowerUp
	SpeedPad
	Marked // floor by a door or under an item, where no block may go
)

// Block is what stands on a tile.
type Block uint8

// The blocks.
const (
	None Block = iota
	Push
	Neutral
	Fixed
	Hazard
)

// piece is what grounds and blocks have in common: how each is written, painted and named.
type piece struct {
	name    string // in the names of sprites
	letter  byte
	colours []uint32 // in a painted level
	meaning string   // in the key to a grid; empty if it needs none
	help    string   // what players may call it, a colon, and what it does
}

// grounds and kinds declare each piece once, with its part in the rules. Between them,
// the greys make a whole level, so that a picture with no colour can be one too.
var (
	grounds = [...]struct {
		piece
		solid       bool // nobody walks on it
		takesBlocks bool
		loose       bool // it is used up by a step, and the laser destroys it
	}{
		Void:  {piece: piece{name: "void", letter: '~'}, solid: true},
		Wall:  {piece: piece{name: "wall", letter: '#', colours: []uint32{0x000000}}, solid: true},
		Floor: {piece: piece{name: "floor", letter: ' ', colours: []uint32{0xffffff}}, takesBlocks: true},
		Plate: {
			piece:       piece{"plate", '.', []uint32{0x00ffff, 0xc0c0c0}, "plate", "a plate: cover every one with a block"},
			takesBlocks: true,
		},
		Pit: {
			piece:       piece{"pit", 'O', []uint32{0x800080}, "pit", "a pit: you would fall in, but a block fills it"},
			takesBlocks: true,
		},
		Filled: {piece: piece{name: "filled", letter: ':', meaning: "filled pit"}, takesBlocks: true},
		Exit:   {piece: piece{"exit", 'X', []uint32{0x00ff00}, "exit", "the exit stairs: open once every plate is covered"}},
		Pickup: {
			piece:       piece{"pickup", 'G', []uint32{0xffff00}, "gem", "a gem: step on it for a point"},
			takesBlocks: true, loose: true,
		},
		PowerUp: {
			piece:       piece{"power", 'P', []uint32{0xff00ff}, "power-up", "a charm, or power-up: for a while you can push any block"},
			takesBlocks: true, loose: true,
		},
		SpeedPad: {
			piece:       piece{"pad", 'S', []uint32{0xff8000}, "speed pad", "a speed pad: treading on it hurries the laser"},
			takesBlocks: true, loose: true,
		},
		Marked: {piece: piece{name: "marked", letter: ','}},
	}
	kinds = [...]struct {
		piece
		leads  bool // the player can push it
		yields bool // a block that leads can push it
		deadly bool
	}{
		None: {piece: piece{name: "none", letter: ' '}},
		Push: {
			piece: piece{"push", '$', []uint32{0x804000, 0xa0a0a0}, "push block", "a crate, or push block: walk into it to push it"},
			leads: true,
		},
		Neutral: {
			piece:  piece{"neutral", '%', []uint32{0x808080}, "neutral block", "stone, a neutral block: only a crate can push it"},
			yields: true,
		},
		Fixed: {piece: piece{"fixed", '=', []uint32{0x404040}, "fixed block", "iron, a fixed block: it does not move"}},
		Hazard: {
			piece:  piece{"hazard", '!', []uint32{0xff0000}, "hazard", "a red hazard block: do not touch it, but a crate can push it"},
			yields: true, deadly: true,
		},
	}
)

// The letters of a grid that are no one ground or block.
const startLetter, startOnPlate, pushOnPlate, laserLetter, beamLetter = '@', '+', '*', 'L', '|'

// pieces returns all that a grid can show or a picture can hold, in the order of a key.
func pieces() []piece {
	all := []piece{
		{letter: startLetter, colours: []uint32{0x0000ff, 0xe0e0e0}, meaning: "you"},
		{letter: startOnPlate, colours: []uint32{0x000080}, meaning: "you on a plate"},
	}
	for _, kind := range kinds {
		all = append(all, kind.piece)
	}
	all = append(all, piece{letter: pushOnPlate, colours: []uint32{0x008080}, meaning: "block on a plate"})
	for _, ground := range grounds {
		all = append(all, ground.piece)
	}
	return append(all, piece{letter: laserLetter, colours: []uint32{0xff8080}}, piece{letter: beamLetter, meaning: "laser"})
}

func (g Ground) String() string { return grounds[g].name }

// Solid reports whether the ground is a wall, or beyond one.
func (g Ground) Solid() bool { return grounds[g].solid }

func (b Block) String() string { return kinds[b].name }

func groundOf(letter rune) (Ground, bool) {
	for ground, declared := range grounds {
		if rune(declared.letter) == letter {
			return Ground(ground), true
		}
	}
	return Void, false
}

func blockOf(letter rune) (Block, bool) {
	for block, declared := range kinds {
		if rune(declared.letter) == letter {
			return Block(block), true
		}
	}
	return None, false
}
