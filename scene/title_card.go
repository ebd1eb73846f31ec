package scene

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"latchkey/assets"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/internal/cabinet"
	"latchkey/scene/session"
	"latchkey/scene/store"
)

// card shows a house with its plan, and how far the player has come in it. One with a call to play it stands out.
func (t *title) card(c *ui.Column, l *listing, call string) {
	const padding, gap, headingHeight = 5, 10, 22
	record := t.records.Houses[l.id]
	note, noteStyle := noteOn(l, record), ui.Style{Size: 13, Colour: assets.Sand}
	height, pictureWidth, fill, edge := 50.0, 54.0, assets.Night, assets.Slate
	callStyle := ui.Style{Typeface: ui.Bold, Size: 15, Colour: assets.Gold}
	if call != "" {
		height, pictureWidth, fill, edge, noteStyle.Size = 80, min(93, float64(c.Dx())/c.Unit/4), assets.Slate, assets.Wood, 15
	} else {
		call, callStyle.Colour = "›", assets.Mist
	}
	noteWidth := c.Dx() - 2*c.Px(padding) - c.Px(pictureWidth) - c.Px(gap)
	note = c.Fit(note, noteWidth*5/2, noteStyle) // at most about three lines
	textHeight := c.Px(headingHeight) + c.ParagraphSize(note, noteWidth, noteStyle).Y
	box := c.Row(max(height, float64(textHeight)/c.Unit+2*padding))
	if hovered, focused := c.Add(ui.Control{ID: string(l.id), Label: l.title + ". " + note, Box: box, Press: func() { t.app.openListed(l) }}); hovered || focused {
		edge = assets.Gold
	}
	if !box.Overlaps(c.Clip) {
		return
	}
	c.Panel(box, fill, edge, 2, 10)
	inner := box.Inset(c.Px(padding))
	t.thumbnail(c, l, ui.CutLeft(&inner, c.Px(pictureWidth), c.Px(gap)))
	inner = ui.Centred(image.Pt(inner.Dx(), min(textHeight, inner.Dy())), inner)
	heading := ui.CutTop(&inner, c.Px(headingHeight), 0)
	c.Text(call, ui.CutRight(&heading, c.Width(call, callStyle)+c.Px(5), c.Px(4)), callStyle, ui.Left)
	if record.Finished() {
		c.Sprite(assets.Standard().Named("badge_won"), ui.CutRight(&heading, c.Px(26), c.Px(4)))
	}
	c.Text(l.title, heading, c.Shrunk(l.title, heading.Dx(), ui.Style{Typeface: ui.Bold, Size: 16, Colour: assets.Paper}, 12), ui.Left)
	c.Paragraph(note, inner, noteStyle, ui.Left)
}

// noteOn says how far the player has come in a house, or else what it is. Whose house it is, is always said.
func noteOn(l *listing, record store.Record) string {
	var progress string
	switch {
	case record.Finished():
		progress = fmt.Sprintf("Best: %s, %s.", prose.Count(record.Best.Score, "point"), prose.Count(record.Best.Moves, "move"))
	case record.RoomsSeen > 1:
		progress = prose.Count(record.RoomsSeen, "room") + " seen so far."
	}
	note := cmp.Or(progress, l.blurb)
	if l.author == "" {
		return note
	}
	return strings.TrimSpace("By " + strings.TrimSuffix(l.author, ".") + ". " + note)
}

func (t *title) thumbnail(c *ui.Column, l *listing, frame image.Rectangle) {
	c.Fill(frame, assets.Ink.Solid(), 5)
	if l.thumbnail != nil {
		c.Fitted(l.thumbnail, frame.Inset(c.Px(3)))
	} else if !l.painted && t.unpainted == nil {
		t.unpainted = l
	}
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
