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

// gamesDialog lists games under their houses' titles, to continue or to delete. The newest text may be nil.
func (a *app) gamesDialog(games []store.Summary, newest *load.House, choose func(store.Summary)) *dialog {
	records, _ := a.Store.Records() // without them, a file's name is its title
	now := time.Now()
	list := &dialog{width: 480, prefer: gameID(0)}
	remove := func(i int) {
		if err := a.Store.Delete(games[i]); err != nil {
			a.pop()
			a.complain("That game was not deleted", err)
			return
		}
		games = slices.Delete(games, i, i+1)
		a.dropOffersToContinue()
		a.push(list)
	}
	list.fill = func(c *ui.Column) {
		c.Header(earlierGamesLabel, ui.Button{Label: "Back", Press: a.pop})
		if len(games) == 0 {
			c.Say("There are none. A game that you leave unfinished is kept here.", ui.Body(), ui.Left)
		}
		for i, game := range games {
			title, place, origin := titleOf(game, records), session.Place(game), session.Origin(game, newest, now)
			if i == 0 || game.House != games[i-1].House {
				c.Say(title, ui.Style{Typeface: ui.Bold, Size: 15, Colour: assets.Gold}, ui.Left)
			}
			askToDelete := func() {
				a.confirm("Delete this game?", title+": "+place+", "+origin+". It cannot be brought back.", func() { remove(i) })
			}
			c.Button(c.Row(38), ui.Button{
				ID: gameID(i), Label: place, Detail: origin, Press: func() { choose(game) },
				More: &ui.Button{ID: "delete " + gameID(i), Label: "×", Spoken: "Delete " + place, Press: askToDelete},
			})
		}
		a.host.DescribeStorage(c)
	}
	return list
}

// dropOffersToContinue closes every dialog and renews the title screen, since either may lead to a game that has gone.
func (a *app) dropOffersToContinue() {
	a.closeDialogs()
	if _, onTitle := a.screen.(*title); onTitle {
		a.toTitle()
	}
}

func gameID(index int) string { return "game " + strconv.Itoa(index+1) }

func titleOf(game store.Summary, records store.Records) string {
	return cmp.Or(plaintext.Printable(records.Houses[game.House].Title), load.TitleOf(game.File))
}
