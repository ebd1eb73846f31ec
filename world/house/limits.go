package house

const (
	maxRooms        = 100_000
	maxDoorsPerRoom = 64
	maxItemsPerRoom = 1000
	maxCreatures    = 2000
	maxSprites      = 1000
	maxTiles        = 4 << 20
)

// maxNesting is how many containers may lie one inside another.
const maxNesting = 32
