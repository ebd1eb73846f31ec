package picture

import (
	"image"
	"slices"

	"latchkey/world"
	"latchkey/world/plan"
)

// Tag is a label with the box that it was given.
type Tag struct {
	Label
	Box image.Rectangle
}

// Surface is what labels are written on: a screen, or a poster.
type Surface struct {
	Bounds image.Rectangle
	Taken  []image.Rectangle // by things that no label may touch
	// Locate turns a pixel of the plan into one of the surface.
	Locate func(image.Point) image.Point
	// Measure returns the size of a label.
	Measure func(Label) image.Point
}

// Arrange gives each label the first of its places that covers no item, no face and no
// earlier label. One that has none is left out, but a room's name may then cover an item.
func (l Labelling) Arrange(on Surface) (tags []Tag) {
	taken, bare := newRegion(on.Taken), newRegion(nil)
	for _, box := range l.KeepClear {
		bare.add(image.Rectangle{on.Locate(box.Min), on.Locate(box.Max)})
	}
	for _, label := range l.Labels {
		boxes := slices.DeleteFunc(on.boxesFor(label), taken.overlaps)
		best := slices.IndexFunc(boxes, func(box image.Rectangle) bool { return !bare.overlaps(box) })
		if best < 0 && len(boxes) > 0 && label.Target.Kind == world.ARoom {
			best = 0
		}
		if best >= 0 {
			tags = append(tags, Tag{label, boxes[best]})
			taken.add(boxes[best])
		}
	}
	return tags
}

func (on Surface) boxesFor(label Label) (boxes []image.Rectangle) {
	size := on.Measure(label)
	for _, place := range label.Places {
		at := on.Locate(place.At)
		corner := at.Add(image.Pt((place.Toward.X-1)*size.X/2, (place.Toward.Y-1)*size.Y/2))
		box := image.Rectangle{Max: size}.Add(corner)
		if west, east := on.Locate(label.Room.Min).X, on.Locate(label.Room.Max).X; size.X <= east-west {
			box = Inside(box, image.Rect(west, box.Min.Y, east, box.Max.Y))
		}
		box = Inside(box, on.Bounds)
		if at.In(on.Bounds) && box.In(on.Bounds) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// Inside slides a box the least way that brings it within bounds.
func Inside(box, bounds image.Rectangle) image.Rectangle {
	box = box.Add(image.Pt(min(0, bounds.Max.X-box.Max.X), min(0, bounds.Max.Y-box.Max.Y)))
	return box.Add(image.Pt(max(0, bounds.Min.X-box.Min.X), max(0, bounds.Min.Y-box.Min.Y)))
}

// region is some boxes, filed by the cells that they touch, since a poster may have thousands.
type region map[image.Point][]image.Rectangle

func newRegion(boxes []image.Rectangle) region {
	r := region{}
	for _, box := range boxes {
		r.add(box)
	}
	return r
}

func cellsOf(box image.Rectangle) image.Rectangle {
	const shift = 8
	return image.Rect(box.Min.X>>shift, box.Min.Y>>shift, box.Max.X>>shift+1, box.Max.Y>>shift+1)
}

func (r region) add(box image.Rectangle) {
	for cell := range plan.TilesOf(cellsOf(box)) {
		r[cell] = append(r[cell], box)
	}
}

func (r region) overlaps(box image.Rectangle) bool {
	for cell := range plan.TilesOf(cellsOf(box)) {
		if slices.ContainsFunc(r[cell], box.Overlaps) {
			return true
		}
	}
	return false
}
