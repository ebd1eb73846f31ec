package panel

import (
	"image"
	"slices"
	"strconv"

	"latchkey/assets"
	"latchkey/input/parse"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
)

// pockets is the row of what is held, a page at a time.
type pockets struct {
	first int
	count int
	row   image.Rectangle
	boxes map[house.ItemID]image.Rectangle
}

// Pocket returns where a held item is shown, or the end of the row if it is not.
func (p *Panel) Pocket(item house.ItemID) image.Rectangle {
	if box, shown := p.pockets.boxes[item]; shown {
		return box
	}
	return ui.CutRight(&image.Rectangle{p.pockets.row.Min, p.pockets.row.Max}, p.pockets.row.Dy(), 0)
}

func carried(g *world.Game) (items []house.ItemID) {
	for item := range g.ItemsInReach() {
		if g.Carries(item) {
			items = append(items, item)
		}
	}
	return items
}

func (p *pockets) draw(s *ui.Sheet, c Content, row image.Rectangle) {
	items, gap := carried(c.Game), s.Px(5)
	p.row, p.boxes = row, map[house.ItemID]image.Rectangle{}
	slots := slotsFor(s, c.Game, items, row.Dx(), gap)
	if len(items) > slots {
		slots = max(slots-1, 1)
		p.pager(s, ui.CutLeft(&row, s.Px(28), gap), "‹", "earlier items", -slots, p.first > 0)
		p.pager(s, ui.CutRight(&row, s.Px(28), gap), "›", "later items", slots, p.first+slots < len(items))
	}
	if len(items) > p.count {
		p.first = len(items) // what was just taken comes into view
	}
	p.first, p.count = max(min(p.first, len(items)-slots), 0), len(items)
	for i, box := range ui.Across(row, slots, gap) {
		if at := p.first + i; at < len(items) {
			p.boxes[items[at]] = box
			slot(s, c, items[at], box)
		} else {
			s.Panel(box, assets.Ink, assets.Slate, 1, 6)
		}
	}
}

// slotsFor returns how many slots a row has. There are fewer, and wider, for long names, so long as every item has one.
func slotsFor(s *ui.Sheet, g *world.Game, items []house.ItemID, width, gap int) int {
	const narrowest, widest = 59, 110
	fitting := func(slot int) int { return max(1, (width+gap)/(slot+gap)) }
	most, wanted := fitting(s.Px(narrowest)), 0
	for _, item := range items[:min(len(items), most)] {
		wanted = max(wanted, s.Width(parse.Name(g, world.Item(item)), nameStyle())+s.Px(6))
	}
	return min(most, max(fitting(min(wanted, s.Px(widest))), len(items)))
}

func nameStyle() ui.Style { return ui.Style{Size: 11, Colour: assets.Paper} }

func (p *pockets) pager(s *ui.Sheet, box image.Rectangle, arrow, id string, by int, usable bool) {
	b := ui.Button{Label: arrow, ID: id, Spoken: id, Repeats: true}
	if usable {
		b.Press = func() { p.first += by }
	}
	s.Button(box, b)
}

func slot(s *ui.Sheet, c Content, item house.ItemID, box image.Rectangle) {
	t := world.Item(item)
	name := parse.Name(c.Game, t)
	offer := func() { c.Offer(t, box) }
	hovered, focused := s.Add(ui.Control{ID: "held " + strconv.Itoa(int(item)), Label: "held: " + name, Box: box, Press: offer, Hold: offer})
	s.Plate(box, hovered, focused)
	if !c.Game.Holds(item) && !hovered {
		s.Panel(box, assets.Night, assets.Slate, 2, 7) // it is inside something else
	}
	if c.Game.Burning(item) || c.Game.InUse(item) {
		s.Panel(box, assets.Slate, assets.Lime, 2, 7)
	}
	if slices.Contains(c.Marks, t) {
		s.Panel(box, assets.Slate, assets.Gold, 3, 7)
	}
	inner := box.Inset(s.Px(3))
	s.Text(name, ui.CutBottom(&inner, s.Px(16), 0), s.Shrunk(name, inner.Dx(), nameStyle(), 9), ui.Centre)
	if !c.Stage.InTransit(item) {
		s.Sprite(picture.Icon(c.Game, item), inner)
	}
}
