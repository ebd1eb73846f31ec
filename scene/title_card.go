package scene

import (
	"fmt"
	"strconv"

	"latchkey/assets"
	"latchkey/houses"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/internal/cabinet"
	"latchkey/scene/session"
	"latchkey/world/load"
)

// card shows a house with its plan, and how far the player has come in it. The one to play next stands out.
func (t *title) card(c *ui.Column, h houses.House, next bool) {
	shipped, record := t.app.shipped, t.records.Houses[load.ID(h.Name)]
	name, note := h.Title(), h.Blurb
	switch {
	case record.Finished():
		note = fmt.Sprintf("Best: %s, %s.", prose.Count(record.Best.Score, "point"), prose.Count(record.Best.Moves, "move"))
	case record.RoomsSeen > 1:
		note = prose.Count(record.RoomsSeen, "room") + " seen so far."
	}
	height, fill, edge := 66.0, assets.Night, assets.Slate
	call, callStyle := "Play ›", ui.Style{Typeface: ui.Bold, Size: 15, Colour: assets.Mist}
	if next {
		height, fill, edge, callStyle.Colour = 92, assets.Slate, assets.Wood, assets.Gold
		call = "Play next ›"
		if h == houses.All()[0] {
			call = "Start here ›"
		}
	}
	box := c.Row(height)
	if hovered, focused := c.Add(ui.Control{ID: h.Name, Label: name + ". " + note, Box: box, Press: func() { t.app.open(shipped.house(h)) }}); hovered || focused {
		edge = assets.Gold
	}
	c.Panel(box, fill, edge, 2, 10)
	inner := box.Inset(c.Px(7))
	frame := ui.CutLeft(&inner, min(inner.Dy()*4/3, inner.Dx()/4), c.Px(11))
	c.Fill(frame, assets.Ink.Solid(), 5)
	if shipped.thumbnails[h.Name] != nil {
		c.Fitted(shipped.thumbnails[h.Name], frame.Inset(c.Px(3)))
	}
	heading := ui.CutTop(&inner, c.Px(height*0.3+2), 0)
	c.Text(call, ui.CutRight(&heading, c.Width(call, callStyle)+c.Px(3), c.Px(4)), callStyle, ui.Left)
	if record.Finished() {
		c.Sprite(assets.Standard().Named("badge_won"), ui.CutRight(&heading, c.Px(26), c.Px(4)))
	}
	c.Text(name, heading, ui.Style{Typeface: ui.Bold, Size: 17, Colour: assets.Paper}, ui.Left)
	style := ui.Style{Size: 15, Colour: assets.Sand}
	for style.Size > 10 && c.ParagraphSize(note, inner.Dx(), style).Y > inner.Dy() {
		style.Size--
	}
	c.Paragraph(note, inner, style, ui.Left)
}

// modes adds the block campaign and the endless run to the title screen.
func (t *title) modes(c *ui.Column) {
	a, campaign := t.app, t.app.shipped.campaign()
	levels := ui.Button{Label: campaign.Title, Icon: assets.Standard().Named("block_push"), Press: func() { a.push(a.levelsDialog(campaign)) }}
	endless := ui.Button{Label: "Endless", Icon: assets.Standard().Named("tile_pickup"), Press: func() { a.withEndlessRun(a.open) }}
	if done := campaign.Finished(t.records); done > 0 {
		levels.Detail = fmt.Sprintf("%d/%d", done, len(campaign.Levels))
	}
	if run := t.records.Houses[session.EndlessID]; run.Finished() {
		endless.Detail = "best " + strconv.Itoa(run.Best.Score)
	}
	c.Buttons(levels, endless)
}

// offerArcade puts the arcade game on the title screen, once a cabinet has been found.
func (t *title) offerArcade(c *ui.Column) {
	if kept := t.records.Arcade; kept.Found {
		c.Button(c.Row(46), ui.Button{
			Label: cabinet.Title, Detail: "High score " + strconv.Itoa(kept.HighScore),
			Icon: assets.Standard().Named("arcade_ghost_up"), Press: func() { t.app.openCabinet(nil) },
		})
	}
}
