package scene

import (
	"latchkey/world"
	"latchkey/world/house"
)

// cabinetVisit ties an arcade game to the house in which it was started.
type cabinetVisit struct {
	play    *play
	house   *house.House // as it was then: its author may since have revised it
	cabinet house.ItemID
}

// visitCabinet starts the arcade game that the player has walked up to.
func (p *play) visitCabinet() {
	visit := p.visit
	p.visit = nil
	if visit.stands() {
		c := p.app.openCabinet(visit)
		c.insertCoin()
		c.news = visit.house.Items[visit.cabinet].Text // it may name a score to beat
		p.app.complain("Records", p.app.Store.KeepArcadeScore(0))
	}
}

// stands reports whether the player is still at the cabinet, in a game that goes on.
func (v *cabinetVisit) stands() bool {
	g := v.play.game()
	return g.House == v.house && !g.IsOver() && g.InReach(v.cabinet)
}

// report tells the house of a score, and returns whether it won a prize.
func (v *cabinetVisit) report(score int) (won bool) {
	if !v.stands() {
		return false
	}
	v.play.session.Do(world.ScoreReport(v.cabinet, score))
	v.play.session.Flush()
	return len(v.play.game().Story.PrizesFor(v.cabinet, score)) > 0
}

// leaveCabinet lets the score of an arcade game count, whatever takes the player from it.
func (a *app) leaveCabinet() {
	if c, atCabinet := a.screen.(*cabinet); atCabinet {
		c.giveUp()
	}
}
