package panel

import (
	"image"
	"strconv"
	"strings"

	"latchkey/assets"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
)

// needsVitals is false among pets, until the player is hurt or has chosen to sneak or have a class.
func needsVitals(g *world.Game) bool {
	if len(g.House.Creatures) == 0 {
		return false
	}
	status := g.Night().Status()
	return g.House.HasFoe() || status.Health < world.FullHealth || status.Sneaking || status.Class != ""
}

// Vitals shows health, cooldowns and some buttons along the top of a view, in a
// house where they matter. It returns what is left of the view.
func Vitals(s *ui.Sheet, view image.Rectangle, g *world.Game, show func(), buttons ...ui.Button) image.Rectangle {
	if !needsVitals(g) || g.BlockRooms().Board(g.Player().Room) != nil || view.Dy() < s.Px(160) {
		return view
	}
	status, room := g.Night().Status(), view.Inset(s.Px(6))
	room.Max.X -= s.Px(62) // where a small window has its minimap
	row := ui.CutTop(&room, s.Px(42), s.Px(4))
	card := ui.CutLeft(&row, min(s.Px(210), row.Dx()), s.Px(5))
	if row.Dx() < s.Px(200) {
		row = ui.CutTop(&room, s.Px(30), s.Px(4))
	}
	s.Fill(ui.CutTop(&view, room.Min.Y-view.Min.Y, 0), assets.Ink.Solid(), 0)
	s.Fill(card, assets.Night.Solid(), 8)
	conditions := strings.Join(prose.Conditions(status), ", ")
	s.Add(ui.Control{ID: "status", Label: "health " + strconv.Itoa(status.Health) + ", " + conditions, Box: card, Press: show})
	icon := "mark_heart"
	if status.Class != "" {
		icon = "class_" + string(status.Class)
	}
	inner := card.Inset(s.Px(4))
	s.Sprite(assets.Standard().Named(icon), ui.CutLeft(&inner, inner.Dy(), s.Px(5)))
	s.Text(conditions, ui.CutBottom(&inner, s.Px(16), 0), ui.Style{Size: 12, Colour: assets.Mist}, ui.Left)
	s.Text(strconv.Itoa(status.Health), ui.CutRight(&inner, s.Px(24), s.Px(3)), ui.Style{Typeface: ui.Bold, Size: 13, Colour: assets.Paper}, ui.Centre)
	bar := ui.Centred(image.Pt(inner.Dx(), s.Px(9)), inner)
	s.Fill(bar, assets.Wine.Solid(), 4)
	bar.Max.X = bar.Min.X + bar.Dx()*status.Health/world.FullHealth
	s.Fill(bar, assets.Coral.Solid(), 4)
	row.Max.X = min(row.Max.X, row.Min.X+s.Px(210))
	s.ButtonRow(row, s.Px(5), buttons...)
	return view
}
