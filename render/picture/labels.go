package picture

import (
	"image"
	"slices"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Label is a name to be written over the picture, at the screen's own resolution.
type Label struct {
	Text   string
	Colour assets.Colour
	Target world.Target
	Places []Place         // best first
	Room   image.Rectangle // the pixels of the room that it names, if any. It keeps within their width
}

// Place is where a label may go: centred on a pixel, or reaching from it toward one side.
type Place struct{ At, Toward image.Point }

var up, down, left, right = image.Pt(0, -1), image.Pt(0, 1), image.Pt(-1, 0), image.Pt(1, 0)

// placesRound returns the places next to a box, and for a crowd, some further off.
func placesRound(box image.Rectangle) []Place {
	const gap = 2
	near, middle := box.Inset(-gap), box.Min.Add(box.Max).Div(2)
	return []Place{
		{image.Pt(middle.X, near.Max.Y), down}, {image.Pt(middle.X, near.Min.Y), up},
		{image.Pt(near.Max.X, middle.Y), right}, {image.Pt(near.Min.X, middle.Y), left},
		{image.Pt(box.Min.X, near.Max.Y), down.Add(right)}, {image.Pt(box.Max.X, near.Max.Y), down.Add(left)},
		{image.Pt(box.Min.X, near.Min.Y), up.Add(right)}, {image.Pt(box.Max.X, near.Min.Y), up.Add(left)},
		{image.Pt(middle.X, near.Max.Y+assets.Tile/2), down}, {image.Pt(middle.X, near.Min.Y-assets.Tile/2), up},
	}
}

// Labelling is the names for part of a floor, the most needed first.
type Labelling struct {
	Labels    []Label
	KeepClear []image.Rectangle // the items and faces, which they must not cover
}

// Labels names the rooms in view, and what is in the lit one. Of a whole house it names everything.
func (p *Painter) Labels(s *Scene, view image.Rectangle) Labelling {
	var first, rest []Label
	var bare []image.Rectangle
	for _, room := range p.visibleRooms(s, view) {
		name, things := p.roomLabel(s, room), p.namedThings(s, room)
		for _, t := range things {
			bare = append(bare, t.recognisablePart())
		}
		switch {
		case p.standsAlone(room):
			first = append(first, p.contentLabels(s, room, things)...)
		case s.Whole:
			first = append(first, name)
			rest = append(rest, p.contentLabels(s, room, things)...)
		case room == s.Lit:
			name.Colour = assets.Gold
			first = append(p.contentLabels(s, room, things), name)
		default:
			rest = append(rest, name)
		}
	}
	if s.Player != nil {
		// Where they are going and not where they are drawn, or the labels would dodge at every step.
		player := p.playerThing(s.Game, &Figure{At: s.Game.Player().Tile.Mul(assets.Tile)})
		bare = append(bare, player.box().Inset(2))
	}
	return Labelling{append(first, rest...), bare}
}

// namedThings returns a room's items, people and creatures.
func (p *Painter) namedThings(s *Scene, room house.RoomID) []thing {
	still := &Scene{Game: s.Game, Whole: s.Whole, Awaited: s.Awaited, Creatures: s.Creatures, People: s.People, Lit: house.NoRoom}
	return slices.DeleteFunc(p.things(still, []house.RoomID{room}), func(t thing) bool { return t.target.Kind&(world.AnItem|world.ACreature) == 0 })
}

// recognisablePart returns the part of a thing by which it is known: all but its margin, or a figure's face.
func (t *thing) recognisablePart() image.Rectangle {
	box := t.box().Inset(2)
	if t.isFigure {
		box = image.Rect(box.Min.X+2, box.Min.Y, box.Max.X-2, box.Max.Y-assets.Tile/3)
	}
	return box
}

// roomLabel sits on top of the north wall, clear of its doors, or else inside the room: on the south wall, it would name the room below.
func (p *Painter) roomLabel(s *Scene, room house.RoomID) Label {
	whole := WithFace(p.plan.Rooms[room].Area)
	from, to := whole.Min.X, whole.Min.X
	edges := []int{whole.Min.X - assets.Tile, whole.Max.X}
	for _, exit := range s.exitsOf(room) {
		if o := p.plan.Opening(exit); o.Wall == plan.North {
			edges = append(edges, o.Tile.X*assets.Tile)
		}
	}
	slices.Sort(edges)
	for i := range edges[1:] {
		if edges[i+1]-edges[i]-assets.Tile > to-from {
			from, to = edges[i]+assets.Tile, edges[i+1]
		}
	}
	free, middle := (from+to)/2, whole.Min.Add(whole.Max).Div(2)
	top, foot := whole.Min.Y-wallTop+1, whole.Max.Y-1
	return Label{
		Text: p.plan.House.Rooms[room].Name.Shown(), Colour: assets.Mist, Target: world.Room(room), Room: whole,
		Places: []Place{
			{image.Pt(free, top), down}, {image.Pt(free-assets.Tile, top), down}, {image.Pt(middle.X, top), down},
			{image.Pt(whole.Min.X, top), down}, {image.Pt(whole.Max.X, top), down},
			{image.Pt(middle.X, foot), up}, {image.Pt(whole.Min.X, foot), up}, {image.Pt(whole.Max.X, foot), up}, {At: middle},
		},
	}
}

func (p *Painter) contentLabels(s *Scene, room house.RoomID, things []thing) (labels []Label) {
	h := p.plan.House
	for _, exit := range s.exitsOf(room) {
		dir := h.End(exit).Dir
		isPlain := dir.Number == 0 && dir.Bearing != house.Nowhere && p.plan.Doors[exit.Door].Way != nil
		if !s.Whole || !isPlain { // or the picture says as much
			labels = append(labels, p.doorLabel(s, exit))
		}
	}
	for _, t := range things {
		switch {
		case t.target.Kind == world.ACreature:
			labels = slices.Insert(labels, 0, creatureLabel(s.Game, &t))
		case h.Items[t.target.Item].Role != house.Scenery || s.Whole: // scenery is named only when pointed at
			labels = append(labels, Label{Text: h.Items[t.target.Item].Name.Shown(), Colour: assets.Paper, Target: t.target, Places: t.labelPlaces()})
		}
	}
	return labels
}

// labelPlaces leaves the place below a thing until last if its table is there.
func (t *thing) labelPlaces() []Place {
	const sides = 4
	places := placesRound(t.box())
	if t.raised {
		return slices.Concat(places[1:sides], places[:1], places[sides:])
	}
	return places
}

func (p *Painter) doorLabel(s *Scene, exit house.Exit) Label {
	const gap = 5
	o, link := p.plan.Opening(exit), p.plan.Doors[exit.Door].Link
	box := Pixels(gapOf(o))
	best := image.Pt((box.Min.X+box.Max.X)/2, box.Min.Y-14-gap)
	switch {
	case o.Climb < 0:
		best.Y = box.Min.Y + 2
	case o.Climb > 0:
		best.Y = box.Min.Y - wallTop - 2
	case link == plan.Archway && view(o) == "front":
		best.Y = box.Min.Y - gap // above the emblem
	case view(o) == "front":
		best.Y = box.Min.Y + 2
	}
	text := p.plan.House.End(exit).Dir.Name.Shown()
	// At a corridor's mouth, the door itself may be out of sight.
	if state := s.Game.DoorState(exit.Door); !s.Whole && state != house.Open && link == plan.Corridor && exit.Side == 0 {
		text += " · " + state.String()
	}
	return Label{Text: text, Colour: assets.Ice, Target: world.Door(exit), Places: append([]Place{{At: best}}, placesRound(box)...)}
}
