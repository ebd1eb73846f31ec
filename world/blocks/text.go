package blocks

import (
	"cmp"
	"image"
	"slices"
	"strings"
)

// Rows draws part of the board in the letters of a house file. The laser is a line of |.
func (b *Board) Rows(part image.Rectangle) (rows []string) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		var row []byte
		for x := part.Min.X; x < part.Max.X; x++ {
			row = append(row, b.letterAt(image.Pt(x, y)))
		}
		rows = append(rows, string(row))
	}
	return rows
}

// Key says what each letter in some rows means, as in "$ push block".
func Key(rows []string) (key []string) {
	letters := strings.Join(rows, "")
	for _, p := range pieces() {
		if p.meaning != "" && strings.IndexByte(letters, p.letter) >= 0 {
			key = append(key, string(p.letter)+" "+p.meaning)
		}
	}
	return key
}

func (b *Board) letterAt(p image.Point) byte {
	switch cell := b.At(p); {
	case p == b.Player && cell.Ground == Plate:
		return startOnPlate
	case p == b.Player:
		return startLetter
	case cell == Cell{Plate, Push}:
		return pushOnPlate
	case cell.Block != None:
		return kinds[cell.Block].letter
	case cell.Ground == Void || cell.Ground == Marked:
		for letter, at := range b.Level.Markers {
			if at == p {
				return byte(letter)
			}
		}
		return ' '
	case p.X == b.LaserColumn() && cell.Ground != Wall:
		return beamLetter
	default:
		return grounds[cell.Ground].letter
	}
}

// Explanation says what the block or else the ground of a cell is and does. It is empty for floor and walls.
func (c Cell) Explanation() string { return cmp.Or(kinds[c.Block].help, grounds[c.Ground].help) }

// Explanations explains each kind of piece that is on a grid.
func (g Grid) Explanations() (all []string) {
	for _, cell := range g.Cells {
		if text := cell.Explanation(); text != "" && !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	return all
}
