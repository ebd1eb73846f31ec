package plan

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/house"
)

// furnisher fills one room: first the house's own large items, then the kind's
// recipe, then small items on the floor that is left.
type furnisher struct {
	*Furnishing
	plan    *Plan
	room    *house.Room
	random  *rand.Rand
	variant int
	spare   int    // how many more tiles furniture may take
	wall    []bool // by column: something is on the north wall, or hides it
	used    map[*decor.Piece]int
	own     []house.Name // the room's items, which furniture must not repeat
}

func furnish(p *Plan, id house.RoomID) *Furnishing {
	area, kind, room := p.Rooms[id].Area, p.Rooms[id].Kind, &p.House.Rooms[id]
	random := newRandom(decor.Seed(room.Name))
	f := &furnisher{
		Furnishing: &Furnishing{
			Floor: kind.Floors[random.IntN(len(kind.Floors))], Wall: kind.Walls[random.IntN(len(kind.Walls))],
			Spots: map[house.ItemID]Spot{}, area: area, tiles: make([]tile, tileCount(area)),
		},
		plan: p, room: room, random: random, variant: random.IntN(60),
		wall: make([]bool, area.Dx()), used: map[*decor.Piece]int{},
	}
	const tilesPerItem = 2
	f.spare = tileCount(area)*3/5 - tilesPerItem*len(room.Items)
	for i := range f.tiles {
		f.tiles[i].item = house.NoItem
	}
	f.keepDoorsClear()
	small := f.placeLargeItems()
	f.follow(kind.Recipe)
	f.placeSmallItems(small)
	f.Start = f.startTile()
	return f.Furnishing
}

func (f *furnisher) keepDoorsClear() {
	for _, exit := range f.room.Exits {
		opening := f.plan.Opening(exit)
		f.at(opening.Inside()).kept = true
		if opening.Climb != 0 {
			f.at(opening.Tile).solid = true
		}
		if opening.Wall == North {
			f.wall[opening.Tile.X-f.area.Min.X] = true
		}
		if exit.Side == 0 {
			for _, tile := range f.plan.Doors[exit.Door].Corridor() {
				if f.corridor == nil {
					f.corridor = map[image.Point]bool{}
				}
				f.corridor[tile] = true
			}
		}
	}
}

// follow puts in the recipe's groups. Hung and flat things come last, when it
// is known what would hide them.
func (f *furnisher) follow(recipe []decor.Group) {
	const tilesPerFill = 22
	for _, standing := range [...]bool{true, false} {
		for round := range max(1, tileCount(f.area)/tilesPerFill) {
			for _, group := range recipe {
				first := group.Choices[0].Pieces[0]
				if standing != (first.Hung || first.Flat) && (round == 0 || group.Fill) {
					f.placeGroup(group.Place, f.choose(group.Choices))
				}
			}
		}
	}
}

// choose settles a group's choices, leaving out what the house has its own of.
func (f *furnisher) choose(choices []decor.Choice) (pieces []*decor.Piece) {
	for _, choice := range choices {
		first := f.random.IntN(len(choice.Pieces))
		piece := slices.MinFunc(slices.Concat(choice.Pieces[first:], choice.Pieces[:first]), func(a, b *decor.Piece) int {
			return cmp.Compare(f.used[a], f.used[b])
		})
		if (!choice.Optional || f.random.IntN(2) == 0) && !slices.ContainsFunc(f.own, piece.Called) {
			pieces = append(pieces, piece)
		}
	}
	if f.random.IntN(2) == 0 {
		slices.Reverse(pieces)
	}
	return pieces
}

// placeGroup puts pieces side by side where they suit best, splitting a group
// that fits nowhere.
func (f *furnisher) placeGroup(place decor.Place, pieces []*decor.Piece) {
	if len(pieces) == 0 {
		return
	}
	if row := f.bestRow(place, pieces); row != nil {
		for _, placed := range row {
			f.put(placed)
			f.Furniture = append(f.Furniture, placed)
		}
		return
	}
	if len(pieces) > 1 {
		halves := [...][]*decor.Piece{pieces[:len(pieces)/2], pieces[len(pieces)/2:]}
		slices.SortStableFunc(halves[:], func(a, b []*decor.Piece) int { return widest(b) - widest(a) })
		f.placeGroup(place, halves[0])
		f.placeGroup(place, halves[1])
	}
}

func widest(pieces []*decor.Piece) int {
	return slices.MaxFunc(pieces, func(a, b *decor.Piece) int { return a.Size.X - b.Size.X }).Size.X
}

// Rise is how many pixels the sprite stands above its footprint's north edge.
func (p Placed) Rise() int {
	return p.Sprite.Rect.Dy() - p.Foot.Dy()*assets.Tile
}

// put marks what a piece takes up and what it hides.
func (f *furnisher) put(p Placed) {
	const hidesWall, hidesFloor = 9, 6 // pixels of rise
	f.used[p.Piece]++
	for at := range TilesOf(p.Foot) {
		switch {
		case p.Hung:
			f.wall[at.X-f.area.Min.X] = true
		case p.Flat:
			f.at(at).covered = true
		default:
			f.at(at).solid = true
			f.spare--
			if behind := at.Add(North.Step()); behind.In(f.area) {
				f.at(behind).hidden = f.at(behind).hidden || p.Rise() >= hidesFloor
			} else if p.Rise() >= hidesWall {
				f.wall[at.X-f.area.Min.X] = true
			}
		}
	}
}
