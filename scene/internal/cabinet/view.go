package cabinet

import (
	"image"
	"strconv"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world/invaders"
)

// Title is the game's name.
const Title = "Invaders"

// arrange puts the arcade screen, at the largest whole scale, above or beside the column of words and buttons.
func (*Screen) arrange(s *ui.Sheet) (screen, column image.Rectangle) {
	const leastWidth, mostWidth, leastHeight, margin = 170, 300, 110, 14
	size, room := image.Pt(invaders.Width, invaders.Height), s.Bounds
	scaled := func(width, height int) image.Point { return size.Mul(max(1, min(width/size.X, height/size.Y))) }
	gap := s.Px(margin)
	if room.Dx() <= room.Dy() {
		size = scaled(room.Dx(), room.Dy()-s.Px(leastHeight))
		spare := max(room.Dy()-size.Y-s.Px(leastHeight), 0)
		screen = ui.Centred(size, ui.CutTop(&room, size.Y+min(spare, 2*gap), 0))
		return screen, ui.Centred(image.Pt(min(room.Dx()-2*gap, s.Px(mostWidth+60)), room.Dy()-gap), room)
	}
	size = scaled(room.Dx()-s.Px(leastWidth)-3*gap, room.Dy())
	width := min(room.Dx()-size.X-3*gap, s.Px(mostWidth))
	room = ui.Centred(image.Pt(size.X+2*gap+width, size.Y), room)
	return ui.CutLeft(&room, size.X, 2*gap), room.Intersect(s.Bounds.Inset(gap / 2))
}

func (c *Screen) screenBox(s *ui.Sheet) image.Rectangle {
	screen, _ := c.arrange(s)
	return screen
}

// Compose writes the screen on a sheet.
func (c *Screen) Compose(s *ui.Sheet) {
	screen, column := c.arrange(s)
	s.Fill(s.Bounds, assets.Night.Solid(), 0)
	s.Panel(screen.Inset(-s.Px(9)), assets.Plum, assets.Lilac, 2, 12)
	s.Fill(screen.Inset(-s.Px(3)), assets.Ink.Solid(), 6)
	c.screen.Still = c.host.ReducedMotion()
	c.screen.Paint(c.game.View())
	c.painted++
	s.Picture(c.screen.RGBA, c.painted, screen)
	if column.Min.X < screen.Max.X {
		s.Scrolled(column, &c.scroller, c.fillControls)
		return
	}
	fill := func(column *ui.Column) {
		fillMarquee(column)
		c.fillControls(column)
	}
	if s.Measure(column.Dx(), fill) > column.Dy() {
		fill = c.fillControls
	}
	s.Scrolled(ui.Centred(image.Pt(column.Dx(), min(s.Measure(column.Dx(), fill), column.Dy())), column), &c.scroller, fill)
}

// fillMarquee names the game, and says what everything in it is worth.
func fillMarquee(c *ui.Column) {
	c.Say(Title, ui.Style{Typeface: ui.Bold, Size: 34, Colour: assets.Gold}, ui.Centre)
	c.Say("Keep them off the roofs.", ui.Body().In(assets.Sand), ui.Centre)
	for _, row := range [...]struct{ sprite, name, worth string }{
		{"arcade_saucer", "Flying saucer", "?"},
		{"arcade_ghost_up", "Keyhole ghost", strconv.Itoa(invaders.Ghost.Points())},
		{"arcade_bat_up", "Bat", strconv.Itoa(invaders.Bat.Points())},
		{"arcade_moth_up", "Moth", strconv.Itoa(invaders.Moth.Points())},
	} {
		box := c.Row(42)
		c.Fill(box, assets.Ink.Solid(), 8)
		box = box.Inset(c.Px(5))
		c.Sprite(assets.Standard().Named(row.sprite), ui.CutLeft(&box, c.Px(60), c.Px(6)))
		c.Text(row.worth, ui.CutRight(&box, c.Px(36), 0), ui.Style{Typeface: ui.Bold, Size: 16, Colour: assets.Gold}, ui.Centre)
		c.Text(row.name, box, ui.Body(), ui.Left)
	}
}

func (c *Screen) fillControls(column *ui.Column) {
	if c.inPlay() {
		box := column.Row(40)
		if c.host.Device() == input.Touch { // the rest is for a thumb
			box = ui.CutRight(&box, column.Px(80), 0)
		}
		column.Button(box, ui.Button{Label: "Pause", Press: c.Pause})
	} else {
		for _, b := range []ui.Button{{Label: "Insert coin", Primary: true, Press: c.InsertCoin}, c.host.WayOut()} {
			if c.cooldown > 0 {
				b.Press, b.Primary = nil, false
			}
			column.Buttons(b)
		}
	}
	column.Say(c.news, ui.Body().In(assets.Gold), ui.Centre)
	column.Say(advice(c.host.Device()), ui.Small(), ui.Centre)
}

func advice(device input.Device) string {
	switch device {
	case input.Touch:
		return "Hold a finger down anywhere to fire, and slide it to move."
	case input.Gamepad:
		return "The stick or the pad moves, A fires and Start pauses."
	default:
		return "The arrows or the mouse move. Space or a click fires, and can be held. Esc pauses."
	}
}

func scoreNews(score, highScore int) string {
	if score > 0 && score == highScore {
		return prose.Count(score, "point") + ": your best."
	}
	return prose.Count(score, "point") + "."
}

func (c *Screen) fillPauseMenu(column *ui.Column) {
	giveUp := func() {
		c.host.CloseMenu()
		c.GiveUp()
	}
	column.Say("Paused", ui.Heading(), ui.Centre)
	column.Buttons(ui.Button{Label: "Resume", Primary: true, Press: c.host.CloseMenu})
	column.Buttons(ui.Button{Label: "Give up", Press: giveUp}, c.host.SettingsButton())
	column.Buttons(c.host.WayOut())
	column.Say("If you stop now, your score still counts.", ui.Small(), ui.Centre)
}
