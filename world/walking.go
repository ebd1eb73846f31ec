package world

import (
	"image"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

func (g *Game) canStand(room house.RoomID, tile image.Point) bool {
	if board := g.boards[room]; board != nil {
		if cell, within := g.onGrid(room, tile); within {
			return board.At(cell).Safe()
		}
	}
	walkable, under := g.Plan.Furnishing(room).Walkable(tile)
	return walkable && (under == house.NoItem || g.items[under].location.Where == Gone)
}

// explore visits the tiles that the player can walk to, nearest first, until
// stop accepts one. It returns the path there, less the tile stood on.
func (g *Game) explore(stop func(image.Point) bool) (path []image.Point, found bool) {
	// A walk treads on a speed pad or an exit only if it is going there, or has no way round.
	if room := g.player.Room; g.Unsolved(room) {
		isMomentous := func(p image.Point) bool {
			ground := g.PieceAt(p).Ground
			return (ground == blocks.Exit || ground == blocks.SpeedPad && g.boards[room].Speed > 0) && !stop(p)
		}
		if path, found = g.exploreAvoiding(isMomentous, stop); found {
			return path, true
		}
	}
	occupied := g.inTheWay()
	return g.exploreAvoiding(func(p image.Point) bool { return slices.Contains(occupied, p) }, stop)
}

func (g *Game) exploreAvoiding(avoid, stop func(image.Point) bool) (path []image.Point, found bool) {
	type visit struct {
		tile    image.Point
		from    int32
		heading plan.Heading
	}
	bounds := g.Plan.Rooms[g.player.Room].Extent
	visited := make([]bool, bounds.Dx()*bounds.Dy())
	mark := func(p image.Point) *bool { return &visited[(p.Y-bounds.Min.Y)*bounds.Dx()+p.X-bounds.Min.X] }
	queue := append(make([]visit, 0, 64), visit{g.player.Tile, 0, g.player.Facing})
	*mark(g.player.Tile) = true
	for i := 0; i < len(queue); i++ {
		here := queue[i]
		if stop(here.tile) {
			for ; i > 0; i = int(queue[i].from) {
				path = append(path, queue[i].tile)
			}
			slices.Reverse(path)
			return path, true
		}
		// Straight on comes first, which keeps paths from zigzagging.
		for turn := range plan.Heading(4) {
			heading := (here.heading + turn) % 4
			if next := here.tile.Add(heading.Step()); next.In(bounds) && !*mark(next) && g.canStand(g.player.Room, next) && !avoid(next) {
				*mark(next) = true
				queue = append(queue, visit{next, int32(i), heading})
			}
		}
	}
	return nil, false
}

func (g *Game) pathTo(tile image.Point) []image.Point {
	path, _ := g.explore(func(p image.Point) bool { return p == tile })
	return path
}

func (g *Game) walk(path []image.Point) {
	// By headings, since the tiles of an endless run may move on the way.
	for at := g.player.Tile; len(path) > 0 && g.Unsolved(g.player.Room); at, path = path[0], path[1:] {
		if g.ending.Outcome != Playing || !g.stride(plan.HeadingOf(path[0].Sub(at))) {
			return
		}
	}
	if len(path) == 0 || g.ending.Outcome != Playing {
		return
	}
	if g.haunted() {
		g.creep(path)
		return
	}
	end, before := path[len(path)-1], g.player.Tile
	if len(path) > 1 {
		before = path[len(path)-2]
	}
	note(g, &g.player, Actor{g.player.Room, end, plan.HeadingOf(end.Sub(before))})
	g.emit(Walked{g.player.Room, path})
}

func (g *Game) face(heading plan.Heading) {
	note(g, &g.player, Actor{g.player.Room, g.player.Tile, heading})
}

// stroll walks to a tile, or up to it if something stands there. Among
// blocks, a step onto the next tile is taken whatever is on it.
func (g *Game) stroll(tile image.Point) Reason {
	if g.Unsolved(g.player.Room) && plan.Distance(tile, g.player.Tile) == 1 {
		switch {
		case g.stride(plan.HeadingOf(tile.Sub(g.player.Tile))):
			return fine
		case g.PieceAt(tile).Block != blocks.None:
			return WillNotMove
		}
		return Blocked
	}
	if g.canStand(g.player.Room, tile) && !slices.Contains(g.inTheWay(), tile) {
		g.walk(g.pathTo(tile))
		return fine
	}
	g.walkBeside(plan.TileRect(tile))
	return Blocked
}

func nearestIn(foot image.Rectangle, to image.Point) image.Point {
	return image.Pt(min(max(to.X, foot.Min.X), foot.Max.X-1), min(max(to.Y, foot.Min.Y), foot.Max.Y-1))
}

// walkBeside walks to the nearest tile that touches foot, and faces it.
func (g *Game) walkBeside(foot image.Rectangle) bool {
	path, found := g.explore(func(p image.Point) bool { return plan.Distance(p, nearestIn(foot, p)) == 1 })
	if found {
		g.walk(path)
		g.face(plan.HeadingOf(nearestIn(foot, g.player.Tile).Sub(g.player.Tile)))
	}
	return found
}

// approach walks to a door or an item. The plan leaves a way to everything in
// a room, so only blocks and creatures can stop it.
func (g *Game) approach(t Target) {
	if g.sketch && !g.Unsolved(g.player.Room) {
		return
	}
	if t.Kind == ADoor {
		tile, facing := g.Plan.Threshold(t.Exit)
		g.walk(g.pathTo(tile))
		g.face(facing)
		return
	}
	outer, _ := g.Outermost(t.Item)
	if g.Holds(outer) {
		return
	}
	if spot := g.Spot(outer); spot.Piece != nil && spot.Hung {
		g.walk(g.pathTo(spot.Reach))
		g.face(plan.North)
	} else if !g.player.Tile.In(spot.Foot) && !g.walkBeside(spot.Foot) {
		g.walk(g.pathTo(spot.Reach))
	}
}

// clearTile finds where to put something down: the nearest tile that is in
// plain sight and has nothing on it, or else at the player's feet.
func (g *Game) clearTile() image.Point {
	if g.sketch {
		return g.player.Tile
	}
	taken := map[image.Point]bool{g.player.Tile: true, g.player.Tile.Add(plan.North.Step()): true}
	for item := range g.all(Floor(g.player.Room)) {
		taken[g.Spot(item).Foot.Min] = true
	}
	furnishing, area := g.Plan.Furnishing(g.player.Room), g.Plan.Rooms[g.player.Room].Area
	for _, fussy := range [...]bool{true, false} {
		path, found := g.explore(func(p image.Point) bool { return !taken[p] && p.In(area) && (!fussy || !furnishing.Obscured(p)) })
		if found {
			return path[len(path)-1]
		}
	}
	return g.player.Tile
}
