package editor

import (
	"image"
	"slices"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/edit"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plan"
)

// Blueprint is a whole house laid out to be built on, with its secrets shown.
type Blueprint struct {
	Floors []Floor // the highest first

	source  *edit.Source
	game    *world.Game
	painter *picture.Painter
}

// Floor is one floor of a blueprint.
type Floor struct {
	Number int
	Name   string
	Pixels image.Rectangle
	Spots  []Spot // from the back to the front
}

// Spot is something to click on a floor.
type Spot struct {
	Subject  edit.Subject
	Box      image.Rectangle
	Caption  string // to be written by it
	Label    string // all that it is, in words
	IsSecret bool
	IsStart  bool

	// A free wall of the room that is the Subject has a Toward, and perhaps a room already beyond it.
	Toward house.Bearing
	Beyond edit.Subject
}

// MostRoomsDrawn is the largest house that has a blueprint. Each room is furnished and painted after every edit.
const MostRoomsDrawn = 200

// NewBlueprint reports false if a house is too large. It uses the layout of the one being played, if that was made from the source.
func NewBlueprint(source *edit.Source, played *load.House) (*Blueprint, bool) {
	const mostTiles = 250_000
	if len(source.Rooms) > MostRoomsDrawn {
		return nil, false
	}
	if played == nil || played.Plan.House != source.House {
		played = source.LayOut("", "")
	}
	game := world.Blueprint(played)
	b := &Blueprint{source: source, game: game, painter: picture.NewPainter(game.Plan)}
	tiles := 0
	for _, number := range slices.Backward(game.Plan.Floors()) {
		extent := game.Plan.Extent(number).Inset(-1)
		tiles += extent.Dx() * extent.Dy()
		b.Floors = append(b.Floors, Floor{Number: number, Name: prose.FloorName(number), Pixels: picture.Pixels(extent)})
	}
	return b, tiles <= mostTiles
}

// Draw finds a floor's spots and paints it, room by room and strip by strip. Between them it calls yield, and gives up if that reports false.
func (b *Blueprint) Draw(floor *Floor, yield func() bool) (painted *image.RGBA, finished bool) {
	const stripHeight = 4 * assets.Tile
	scene := &picture.Scene{Game: b.game, Floor: floor.Number, Whole: true, Lit: house.NoRoom}
	var front []Spot
	for id := range b.source.Rooms {
		if room := house.RoomID(id); b.game.Plan.Rooms[id].Floor == floor.Number && yield() {
			floor.Spots = append(floor.Spots, b.roomSpot(room))
			front = slices.Concat(front, b.wallSpots(room), b.thingSpots(scene, room))
		}
	}
	floor.Spots = append(floor.Spots, front...)
	if start := b.game.Player(); b.game.Plan.Rooms[start.Room].Floor == floor.Number {
		scene.Player, scene.Lit = &picture.Figure{At: start.Tile.Mul(assets.Tile), Facing: plan.South}, start.Room
	}
	painted = image.NewRGBA(floor.Pixels)
	for y := floor.Pixels.Min.Y; y < floor.Pixels.Max.Y && yield(); y += stripHeight {
		strip, _ := painted.SubImage(image.Rect(floor.Pixels.Min.X, y, floor.Pixels.Max.X, y+stripHeight)).(*image.RGBA)
		b.painter.Paint(strip, scene)
	}
	return painted, yield()
}

func (b *Blueprint) roomSpot(room house.RoomID) Spot {
	name := b.source.Rooms[room].Name
	caption := name.Shown()
	if room == b.source.Start {
		caption += " · start"
	}
	if b.source.HasGoal("reach " + string(name)) {
		caption += " · goal"
	}
	return Spot{
		Subject: b.source.RoomSubject(room), Box: picture.WithFace(b.game.Plan.Rooms[room].Area),
		Caption: caption, Label: "Room " + caption, IsStart: room == b.source.Start,
	}
}

func (b *Blueprint) thingSpots(scene *picture.Scene, room house.RoomID) (spots []Spot) {
	for target, box := range b.painter.Targets(scene, room) {
		switch target.Kind {
		case world.ADoor:
			door := &b.source.Doors[target.Exit.Door]
			label := "Door from " + b.source.Rooms[door.Ends[0].Room].Name.Shown() + " to " + b.source.Rooms[door.Ends[1].Room].Name.Shown() + ", " + door.State.String()
			if isTwin := target.Exit.Side == 1 && b.game.Plan.Doors[target.Exit.Door].Link == plan.Wall; !isTwin {
				spots = append(spots, Spot{Subject: b.source.DoorSubject(target.Exit.Door), Box: box, Label: label, IsSecret: door.Hidden})
			}
		case world.AnItem:
			if item := &b.source.Items[target.Item]; !item.Adopted {
				spots = append(spots, Spot{Subject: b.source.ItemSubject(target.Item), Box: box, Caption: item.Name.Shown(), Label: item.Name.Shown(), IsSecret: item.Hidden})
			}
		default:
		}
	}
	return spots
}

var bearings = [...]house.Bearing{plan.North: house.North, plan.East: house.East, plan.South: house.South, plan.West: house.West}

// wallSpots puts one in the middle of each wall that has no door. Where two rooms stand back to back, one spot would join them.
func (b *Blueprint) wallSpots(room house.RoomID) (spots []Spot) {
	p, name := b.game.Plan, b.source.Rooms[room].Name.Shown()
	floor := picture.WithFace(p.Rooms[room].Area)
	for _, wall := range plan.Headings() {
		hasDoor := func(exit house.Exit) bool { return p.Opening(exit).Wall == wall && p.Opening(exit).Climb == 0 }
		if slices.ContainsFunc(b.source.Rooms[room].Exits, hasDoor) {
			continue
		}
		step := wall.Step()
		middle := floor.Min.Add(floor.Max).Div(2).Add(image.Pt(step.X*(floor.Dx()+assets.Tile)/2, step.Y*(floor.Dy()+assets.Tile)/2))
		spot := Spot{Subject: b.source.RoomSubject(room), Box: image.Rectangle{middle, middle}.Inset(-assets.Tile / 2), Toward: bearings[wall]}
		spot.Label = "Add a room " + wall.String() + " of " + name
		if other := b.roomBeyond(room, picture.TileAt(middle), wall); other > room {
			spot.Beyond, spot.Label = b.source.RoomSubject(other), "Join "+name+" to "+b.source.Rooms[other].Name.Shown()
		} else if other != house.NoRoom {
			continue
		}
		spots = append(spots, spot)
	}
	return spots
}

func (b *Blueprint) roomBeyond(room house.RoomID, wallTile image.Point, wall plan.Heading) house.RoomID {
	const near = 4 // tiles
	p := b.game.Plan
	beyond := plan.TileRect(wallTile).Union(plan.TileRect(wallTile.Add(wall.Step().Mul(near))))
	for _, other := range p.RoomsIn(p.Rooms[room].Floor, beyond) {
		if other != room && p.Rooms[other].Area.Overlaps(beyond) {
			return other
		}
	}
	return house.NoRoom
}
