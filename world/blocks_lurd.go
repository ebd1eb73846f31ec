package world

// LURD returns the steps taken so far in a Sokoban level, if the house is one and they are known.
func (b *BlockRooms) LURD() (steps string, known bool) {
	if !isSokoban(b.Game) {
		return "", false
	}
	return b.Board(b.player.Room).LURD()
}
