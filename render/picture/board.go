package picture

import (
	"image"
	"strconv"

	"latchkey/assets"
	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Slide is a turn that is part of the way made, on a board that is as it was before it.
type Slide struct {
	Room house.RoomID
	Turn *blocks.Turn // nil when nothing slides
	Part float64
}

// board returns a room's board as it is to be drawn, or nil.
func (s *Scene) board(room house.RoomID) *blocks.Board {
	if lagging := s.Boards[room]; lagging != nil {
		return lagging
	}
	return s.Game.BlockRooms().Board(room)
}

// standsAlone reports whether a room is a level by itself, with no walls but its grid's.
func (p *Painter) standsAlone(room house.RoomID) bool {
	declared := &p.plan.House.Rooms[room]
	return declared.Tiles != nil && len(declared.Exits) == 0
}

// Walls are darkened to stand apart from any floor, a stone one too.
var boardFloor, boardWall = tint{116, 112, 116}, tint{76, 76, 92}

// paintBoard paints a block room's floor, walls and flat pieces. It is evenly
// lit, since every tile counts.
func (p *Painter) paintBoard(c canvas, s *Scene, room house.RoomID) {
	f, b, area := p.plan.Furnishing(room), s.board(room), p.plan.Rooms[room].Area
	level := levelOf(s.brightness(room))
	put := func(name string, tile image.Point, light tint) {
		sprite := p.sprites.Named(name)
		c.stamp(sprite, plan.Placed{Sprite: sprite, Foot: plan.TileRect(tile)}.Box().Min, false, light.evenly)
	}
	secret := p.secretWays(s, room)
	isFloor := func(tile image.Point) bool {
		if cell := tile.Sub(f.Origin); cell.In(b.Bounds()) {
			return !b.At(cell).Ground.Solid() && !secret[tile]
		}
		walkable, _ := f.Walkable(tile)
		return walkable && tile.In(area) && !b.Level.Endless && !secret[tile]
	}
	if !p.standsAlone(room) {
		face := WithFace(area)
		c.tile(face, f.Wall, face.Min)
		c.shade(face, passageway.times(level))
		c.fill(Pixels(area), assets.Night.Solid())
	}
	for tile := range plan.TilesOf(image.Rectangle{TileAt(c.Rect.Min), TileAt(c.Rect.Max)}.Inset(-2).Intersect(area)) {
		box, ground := Pixels(plan.TileRect(tile)), b.At(tile.Sub(f.Origin)).Ground
		switch {
		case isFloor(tile):
			c.tile(box, f.Floor, Pixels(area).Min)
			c.shade(box, boardFloor.times(level))
			if !isFloor(tile.Add(plan.North.Step())) {
				c.shade(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+3), shadow)
			}
			if name := "tile_" + ground.String(); ground == blocks.Exit && b.Uncovered > 0 {
				put(name+"_shut", tile, level)
			} else if ground != blocks.Wall && p.sprites.Named(name) != nil {
				put(name, tile, level)
			}
		case ground == blocks.Wall || !p.standsAlone(room) && !p.isFlight(room, tile):
			put("tile_wall", tile, boardWall.times(level))
		}
	}
	p.paintThresholds(c, s, room)
}

func (p *Painter) isFlight(room house.RoomID, tile image.Point) bool {
	for _, exit := range p.plan.House.Rooms[room].Exits {
		if p.plan.Opening(exit).Tile == tile {
			return true
		}
	}
	return false
}

// appendBlocks adds a room's blocks, which take the player's colours while a power-up lasts.
func (p *Painter) appendBlocks(things []thing, s *Scene, room house.RoomID, light lighting) []thing {
	b, origin := s.board(room), p.plan.Furnishing(room).Origin
	if b == nil {
		return things
	}
	sliding := map[image.Point]image.Point{}
	if turn := s.Slide.Turn; turn != nil && s.Slide.Room == room {
		for i := range turn.Pushed {
			sliding[turn.Before.Player.Add(turn.Step.Mul(i+1))] = turn.Step.Mul(int(s.Slide.Part * assets.Tile))
		}
	}
	for i, cell := range b.Cells {
		if cell.Block == blocks.None {
			continue
		}
		name := "block_" + cell.Block.String()
		if cell == (blocks.Cell{Ground: blocks.Plate, Block: blocks.Push}) {
			name += "_set"
		}
		t := thing{sprite: p.sprites.Named(name), light: light, bright: true}
		box := plan.Placed{Sprite: t.sprite, Foot: plan.TileRect(b.Point(i).Add(origin))}.Box().Add(sliding[b.Point(i)])
		t.at, t.feet = box.Min, box.Max.Y-2
		if b.Power > 0 {
			const faintest = 40
			t.wash, t.washed = p.sprites.Named("block_powered"), faintest+(190-faintest)*b.Power/b.Level.PowerTurns
		}
		things = append(things, t)
	}
	return things
}

// paintLaser paints the beam over everything, and scorches what it has passed.
func (p *Painter) paintLaser(c canvas, s *Scene, room house.RoomID) {
	b := s.board(room)
	if b == nil || b.Speed == 0 {
		return
	}
	progress := b.Progress
	if turn := s.Slide.Turn; turn != nil && s.Slide.Room == room && turn.After.Progress != progress {
		progress += int(s.Slide.Part * float64(b.Speed))
	}
	grid := Pixels(b.Bounds().Add(p.plan.Furnishing(room).Origin))
	// It stands mid-tile as it reaches a column, so that it visibly strikes what it destroys.
	x := min(grid.Min.X+assets.Tile/2+progress*assets.Tile/blocks.Column, grid.Max.X)
	c.shade(image.Rect(grid.Min.X, grid.Min.Y-4, x, grid.Max.Y), tint{104, 52, 56})
	beam, head := p.sprites.Named("laser_beam_"+strconv.Itoa(x%2&1)), p.sprites.Named("laser_head")
	for y := grid.Min.Y; y < grid.Max.Y; y += assets.Tile {
		c.stamp(beam, image.Pt(x-beam.Rect.Dx()/2, y), false, plain.evenly)
	}
	c.stamp(head, image.Pt(x-head.Rect.Dx()/2, grid.Min.Y-4), false, plain.evenly)
}
