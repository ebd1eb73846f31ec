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

// Tally shows a block room's gems, how near any laser is and any power left, along the top of a view.
// It returns what is left of the view.
func Tally(s *ui.Sheet, view image.Rectangle, g *world.Game) image.Rectangle {
	b := g.BlockRooms().Board(g.Player().Room)
	if b == nil {
		return view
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
	if len(figures) == 0 && !b.Level.Has(blocks.PowerUp) {
		return view
	}
	strip := ui.CutTop(&view, s.Px(52), 0)
	s.Fill(strip, assets.Ink.Solid(), 0)
	style, row := ui.Style{Typeface: ui.Bold, Size: 18, Colour: assets.Paper}, strip.Inset(s.Px(6))
	for _, f := range figures {
		box := ui.CutLeft(&row, s.Px(50)+s.Width(f.text, style), s.Px(6))
		s.Fill(box, assets.Night.Solid(), 8)
		s.Sprite(assets.Standard().Named(f.sprite), ui.CutLeft(&box, box.Dy(), s.Px(2)))
		s.Text(f.text, box, style, ui.Left)
	}
	return view
}
