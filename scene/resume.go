package scene

import (
	"cmp"
	"strings"

	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// open goes into a house, and offers to resume a game that is in progress there.
func (a *app) open(loaded *load.House) {
	a.startAfresh(loaded)
	games, err := a.Store.EarlierGames(loaded.ID)
	if game, found := store.Resumable(games); found {
		a.push(a.playing.resumeDialog(game, len(games) > 1))
	} else {
		a.playing.session.MentionEarlierGames()
	}
	a.complain("Saved game", err)
}

func (a *app) startAfresh(loaded *load.House) {
	a.leaveHouse()
	a.enter(newGame(a, loaded))
}

func (p *play) resumeDialog(game store.Summary, hasOthers bool) *dialog {
	a, newest := p.app, p.session.House
	choice := func(label string, pickUp func(*app, store.Saved, *load.House) *play) ui.Button {
		return ui.Button{Label: label, Press: func() {
			saved, err := a.Store.Open(game, newest)
			if err != nil {
				a.open(newest)
				a.complain(cannotContinue, err)
				return
			}
			a.leaveHouse()
			a.enter(pickUp(a, saved, newest))
		}}
	}
	afresh := ui.Button{Label: "Start afresh", Press: a.pop}
	rows := [][]ui.Button{{choice("Continue", continueGame), afresh}}
	if session.IsOutdated(game, newest) {
		rows = [][]ui.Button{{choice("Carry it into the new text", carryGame)}, {choice("Play the old text", continueGame), afresh}}
	}
	rows[0][0].Primary = true
	if hasOthers {
		rows = append(rows, []ui.Button{a.opener(earlierGamesLabel, p.earlierGamesDialog)})
	}
	return &dialog{width: 400, firm: true, fill: func(c *ui.Column) {
		c.Say(newest.Title(), ui.Heading(), ui.Left)
		c.Say(session.Greeting(game, newest)+" You were in: "+game.Room.Shown()+".", ui.Body(), ui.Left)
		for _, row := range rows {
			c.Buttons(row...)
		}
	}}
}

const cannotContinue = "That game cannot be continued"

// continueNewest picks a game up in the newest text of its house. Unless that is the player's own draft, it asks first.
func (a *app) continueNewest(game store.Summary) {
	saved, err := a.Store.Open(game, nil)
	if err != nil {
		a.toTitle()
		a.complain(cannotContinue, err)
		return
	}
	switch newest := a.newestText(saved.House); {
	case !session.IsOutdated(game, newest):
		a.continueSaved(saved)
	case store.IsDraft(newest.ID):
		a.enter(carryGame(a, saved, newest))
	default:
		a.open(newest)
	}
}

// continueSaved picks a game up in its own text.
func (a *app) continueSaved(saved store.Saved) {
	a.leaveHouse()
	a.enter(continueGame(a, saved, a.newestText(saved.House)))
}

// newestText returns a house as it now is, as far as that is known.
func (a *app) newestText(old *load.House) *load.House {
	newest := cmp.Or(a.class.find(old.ID), a.shipped.find(old.ID))
	if draft, found := a.Store.Draft(old.ID); found {
		newest, _ = load.Read(old.ID, draft.File, strings.NewReader(draft.Text)) // a draft may not be playable yet
	} else if a.House != nil && a.House.ID == old.ID {
		newest = a.House
	}
	if newest == nil {
		return old
	}
	return newest
}
