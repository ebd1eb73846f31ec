package scene

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"latchkey/assets"
	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

const earlierGamesLabel = "Earlier games"

// earlierGamesDialog lists the other games of the house in hand.
func (p *play) earlierGamesDialog() *dialog {
	return p.app.gamesDialog(p.session.EarlierGames(), p.session.Newest(), func(game store.Summary) {
		p.app.closeDialogs()
		p.session.Resume(game)
	})
}

// allGamesDialog lists the games of every house, the house played last first.
func (a *app) allGamesDialog() *dialog {
	games, _ := a.Store.EarlierGames(store.AllHouses) // what is damaged has been set aside, and is not offered
	rank := map[load.ID]int{}
	for i, game := range slices.Backward(games) {
		rank[game.House] = i
	}
	slices.SortStableFunc(games, func(a, b store.Summary) int { return rank[a.House] - rank[b.House] })
	return a.gamesDialog(games, nil, func(game store.Summary) {
		saved, err := a.Store.Open(game, nil)
		if err != nil {
			a.pop()
			a.complain(cannotContinue, err)
			return
		}
		a.continueSaved(saved)
	})
}

// gamesDialog lists games under their houses' titles. The newest text may be nil.
func (a *app) gamesDialog(games []store.Summary, newest *load.House, choose func(store.Summary)) *dialog {
	records, _ := a.Store.Records() // without them, a file's name is its title
	now := time.Now()
	return &dialog{width: 480, prefer: gameID(0), fill: func(c *ui.Column) {
		c.Header(earlierGamesLabel, ui.Button{Label: "Back", Press: a.pop})
		if len(games) == 0 {
			c.Say("There are none yet. A game that you leave unfinished is kept here.", ui.Body(), ui.Left)
		}
		for i, game := range games {
			if i == 0 || game.House != games[i-1].House {
				c.Say(titleOf(game, records), ui.Style{Typeface: ui.Bold, Size: 15, Colour: assets.Gold}, ui.Left)
			}
			c.Button(c.Row(38), ui.Button{
				ID: gameID(i), Label: session.Place(game), Detail: session.Origin(game, newest, now),
				Press: func() { choose(game) },
			})
		}
		a.host.DescribeStorage(c)
	}}
}

func gameID(index int) string { return "game " + strconv.Itoa(index+1) }

func titleOf(game store.Summary, records store.Records) string {
	return cmp.Or(plaintext.Printable(records.Houses[game.House].Title), load.TitleOf(game.File))
}
