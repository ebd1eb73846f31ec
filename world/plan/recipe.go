package plan

import (
	"cmp"
	"image"
	"slices"

	"latchkey/world/decor"
)

// group is a line of a recipe with its choices made.
type group struct {
	place  decor.Place
	pieces []*decor.Piece
	beside image.Rectangle // the house's own item that stands in for one of them
	isItem bool            // the player must be able to get at it
	filler bool            // better left out than squeezed in
}

// followRecipe puts in the kind's furniture. Litter comes last, when it is known
// what would hide it.
func (f *furnisher) followRecipe() {
	for _, litter := range [...]bool{false, true} {
		for round, more := 0, true; more; round++ {
			more = round == 0
			for _, line := range f.kind.Recipe {
				if (line.Place == decor.Scatter) == litter && round < f.repeats(line) {
					f.placeGroup(f.choose(line))
					more = true
				}
			}
		}
	}
}

// repeats is how many times a line is tried in a room of this size.
func (f *furnisher) repeats(line decor.Group) int {
	const tilesPerFill, tilesPerExtra, tilesPerItem, most = 22, 24, 3, 24
	tiles := tileCount(f.area)
	surplus := tiles - f.kind.Most.X*f.kind.Most.Y - tilesPerItem*len(f.room.Items)
	extras := min((surplus+tilesPerExtra/2)/tilesPerExtra, most)
	switch {
	case line.Fill:
		return min(max(1, tiles/tilesPerFill), most)
	case line.Extra && line.Place == decor.Loose:
		return (extras + 1) / 2 // the open floor is for walking and for items
	case line.Extra:
		return extras
	}
	return 1
}

// choose settles a line's choices, leaving out what the house has its own of.
func (f *furnisher) choose(line decor.Group) group {
	g := group{place: line.Place, filler: line.Fill || line.Extra}
	for _, choice := range line.Choices {
		piece := f.leastUsed(choice.Pieces)
		if foot, owned := f.ownItemFor(piece); owned {
			g.beside = foot
		} else if wanted := !choice.Optional || f.random.IntN(2) == 0; wanted && !piece.Misleads(f.plan.House, f.room) {
			g.pieces = append(g.pieces, f.toScale(piece))
		}
	}
	if f.random.IntN(2) == 0 {
		slices.Reverse(g.pieces)
	}
	return g
}

func (f *furnisher) leastUsed(pieces []*decor.Piece) *decor.Piece {
	first := f.random.IntN(len(pieces))
	return slices.MinFunc(slices.Concat(pieces[first:], pieces[:first]), func(a, b *decor.Piece) int {
		return cmp.Compare(f.used[a], f.used[b])
	})
}

// ownItemFor finds the item that a piece yields to. Its footprint is empty unless
// it is drawn full size.
func (f *furnisher) ownItemFor(piece *decor.Piece) (foot image.Rectangle, owned bool) {
	for _, id := range f.own {
		if piece.YieldsTo(&f.plan.House.Items[id]) {
			return f.Spots[id].Foot, true
		}
	}
	return image.Rectangle{}, false
}

// toScale returns the largest form of a piece that does not overwhelm the room.
func (f *furnisher) toScale(piece *decor.Piece) *decor.Piece {
	const roomToPiece = 5
	for piece.Larger != nil && roomToPiece*piece.Larger.Size.X*piece.Larger.Size.Y <= tileCount(f.area) {
		piece = piece.Larger
	}
	return piece
}

// placeGroup puts pieces side by side where they suit best, splitting a group
// that fits nowhere.
func (f *furnisher) placeGroup(g group) {
	if len(g.pieces) == 0 {
		return
	}
	row := f.bestRow(g)
	for _, placed := range row {
		f.put(placed)
		f.Furniture = append(f.Furniture, placed)
	}
	if row != nil || len(g.pieces) == 1 || g.filler {
		return
	}
	halves := [...][]*decor.Piece{g.pieces[:len(g.pieces)/2], g.pieces[len(g.pieces)/2:]}
	slices.SortStableFunc(halves[:], func(a, b []*decor.Piece) int { return widest(b) - widest(a) })
	for _, half := range halves {
		g.pieces = half
		f.placeGroup(g)
	}
}

func widest(pieces []*decor.Piece) int {
	return slices.MaxFunc(pieces, func(a, b *decor.Piece) int { return a.Size.X - b.Size.X }).Size.X
}
