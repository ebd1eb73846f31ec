package panel

import (
	"image"
	"strconv"

	"latchkey/assets"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/blocks"
)

// Tally shows a block room's gems, how near any laser is and any power left, at the top left of a view. It returns its box.
func Tally(s *ui.Sheet, view image.Rectangle, g *world.Game) image.Rectangle {
	b := g.Board(g.Player().Room)
	if b == nil {
		return image.Rectangle{}
	}
	type figure struct{ sprite, text string }
	var figures []figure
	if b.Level.Has(blocks.Pickup) {
		figures = append(figures, figure{"tile_pickup", prose.Gems(b)})
	}
	if b.Level.Endless {
		figures = append(figures, figure{"tile_pad", strconv.Itoa(max(b.Distance(), 0)) + " m"})
	}
	if b.Speed > 0 && b.Fate == blocks.Live {
		figures = append(figures, figure{"laser_head", strconv.Itoa(b.Player.X-b.LaserColumn()) + " behind"})
	}
	if b.Power > 0 {
		figures = append(figures, figure{"tile_power", strconv.Itoa(b.Power)})
	}
	style, row := ui.Style{Typeface: ui.Bold, Size: 20, Colour: assets.Paper}, view.Inset(s.Px(8))
	row = ui.CutTop(&row, s.Px(40), 0)
	var whole image.Rectangle
	for _, f := range figures {
		box := ui.CutLeft(&row, s.Px(54)+s.Width(f.text, style), s.Px(6))
		whole = whole.Union(box)
		s.Fill(box, assets.Night.Faded(0xe8), 8)
		s.Sprite(assets.Standard().Named(f.sprite), ui.CutLeft(&box, box.Dy(), s.Px(2)))
		s.Text(f.text, box, style, ui.Left)
	}
	return whole
}
