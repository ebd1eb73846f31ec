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
	Places []image.Point // where its middle may go, best first
}

// Labels returns the names for part of a floor, the most needed first.
func (p *Painter) Labels(s *Scene, view image.Rectangle) []Label {
	var first, rest []Label
	for _, room := range p.visibleRooms(s, view) {
		name := p.roomLabel(s, room)
		switch {
		case p.standsAlone(room):
			first = append(first, p.contentLabels(s, room)...)
		case s.Whole:
			first = append(first, name)
			rest = append(rest, p.contentLabels(s, room)...)
		case room == s.Lit:
			name.Colour = assets.Gold
			first = append(p.contentLabels(s, room), name)
		default:
			rest = append(rest, name)
		}
	}
	return append(first, rest...)
}

// roomLabel sits on top of the north wall, clear of its doors, or else just inside the south one: on it, it would name the room below.
func (p *Painter) roomLabel(s *Scene, room house.RoomID) Label {
	declared, whole := &p.plan.House.Rooms[room], withFace(p.plan.Rooms[room].Area)
	label := Label{Text: declared.Name.Shown(), Colour: assets.Mist, Target: world.Room(room)}
	left, right := whole.Min.X, whole.Min.X
	edges := []int{whole.Min.X - assets.Tile, whole.Max.X}
	for _, exit := range s.exitsOf(room) {
		if o := p.plan.Opening(exit); o.Wall == plan.North {
			edges = append(edges, o.Tile.X*assets.Tile)
		}
	}
	slices.Sort(edges)
	for i := range edges[1:] {
		if from, to := edges[i]+assets.Tile, edges[i+1]; to-from > right-left {
			left, right = from, to
		}
	}
	top := whole.Min.Y - wallTop/2
	label.Places = []image.Point{{(left + right) / 2, top}, {(left+right)/2 - assets.Tile, top}, {(left + right) / 2, top + wallTop + 1}}
	if !s.Whole {
		label.Places = append(label.Places, image.Pt((left+right)/2, whole.Max.Y-wallTop/2-1))
	}
	return label
}

func (p *Painter) contentLabels(s *Scene, room house.RoomID) (labels []Label) {
	const gap = 5
	h := p.plan.House
	for _, exit := range s.exitsOf(room) {
		dir, o := h.End(exit).Dir, p.plan.Opening(exit)
		if s.Whole && dir.Number == 0 && dir.Bearing != house.Nowhere && p.plan.Doors[exit.Door].Way != nil {
			continue // the picture says as much
		}
		gapBox := Pixels(gapOf(o))
		middle := (gapBox.Min.X + gapBox.Max.X) / 2
		places := []image.Point{{middle, gapBox.Min.Y - 14 - gap}, {middle, gapBox.Max.Y + gap}}
		switch {
		case o.Climb < 0:
			places[0].Y = gapBox.Min.Y + 2
		case o.Climb > 0:
			places[0].Y = gapBox.Min.Y - wallTop - 2
		case p.plan.Doors[exit.Door].Link == plan.Archway && view(o) == "front":
			places[0].Y = gapBox.Min.Y - gap // above the emblem
		case view(o) == "front":
			places[0].Y = gapBox.Min.Y + 2
		}
		text := dir.Name.Shown()
		// At a corridor's mouth, the door itself may be out of sight.
		if state := s.Game.DoorState(exit.Door); !s.Whole && state != house.Open && p.plan.Doors[exit.Door].Link == plan.Corridor && exit.Side == 0 {
			text += " · " + state.String()
		}
		labels = append(labels, Label{text, assets.Ice, world.Door(exit), places})
	}
	things := p.things(&Scene{Game: s.Game, Whole: s.Whole, Awaited: s.Awaited, Creatures: s.Creatures, People: s.People, Lit: house.NoRoom}, []house.RoomID{room})
	var hideable []image.Rectangle
	if player := s.Game.Player(); player.Room == room && !s.Whole {
		// Where they are going and not where they are drawn, or the labels would dodge at every step.
		hideable = append(hideable, p.playerThing(s.Game, &Figure{At: player.Tile.Mul(assets.Tile)}).box())
	}
	for _, t := range things {
		if t.target.Kind&(world.AnItem|world.ACreature) != 0 {
			hideable = append(hideable, t.box())
		}
	}
	for _, t := range things {
		switch t.target.Kind {
		case world.ACreature:
			labels = slices.Insert(labels, 0, creatureLabel(s.Game, &t).clearOf(hideable))
		case world.AnItem:
			if h.Items[t.target.Item].Role == house.Scenery && !s.Whole {
				continue // it is named only when pointed at
			}
			box := t.box()
			middle := (box.Min.X + box.Max.X) / 2
			places := []image.Point{{middle, box.Max.Y + gap + 1}, {middle, box.Min.Y - gap}}
			labels = append(labels, Label{h.Items[t.target.Item].Name.Shown(), assets.Paper, t.target, places}.clearOf(hideable))
		}
	}
	return labels
}

// clearOf puts last the places at which a label would cover some boxes. For a crowd, it adds places a tile further off.
func (l Label) clearOf(boxes []image.Rectangle) Label {
	const pixelsPerLetter, halfHeight = 3, 3 // at the usual zoom
	half := image.Pt(pixelsPerLetter*len(l.Text)/2, halfHeight)
	byHeight := func(a, b image.Point) int { return a.Y - b.Y }
	further := image.Pt(0, assets.Tile)
	l.Places = append(l.Places, slices.MaxFunc(l.Places, byHeight).Add(further), slices.MinFunc(l.Places, byHeight).Sub(further))
	hidden := func(place image.Point) (count int) {
		for _, box := range boxes {
			if box.Inset(2).Overlaps(image.Rectangle{place.Sub(half), place.Add(half)}) {
				count++
			}
		}
		return count
	}
	slices.SortStableFunc(l.Places, func(a, b image.Point) int { return hidden(a) - hidden(b) })
	return l
}

// Tag is a label with the box that it was given.
type Tag struct {
	Label
	Box image.Rectangle
}

// Arrange gives each label the first of its places that is within bounds and
// clear of those before it, and leaves out labels that have none. The box
// function returns a label's box with its middle at a place.
func Arrange(labels []Label, bounds image.Rectangle, taken []image.Rectangle, box func(Label, image.Point) image.Rectangle) (tags []Tag) {
	for _, label := range labels {
		for _, place := range label.Places {
			r := box(label, place)
			if middle := r.Min.Add(r.Max).Div(2); !middle.In(bounds) {
				continue
			}
			r = Inside(r, bounds)
			if r.In(bounds) && !slices.ContainsFunc(taken, r.Overlaps) {
				tags, taken = append(tags, Tag{label, r}), append(taken, r)
				break
			}
		}
	}
	return tags
}

// Inside slides a box the least way that brings it within bounds.
func Inside(box, bounds image.Rectangle) image.Rectangle {
	box = box.Add(image.Pt(min(0, bounds.Max.X-box.Max.X), min(0, bounds.Max.Y-box.Max.Y)))
	return box.Add(image.Pt(max(0, bounds.Min.X-box.Min.X), max(0, bounds.Min.Y-box.Min.Y)))
}
