package scene

import (
	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/render/speaker"
	"latchkey/render/ui"
	"latchkey/scene/internal/cabinet"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
)

// arcade is the cabinet as one of the app's screens.
type arcade struct{ *cabinet.Screen }

func (c arcade) update(f input.Frame) bool { return c.Update(f) }
func (c arcade) compose(sheet *ui.Sheet)   { c.Compose(sheet) }

// openCabinet shows the machine in attract mode. The visit is nil from the title screen.
func (a *app) openCabinet(visit *cabinetVisit) *cabinet.Screen {
	records, err := a.Store.Records()
	c := cabinet.New(cabinetHost{a, visit}, a.seed(), records.Arcade.HighScore)
	a.show(arcade{c})
	a.speaker.SetTune(sound.Silence)
	a.complain("Records", err)
	return c
}

// cabinetHost is the app as the cabinet sees it.
type cabinetHost struct {
	app   *app
	visit *cabinetVisit
}

func (h cabinetHost) Store() *store.Store                { return h.app.Store }
func (h cabinetHost) Speaker() *speaker.Speaker          { return h.app.speaker }
func (h cabinetHost) Device() input.Device               { return h.app.device }
func (h cabinetHost) ReducedMotion() bool                { return h.app.settings.ReducedMotion }
func (h cabinetHost) View() *ui.Sheet                    { return h.app.view() }
func (h cabinetHost) Complain(heading string, err error) { h.app.complain(heading, err) }
func (h cabinetHost) InMenu() bool                       { return len(h.app.dialogs) > 0 }
func (h cabinetHost) CloseMenu()                         { h.app.pop() }
func (h cabinetHost) SettingsButton() ui.Button {
	return h.app.opener("Settings", h.app.settingsDialog)
}
func (h cabinetHost) Report(score int) bool { return h.visit != nil && h.visit.report(score) }

func (h cabinetHost) OpenMenu(fill func(*ui.Column)) {
	h.app.push(&dialog{width: 340, fill: fill})
}

func (h cabinetHost) WayOut() ui.Button {
	if h.visit == nil {
		return ui.Button{Label: "Title", Press: h.app.toTitle}
	}
	return ui.Button{Label: "Back to the house", Press: func() { h.app.show(h.visit.play) }}
}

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
		c.InsertCoin()
		c.Say(visit.house.Items[visit.cabinet].Text) // it may name a score to beat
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
	if c, atCabinet := a.screen.(arcade); atCabinet {
		c.GiveUp()
	}
}
