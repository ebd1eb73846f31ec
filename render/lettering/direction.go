package lettering

import "unicode"

// Direction is the way in which text reads.
type Direction uint8

// The directions.
const (
	LeftToRight Direction = iota
	RightToLeft
)

// rightToLeftBlocks are those that Unicode sets aside for such scripts.
var rightToLeftBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x0590, Hi: 0x08ff, Stride: 1},
		{Lo: 0xfb1d, Hi: 0xfdff, Stride: 1},
		{Lo: 0xfe70, Hi: 0xfeff, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x10800, Hi: 0x10fff, Stride: 1},
		{Lo: 0x1e800, Hi: 0x1efff, Stride: 1},
	},
}

// DirectionOf returns the way in which a paragraph reads, given in parts. It is from the right
// if its first letter and most of the others are, as the game's own sentences may begin with a name.
func DirectionOf(parts ...string) Direction {
	fromRight, fromLeft := 0, 0
	for _, part := range parts {
		for _, r := range part {
			switch {
			case !unicode.IsLetter(r):
			case unicode.Is(rightToLeftBlocks, r):
				fromRight++
			case fromRight == 0:
				return LeftToRight
			default:
				fromLeft++
			}
		}
	}
	if fromRight > fromLeft {
		return RightToLeft
	}
	return LeftToRight
}
