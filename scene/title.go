package scene

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/panel"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/scene/store"
)

// title is the first screen, and the house picker.
type title struct {
	app       *app
	records   store.Records
	last      store.Summary // the game that Continue leads to; it has no House if there is none
	hasGames  bool
	trouble   error
	scroller  ui.Scroller
	backdrop  *image.RGBA
	foot      image.Point
	unpainted *listing // the first card in sight that lacks its thumbnail; no frame waits for more than one
	idle      time.Duration
	demo      *demo // not nil while the robot has the screen
}

func newTitle(a *app) *title {
	t := &title{app: a, hasGames: a.Store.HasEarlierGames()}
	var recordsErr, gamesErr error
	t.records, recordsErr = a.Store.Records()
	t.last, gamesErr = a.Store.LastPlayed(t.records)
	t.trouble = cmp.Or(recordsErr, gamesErr)
	return t
}

// wake ends the demo on any input, and reports whether it did.
func (t *title) wake(f input.Frame) bool {
	if !f.Active() {
		return false
	}
	woke := t.demo != nil
	t.idle, t.demo = 0, nil
	return woke
}

func (t *title) update(f input.Frame) bool {
	const patience = 25 * time.Second
	t.app.complain("Records", t.trouble)
	t.trouble = nil
	if t.demo != nil {
		return t.demo.update(f.Elapsed)
	}
	t.idle += f.Elapsed
	if t.idle >= patience && len(t.app.dialogs) == 0 && t.app.class == nil && !t.app.settings.ReducedMotion {
		t.demo = newDemo(t.app.shipped, t.records)
		return true
	}
	if t.unpainted == nil {
		return false
	}
	t.unpainted.paint()
	t.unpainted = nil
	return true
}

const artWidth, artHeight, logoDepth = 160, 176, 46

func (t *title) compose(s *ui.Sheet) {
	if t.demo != nil {
		t.demo.stage.Draw(s, s.Bounds)
		panel.Banner(s, s.Bounds, strings.TrimSpace(t.demo.caption()+" "+t.app.lastGame)+" Press any key.")
		return
	}
	art, menu := s.Bounds, s.Bounds
	wide := art.Dx() >= s.Px(600) && art.Dx() > art.Dy()
	if wide {
		menu = ui.CutRight(&art, min(art.Dx()/2, s.Px(540)), 0)
	} else {
		// The picture gives way to the list, down to its own size.
		spare := art.Dy() - s.Measure(min(menu.Dx()-s.Px(28), s.Px(470)), t.fill) - s.Px(28)
		art = ui.CutTop(&menu, min(art.Dy()*36/100, art.Dx(), max(spare, s.Px(artHeight))), 0)
	}
	t.drawArt(s, art)
	room := menu.Inset(s.Px(14))
	room = ui.Centred(image.Pt(min(room.Dx(), s.Px(470)), room.Dy()), room)
	room = ui.Centred(image.Pt(room.Dx(), min(s.Measure(room.Dx(), t.fill), room.Dy())), room)
	s.Fill(room.Inset(-s.Px(10)), assets.Ink.Faded(0xd0), 16)
	s.Scrolled(room, &t.scroller, t.fill)
}

func (t *title) drawArt(s *ui.Sheet, art image.Rectangle) {
	zoom := max(1, min(art.Dx()/artWidth, art.Dy()/artHeight))
	size := s.Bounds.Size().Div(zoom).Add(image.Pt(1, 1))
	used := ui.Centred(image.Pt(artWidth, artHeight), image.Rectangle{art.Min.Div(zoom), art.Max.Div(zoom)})
	foot := image.Pt((used.Min.X+used.Max.X)/2, min(used.Max.Y, art.Max.Y/zoom)-6)
	if t.backdrop == nil || t.backdrop.Rect.Size() != size || t.foot != foot {
		t.backdrop, t.foot = image.NewRGBA(image.Rectangle{Max: size}), foot
		picture.Title(t.backdrop, foot)
	}
	s.Picture(t.backdrop, 1, image.Rectangle{Max: size.Mul(zoom)})
	top := max(used.Min.Y, 0) * zoom
	s.Sprite(assets.Standard().Named("title_logo"), image.Rect(used.Min.X*zoom+zoom*20, top, used.Max.X*zoom-zoom*20, top+logoDepth*zoom))
}

func (t *title) fill(c *ui.Column) {
	a := t.app
	t.offerGames(c)
	if a.class != nil {
		for _, l := range a.class {
			t.card(c, l, "")
		}
	} else {
		t.offerShipped(c)
	}
	c.Buttons(slices.Concat(a.host.TitleButtons(), []ui.Button{a.opener("Help", a.helpDialog), a.opener("Settings", a.settingsDialog)}, a.quitButton())...)
	c.Say(a.lastGame, ui.Small().In(assets.Gold), ui.Centre)
	if a.device != input.Touch {
		c.Say("Have a house of your own? Drop its file on this window.", ui.Small(), ui.Centre)
	}
}

// offerShipped adds the game's own houses, of which the one to play next stands out, and its other games.
func (t *title) offerShipped(c *ui.Column) {
	houses := t.app.shipped.shelf()
	next := houses.after("", t.records)
	for i, l := range houses {
		switch {
		case l != next || t.records.Houses[l.id].Finished():
			t.card(c, l, "")
		case t.records.Houses[l.id].RoomsSeen > 1:
			t.card(c, l, "Play on ›")
		case i == 0:
			t.card(c, l, "Start here ›")
		default:
			t.card(c, l, "Play next ›")
		}
	}
	t.modes(c)
	t.offerArcade(c)
}

// offerGames adds Continue, and beside it the way to every other game.
func (t *title) offerGames(c *ui.Column) {
	if !t.hasGames {
		return
	}
	a, row := t.app, c.Row(46)
	earlier := a.opener(earlierGamesLabel, a.allGamesDialog)
	if t.last.House == "" {
		c.Button(row, earlier)
		return
	}
	side := ui.CutRight(&row, c.Px(76), c.Px(7))
	c.Button(row, ui.Button{Label: "Continue", Detail: titleOf(t.last, t.records), Primary: true, Press: t.resume})
	earlier.ID, earlier.Label = earlier.Label, "Others"
	c.Button(side, earlier)
}

// resume looks again for the last game, since another sitting may have played on.
func (t *title) resume() {
	a := t.app
	games, _ := a.Store.EarlierGames(t.last.House) // the title screen has told of any damage
	if game, found := store.Resumable(games); found {
		t.last = game
	}
	a.continueNewest(t.last)
}
