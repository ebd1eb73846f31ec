package scene

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/panel"
	"latchkey/render/prose"
	"latchkey/render/stage"
	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/load"
)

// gameOver shows how a game ended, with the robot playing behind.
type gameOver struct {
	play     *play
	ending   world.Ending
	result   store.Result
	records  store.Records
	steps    string // that won a Sokoban level, in LURD
	demo     *demo
	linger   time.Duration // how much longer the last scene stays in sight, before the robot has the stage
	cramped  bool          // the window is too small for the story's last words, which are behind a button
	scroller ui.Scroller
}

func newGameOver(p *play) *gameOver {
	p.session.Flush()
	records, _ := p.app.Store.Records() // Flush has told of any trouble
	result := p.session.Tally()
	p.app.lastGame = fmt.Sprintf("Last game: %s, %s.", p.session.House.Title(), prose.Count(result.Score, "point"))
	o := &gameOver{play: p, ending: p.game().Ending(), result: result, records: records, demo: newDemo(p.app.shipped, records, p.demoHouses(records)...)}
	if o.ending.Outcome == world.Lost || !p.isLevel() {
		o.linger = 12 * time.Second
	}
	if o.ending.Outcome != world.Lost {
		o.steps, _ = p.game().BlockRooms().LURD() // none, if they are not known
	}
	return o
}

// demoHouses is what the robot plays first after a game: the same house if it has been won, or else the level before.
func (p *play) demoHouses(records store.Records) []*load.House {
	id, series := p.session.House.ID, p.app.seriesOf(p.session.House.ID)
	if p.game().Ending().Outcome == world.Won {
		return []*load.House{p.session.House}
	}
	if at := series.Find(id); at > 0 && records.Houses[series.Levels[at-1].ID].Finished() {
		if loaded, err := series.Levels[at-1].House(); err == nil {
			return []*load.House{loaded}
		}
	}
	return nil
}

// isLevel reports whether the house is one block room and nothing else.
func (p *play) isLevel() bool { return len(p.game().House.Rooms) == 1 && p.game().House.HasTiles() }

func (o *gameOver) update(f input.Frame) bool {
	// Typing, or Ctrl+Z, goes back to the game itself.
	if f.Text != "" || slices.Contains(f.Keys, input.Undo) || slices.Contains(f.Keys, input.Back) {
		o.play.app.show(o.play)
		f.Keys = slices.DeleteFunc(f.Keys, func(key input.Key) bool { return key == input.Back })
		return o.play.update(f)
	}
	if o.play.app.settings.ReducedMotion {
		return false
	}
	o.linger -= f.Elapsed
	return o.linger <= 0 && o.demo.update(f.Elapsed)
}

func (o *gameOver) compose(s *ui.Sheet) {
	const leastView = 200
	width := 460.0
	if isLow(s) {
		width = 780
	}
	view, side := s.Bounds, s.Bounds
	o.cramped = false
	if s.CardHeight(s.Bounds, width, o.fill) > view.Dy() {
		o.cramped = len(o.play.lastWords) > 0
	}
	// The card takes the console's place, and leaves the house in sight.
	if view.Dx() >= s.Px(2*width) {
		side = ui.CutRight(&view, s.Px(width), 0)
	} else if height := s.CardHeight(s.Bounds, width, o.fill); view.Dy()-height >= s.Px(leastView) {
		side = ui.CutBottom(&view, height, 0)
	}
	o.backdrop().Draw(s, view)
	if side == view {
		s.Cover(0x70)
	} else {
		s.Fill(side, assets.Ink.Solid(), 0)
		if o.showsRobot() {
			panel.Banner(s, view, o.demo.caption())
		}
	}
	s.Card(side, width, image.Rectangle{}, &o.scroller, o.fill)
}

// isLow reports whether the window is a phone on its side, where a card must be wide so as not to be tall.
func isLow(s *ui.Sheet) bool { return s.Bounds.Dy() < s.Px(480) && s.Bounds.Dx() > s.Px(620) }

func (o *gameOver) showsRobot() bool { return o.linger <= 0 && !o.play.app.settings.ReducedMotion }

func (o *gameOver) backdrop() *stage.Stage {
	if o.showsRobot() {
		return o.demo.stage
	}
	return o.play.stage
}

func (o *gameOver) fill(c *ui.Column) {
	colour := assets.Gold
	if o.ending.Outcome == world.Lost {
		colour = assets.Rose
	}
	c.Say(o.heading(), ui.Style{Typeface: ui.Bold, Size: 34, Colour: colour}, ui.Centre)
	c.Say(o.play.session.House.Title(), ui.Small(), ui.Centre)
	if !o.cramped {
		o.sayLastWords(c)
	}
	c.Say(prose.EndingText(o.ending), ui.Body().In(assets.Sand), o.alignment())
	o.writeFigures(c)
	c.Say(o.best(), ui.Small().In(assets.Gold), ui.Centre)
	rows := o.buttons()
	if isLow(c.Sheet) {
		rows = [][]ui.Button{slices.Concat(rows...)}
	}
	for _, row := range rows {
		c.Buttons(row...)
	}
}

func (o *gameOver) heading() string {
	id := o.play.session.House.ID
	switch series := o.play.app.seriesOf(id); {
	case id == session.EndlessID:
		return "The run is over"
	case o.ending.Outcome == world.Lost:
		return "You lose"
	case series != nil && series.Finished(o.records) == len(series.Levels) && series.Find(id) == len(series.Levels)-1:
		return "Every level cleared"
	}
	return "You win"
}

// alignment centres a short ending. A long one is hard to read that way.
func (o *gameOver) alignment() ui.Align {
	const longestCentred = 300
	if len(strings.Join(o.play.lastWords, ""))+len(prose.EndingText(o.ending)) > longestCentred {
		return ui.Left
	}
	return ui.Centre
}

func (o *gameOver) writeFigures(c *ui.Column) {
	type figure struct{ value, name string }
	g := o.play.game()
	figures := [...]figure{{strconv.Itoa(o.result.Score), "points"}, {strconv.Itoa(o.result.Moves), "moves"}, {clock(o.result.Seconds), "time"}}
	if board := g.BlockRooms().Board(g.Player().Room); o.play.isLevel() && board.Level.Has(blocks.Pickup) {
		figures[0] = figure{prose.Gems(board), "gems"}
		if board.Level.Endless {
			figures[1] = figure{strconv.Itoa(max(board.Distance(), 0)) + " m", "distance"}
		}
	}
	for i, box := range ui.Across(c.Row(62), len(figures), c.Px(7)) {
		c.Fill(box, assets.Ink.Solid(), 8)
		box = box.Inset(c.Px(5))
		c.Text(figures[i].name, ui.CutBottom(&box, c.Px(18), 0), ui.Small(), ui.Centre)
		c.Text(figures[i].value, box, ui.Heading(), ui.Centre)
	}
}

// sayLastWords repeats them, since the card has taken the console's place.
func (o *gameOver) sayLastWords(c *ui.Column) {
	for _, words := range o.play.lastWords {
		c.Say(words, ui.Body().In(assets.Cream), o.alignment())
	}
}

func (o *gameOver) lastWordsDialog() *dialog {
	return &dialog{width: 620, fill: func(c *ui.Column) {
		o.sayLastWords(c)
		c.Buttons(ui.Button{Label: "OK", Press: o.play.app.pop})
	}}
}

func (o *gameOver) best() string {
	loaded := o.play.session.House
	record := o.records.Houses[loaded.ID]
	best := record.Best
	switch {
	case !record.IsBestFor(store.ChecksumOf(loaded.Text())):
		return ""
	case store.IsDraft(loaded.ID): // its best may be the solver's, which the editor has played
		return ""
	case loaded.ID == session.EndlessID:
		return fmt.Sprintf("Your best: %s. Your furthest: %d m.", prose.Count(best.Score, "gem"), record.Furthest)
	case o.play.isLevel():
		return "Your best: " + bestOf(best, gemsOf(o.play.session.House)) + "."
	case best == o.result:
		return "Your best so far."
	}
	return fmt.Sprintf("Your best: %s in %s, %s.", prose.Count(best.Score, "point"), prose.Count(best.Moves, "move"), clock(best.Seconds))
}

func clock(seconds int) string {
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
