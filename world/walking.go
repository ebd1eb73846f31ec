package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// walker is how the player gets about within one room.
type walker interface {
	// route returns the path to the nearest tile that stop accepts, less the tile stood on.
	route(stop func(image.Point) bool) (path []image.Point, found bool)
	walk(path []image.Point)
	// goTo walks to a tile, or up to it if something stands there.
	goTo(tile image.Point) Reason
	// reach comes before a command on a door or an item, where getting there may fail.
	reach(Target) Reason
	// approach walks up to a door or an item as a command is carried out.
	approach(Target)
	// enter walks on into the room from the door that has just been passed.
	enter(from house.Exit)
	// tileOf returns where an item in reach is, whatever it is in.
	tileOf(house.ItemID) image.Point
	dropTile() image.Point
}

func (g *Game) walker() walker {
	for _, x := range g.active {
		if w := x.walkerHere(); w != nil {
			return w
		}
	}
	if g.simulated {
		return instantWalker{plainWalker{g}}
	}
	return plainWalker{g}
}

func (g *Game) canStand(room house.RoomID, tile image.Point) bool {
	for _, x := range g.active {
		if safe, decided := x.groundAt(room, tile); decided {
			return safe
		}
	}
	walkable, under := g.Plan.Furnishing(room).Walkable(tile)
	_, walledUp := g.hiddenCorridorAt(room, tile)
	return walkable && !walledUp && (under == house.NoItem || g.items[under].location.Where == Gone || g.items[under].moved)
}

func (g *Game) face(heading plan.Heading) {
	note(g, &g.player, Actor{g.player.Room, g.player.Tile, heading})
}

// plainWalker crosses a room in which only furniture is in the way. The plan
// leaves a way to everything there. Other walkers build on it, so it goes back to
// Game.walker for whatever they may do differently.
type plainWalker struct{ *Game }

func (w plainWalker) route(stop func(image.Point) bool) (path []image.Point, found bool) {
	return w.routeAvoiding(func(image.Point) bool { return false }, stop)
}

func (w plainWalker) walk(path []image.Point) {
	if len(path) == 0 || w.IsOver() {
		return
	}
	end, before := path[len(path)-1], w.player.Tile
	if len(path) > 1 {
		before = path[len(path)-2]
	}
	note(w.Game, &w.player, Actor{w.player.Room, end, plan.HeadingOf(end.Sub(before))})
	w.emit(Walked{w.player.Room, path})
}

func (w plainWalker) walkTo(tile image.Point) {
	path, _ := w.walker().route(func(p image.Point) bool { return p == tile })
	w.walker().walk(path)
}

func (w plainWalker) goTo(tile image.Point) Reason {
	if !w.canStand(w.player.Room, tile) {
		w.walkBeside(plan.TileRect(tile))
		return Blocked
	}
	w.walkTo(tile)
	return succeeded
}

func nearestIn(foot image.Rectangle, to image.Point) image.Point {
	return image.Pt(min(max(to.X, foot.Min.X), foot.Max.X-1), min(max(to.Y, foot.Min.Y), foot.Max.Y-1))
}

// walkBeside walks to the nearest tile that touches foot, and faces it.
func (w plainWalker) walkBeside(foot image.Rectangle) bool {
	path, found := w.walker().route(func(p image.Point) bool { return plan.Distance(p, nearestIn(foot, p)) == 1 })
	if found {
		w.walker().walk(path)
		w.face(plan.HeadingOf(nearestIn(foot, w.player.Tile).Sub(w.player.Tile)))
	}
	return found
}

func (plainWalker) reach(Target) Reason { return succeeded }

func (w plainWalker) approach(t Target) {
	if t.Kind == ADoor {
		tile, facing := w.Plan.Threshold(t.Exit)
		w.walkTo(tile)
		w.face(facing)
		return
	}
	outer, _ := w.Outermost(t.Item)
	if w.Holds(outer) {
		return
	}
	spot := w.Spot(outer)
	switch {
	case spot.IsHung():
		w.walkTo(spot.Reach)
		w.face(plan.North)
	case w.player.Tile.In(spot.Foot) && !w.IsPerson(Item(outer)):
	case !w.walkBeside(spot.Foot):
		w.walkTo(spot.Reach)
	}
}

func (w plainWalker) standsAt(t Target) bool {
	if t.Kind == ADoor {
		tile, _ := w.Plan.Threshold(t.Exit)
		return w.player.Tile == tile
	}
	outer, _ := w.Outermost(t.Item)
	return w.Holds(outer) || plan.Distance(w.player.Tile, nearestIn(w.Spot(outer).Foot, w.player.Tile)) <= 1
}

// enter has something to do only from the far end of a corridor, where the room itself is still ahead.
func (w plainWalker) enter(from house.Exit) {
	if inside := w.Plan.Opening(from).Inside(); inside != w.player.Tile {
		w.walkTo(inside)
	}
}

func (w plainWalker) tileOf(item house.ItemID) image.Point {
	if outer, _ := w.Outermost(item); !w.Holds(outer) {
		return w.Spot(outer).Foot.Min
	}
	return w.player.Tile
}

// dropTile returns the nearest tile that is in plain sight and has nothing on it, or else the player's own.
func (w plainWalker) dropTile() image.Point {
	if w.isCluttered(w.player.Room) {
		return w.player.Tile
	}
	taken := map[image.Point]bool{w.player.Tile: true, w.player.Tile.Add(plan.North.Step()): true}
	for item := range w.all(Floor(w.player.Room)) {
		taken[w.Spot(item).Foot.Min] = true
	}
	furnishing, area := w.Plan.Furnishing(w.player.Room), w.Plan.Rooms[w.player.Room].Area
	for _, inSight := range [...]bool{true, false} {
		path, found := w.walker().route(func(p image.Point) bool { return !taken[p] && p.In(area) && (!inSight || !furnishing.Obscured(p)) })
		if found {
			return path[len(path)-1]
		}
	}
	return w.player.Tile
}
