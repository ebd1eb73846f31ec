package scene

import (
	"slices"

	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
)

// buttons returns the ways on and the ways back, with the likelier row first.
func (o *gameOver) buttons() [][]ui.Button {
	p, a := o.play, o.play.app
	command := func(label string, verb house.Verb) ui.Button {
		return ui.Button{Label: label, Press: func() {
			a.show(p)
			p.issue(world.Command{Verb: verb})
		}}
	}
	back, lost := []ui.Button{command("Undo", world.Undo), command("Restart", world.Restart)}, o.ending.Outcome == world.Lost
	if lost {
		back = append(back, ui.Button{Label: "Load", Press: func() {
			a.show(p)
			a.push(p.slotsDialog(world.Load))
		}})
	}
	if o.steps != "" {
		back = append(back, a.opener("Solution", func() *dialog { return a.solutionDialog(o.steps) }))
	}
	if o.cramped {
		back = append(back, a.opener("Last words", o.lastWordsDialog))
	}
	rows := [][]ui.Button{o.onward(), back}
	if id := p.session.House.ID; lost && id != session.EndlessID || store.IsDraft(id) {
		slices.Reverse(rows)
	}
	rows[0][0].Primary = true
	return rows
}

// onward returns the ways on from a finished game: to what comes next, and to where it was chosen. Nothing comes after an author's draft.
func (o *gameOver) onward() []ui.Button {
	a, id := o.play.app, o.play.session.House.ID
	title := ui.Button{Label: "Title", Press: a.toTitle}
	series := a.seriesOf(id)
	if id == session.EndlessID {
		return []ui.Button{{Label: "New run", Press: func() { a.withEndlessRun(a.startAfresh) }}, title}
	}
	if store.IsDraft(id) {
		return []ui.Button{title}
	}
	if series == nil {
		return []ui.Button{{Label: "Next house", Press: func() { a.openListed(a.listed().after(id, o.records)) }}, title}
	}
	buttons := []ui.Button{a.opener("Levels", func() *dialog { return a.levelsDialog(series) }), title}
	if next, found := series.After(id); found && series.Unlocked(series.Find(next.ID), o.records) {
		return append([]ui.Button{{Label: "Next level", Press: func() { a.openLevel(series, next) }}}, buttons...)
	}
	return buttons
}
