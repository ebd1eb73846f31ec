package scene

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/blocks"
	"latchkey/world/load"
)

// openLevel starts a level of a series, which the game-over screen then leads on through.
func (a *app) openLevel(series *session.Series, level session.Level) {
	loaded, err := level.House()
	if err != nil {
		a.complain(level.Title+" cannot be played", err)
		return
	}
	a.Series = series
	a.open(loaded)
}

// seriesOf returns the series that a house is a level of, or nil.
func (a *app) seriesOf(id load.ID) *session.Series {
	for _, series := range [...]*session.Series{a.Series, a.shipped.campaign()} {
		if series.Find(id) >= 0 {
			return series
		}
	}
	return nil
}

// withEndlessRun makes a new endless run, and enters it in some way.
func (a *app) withEndlessRun(enter func(*load.House)) {
	run, err := session.EndlessRun(cmp.Or(a.Seed, uint64(rand.Uint32())))
	if err != nil {
		a.complain("The endless run cannot be played", err)
		return
	}
	enter(run)
}

// levelsDialog is the level-select screen.
func (a *app) levelsDialog(series *session.Series) *dialog {
	records, _ := a.Store.Records() // the title screen, or the last autosave, has told of any trouble
	gems, next := gemsIn(series), series.Next(records)
	return &dialog{width: 480, prefer: levelID(next), fill: func(c *ui.Column) {
		back := ui.Button{Label: "Back", Press: a.pop}
		if c.FitsHeader(series.Title) {
			c.Header(series.Title, back)
		} else {
			c.Header("Levels", back)
			c.Say(series.Title, ui.Body(), ui.Left)
		}
		c.Say(byline(series.Author), ui.Small(), ui.Left)
		for i, level := range series.Levels {
			row := levelRow{id: levelID(i), name: strconv.Itoa(i+1) + ". " + level.Title, credit: byline(series.GuestAuthor(level)), isNext: i == next}
			if series.Unlocked(i, records) {
				row.open = func() { a.openLevel(series, level) }
			}
			if record := records.Houses[level.ID]; row.open == nil {
				row.progress = "locked"
			} else if record.Finished() {
				row.progress = bestOf(record.Best, gems[level.ID])
				row.won, row.isNext = true, false
			}
			row.add(c)
		}
	}}
}

func byline(author string) string {
	if author == "" {
		return ""
	}
	return "by " + author
}

func levelID(index int) string { return "level " + strconv.Itoa(index+1) }

// gemsIn counts the gems of each level of the campaign. Sokoban levels have none, and are not read for them.
func gemsIn(series *session.Series) map[load.ID]int {
	gems := map[load.ID]int{}
	for i := 0; i < len(series.Levels) && series.InOrder; i++ {
		if loaded, err := series.Levels[i].House(); err == nil {
			gems[loaded.ID] = gemsOf(loaded)
		}
	}
	return gems
}

// gemsOf counts a level's gems, or gives 0 if there is no end to them.
func gemsOf(level *load.House) int {
	h := level.Plan.House
	if tiles := h.Rooms[h.Start].Tiles; !tiles.Endless {
		return tiles.Count(blocks.Pickup)
	}
	return 0
}

func bestOf(best store.Result, gems int) string {
	moves := prose.Count(best.Moves, "move")
	switch {
	case gems > 0:
		return strconv.Itoa(best.Score) + " of " + prose.Count(gems, "gem") + ", " + moves
	case best.Score > 0:
		return prose.Count(best.Score, "gem") + ", " + moves
	}
	return moves
}
