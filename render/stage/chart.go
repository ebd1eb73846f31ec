package stage

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plan"
)

// Chart is the map of what has been seen, a floor at a time.
type Chart struct {
	Floor int

	game    *world.Game
	painter *picture.Painter
	seen    map[int]image.Rectangle // by floor, in pixels
	closer  float64
	pan     image.Point
	canvas  *image.RGBA
	shown   image.Rectangle // what the canvas has; empty when it must be painted
	version int
}

// NewChart returns the chart of a game, open at the player's floor.
func NewChart(g *world.Game, painter *picture.Painter) *Chart {
	c := &Chart{Floor: g.Plan.Rooms[g.Player().Room].Floor, game: g, painter: painter, seen: map[int]image.Rectangle{}}
	for id := range g.Plan.Rooms {
		if room := &g.Plan.Rooms[id]; g.Seen(house.RoomID(id)) {
			c.seen[room.Floor] = c.seen[room.Floor].Union(picture.Pixels(room.Extent))
		}
	}
	return c
}

func (c *Chart) next(way int) (floor int, found bool) {
	for other := range c.seen {
		if (other-c.Floor)*way > 0 && (!found || (floor-other)*way > 0) {
			floor, found = other, true
		}
	}
	return floor, found
}

// CanClimb reports whether a floor above, or for -1 below, has been seen.
func (c *Chart) CanClimb(way int) bool {
	_, found := c.next(way)
	return found
}

// Climb turns to that floor.
func (c *Chart) Climb(way int) {
	if floor, found := c.next(way); found {
		c.Floor, c.pan, c.closer, c.shown = floor, image.Point{}, 0, image.Rectangle{}
	}
}

// Zoom moves in by some steps, or out for fewer than none.
func (c *Chart) Zoom(steps float64) { c.closer = max(c.closer+steps, 0) }

// Pan drags the chart by some pixels of the screen.
func (c *Chart) Pan(by image.Point) { c.pan = c.pan.Add(by) }

// Draw puts the chart on a sheet. It calls control for each room that it names,
// to learn whether the room is hovered or has the focus.
func (c *Chart) Draw(sheet *ui.Sheet, view image.Rectangle, control func(room world.Target, name string, box image.Rectangle) (hovered, focused bool)) {
	whole := c.seen[c.Floor].Inset(-assets.Tile / 2)
	closest := 3 * sheet.Unit
	fitted := min(float64(view.Dx())/float64(whole.Dx()), float64(view.Dy())/float64(whole.Dy()), closest)
	c.closer = min(c.closer, 3*math.Log2(closest/fitted))
	scale := fitted * math.Exp2(c.closer/3)
	if scale > 2 {
		scale = math.Floor(scale + 1e-9)
	}
	size := vector{float64(whole.Dx()) * scale, float64(whole.Dy()) * scale}.point()
	slack := image.Pt(max(size.X-view.Dx(), 0)/2, max(size.Y-view.Dy(), 0)/2)
	c.pan = image.Pt(min(max(c.pan.X, -slack.X), slack.X), min(max(c.pan.Y, -slack.Y), slack.Y))
	origin := ui.Centred(size, view).Min.Add(c.pan)
	onScreen := func(p image.Point) image.Point {
		return origin.Add(vector{float64(p.X-whole.Min.X) * scale, float64(p.Y-whole.Min.Y) * scale}.point())
	}
	toPlan := func(p image.Point) image.Point {
		return whole.Min.Add(vector{float64(p.X-origin.X) / scale, float64(p.Y-origin.Y) / scale}.point())
	}
	shown := picture.Pixels(image.Rectangle{picture.TileAt(toPlan(view.Min)), picture.TileAt(toPlan(view.Max))}.Inset(-1))
	if isTooMuchToPaint(shown) { // with the surroundings
		shown = shown.Intersect(whole.Inset(-assets.Tile / 2))
	}
	box := image.Rectangle{onScreen(shown.Min), onScreen(shown.Max)}
	scene := c.scene()
	c.paint(scene, shown, box.Size())
	sheet.Within(view, func() {
		sheet.Picture(c.canvas, c.version, box)
		c.name(sheet, scene, view, onScreen, control)
	})
}

func (c *Chart) scene() *picture.Scene {
	player := c.game.Player()
	scene := &picture.Scene{Game: c.game, Floor: c.Floor, Lit: player.Room, Fading: player.Room, Bright: true}
	if c.game.Plan.Rooms[player.Room].Floor == c.Floor {
		scene.Player = &picture.Figure{At: player.Tile.Mul(assets.Tile), Facing: plan.South}
	}
	return scene
}

func isTooMuchToPaint(pixels image.Rectangle) bool {
	const mostPixels = 3 << 20
	return pixels.Dx()*pixels.Dy() > mostPixels
}

// paint uses the game's art, or plain blocks where that would be too much to paint or too small to see.
func (c *Chart) paint(scene *picture.Scene, shown image.Rectangle, size image.Point) {
	if shown == c.shown {
		return
	}
	c.shown, c.version = shown, c.version+1
	if isTooMuchToPaint(shown) {
		c.canvas = image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
		c.painter.Diagram(c.canvas, scene, image.Rectangle{picture.TileAt(shown.Min), picture.TileAt(shown.Max)})
		return
	}
	c.canvas = image.NewRGBA(shown)
	c.painter.Paint(c.canvas, scene)
}

func (c *Chart) name(sheet *ui.Sheet, scene *picture.Scene, view image.Rectangle, onScreen func(image.Point) image.Point, control func(world.Target, string, image.Rectangle) (bool, bool)) {
	const mostNamed = 300
	var labels []picture.Label
	for _, room := range c.game.Plan.RoomsIn(c.Floor, image.Rectangle{picture.TileAt(c.shown.Min), picture.TileAt(c.shown.Max)}) {
		if !c.game.Seen(room) || len(labels) >= mostNamed && room != scene.Lit {
			continue
		}
		area := picture.Pixels(c.game.Plan.Rooms[room].Area)
		middle := area.Min.Add(area.Max).Div(2)
		label := picture.Label{
			Text: c.game.House.Rooms[room].Name.Shown(), Colour: assets.Paper, Target: world.Room(room),
			Places: []picture.Place{{At: image.Pt(middle.X, area.Max.Y), Toward: image.Pt(0, -1)}, {At: middle}, {At: image.Pt(middle.X, area.Min.Y)}},
			Room:   picture.WithFace(c.game.Plan.Rooms[room].Area),
		}
		box := image.Rectangle{onScreen(area.Min.Sub(image.Pt(0, assets.Tile*3/2))), onScreen(area.Max)}
		if hovered, focused := control(label.Target, label.Text, box); hovered || focused {
			sheet.Outline(box, assets.Gold, 2)
		}
		if room == scene.Lit {
			label.Colour = assets.Gold
			labels = slices.Insert(labels, 0, label)
		} else {
			labels = append(labels, label)
		}
	}
	labelling := picture.Labelling{Labels: labels}
	if scene.Player != nil {
		labelling.KeepClear = []image.Rectangle{scene.Player.Box()}
	}
	surface := picture.Surface{Bounds: view, Locate: onScreen}
	names := arrangeTags(sheet, labelling, surface, withinRoom)
	if fuller := arrangeTags(sheet, labelling, surface, overWalls); len(fuller.tags) >= len(names.tags) {
		names = fuller // they crowd no name out
	}
	names.write(sheet)
}

// Thumbnail paints the floor on which a house starts, no larger than a size.
func Thumbnail(loaded *load.House, size image.Point) *image.RGBA {
	p := loaded.Plan
	whole := image.NewRGBA(picture.Pixels(p.Extent(0)))
	picture.NewPainter(p).Paint(whole, &picture.Scene{Game: world.New(loaded), Whole: true})
	scale := min(float64(size.X)/float64(whole.Rect.Dx()), float64(size.Y)/float64(whole.Rect.Dy()), 1)
	small := image.NewRGBA(image.Rectangle{Max: vector{float64(whole.Rect.Dx()) * scale, float64(whole.Rect.Dy()) * scale}.point()})
	draw.BiLinear.Scale(small, small.Rect, whole, whole.Rect, draw.Src, nil)
	return small
}
