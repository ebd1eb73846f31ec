package scene

import (
	"fmt"
	"slices"
	"time"

	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/input/parse"
	"latchkey/render/panel"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/render/stage"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/load"
)

// play is the screen of a game being played. It is its session's listener.
type play struct {
	app        *app
	session    *session.Session
	stage      *stage.Stage
	panel      panel.Panel
	editor     input.Editor
	house      *house.House // the one that the console's names belong to
	tips       tips
	tipInPanel bool // a tip over the house has been in the way
	labels     []picture.Tag
	typing     bool
	folded     bool
	changed    bool
	ending     bool          // the game is over, and the game-over screen is still to come
	lastWords  []string      // what the story said as the game ended
	quiet      time.Duration // since the last command was shown
	standing   time.Duration // still, in a laser's path
	swipe      swipe
	explained  explanation
	heard      heard
	classAsked bool
	looking    bool          // the command was to look, so a grid goes in the console too
	visit      *cabinetVisit // an arcade game has been started, and its screen is still to come
	exchange   *exchange     // likewise, a conversation's card
	pressedIn  house.RoomID  // where the player was when an arrow was last pressed
	watched    bool          // the house is being edited, and each revision brings its diagnostics
}

// newGame starts a house from its beginning.
func newGame(a *app, loaded *load.House) *play {
	p := newPlay(a, loaded)
	if !p.watched {
		for _, line := range prose.Diagnostics(loaded.File, loaded.Diagnostics) {
			p.Print(line)
		}
	}
	return p.begin(session.New(loaded, p.options(), p))
}

// continueGame picks a saved game up in its own text.
func continueGame(a *app, saved store.Saved, newest *load.House) *play {
	p := newPlay(a, saved.House)
	p.begin(session.Continue(saved, newest, p.options(), p))
	p.classAsked = true
	return p
}

// carryGame picks a saved game up in the newest text.
func carryGame(a *app, saved store.Saved, newest *load.House) *play {
	p := newPlay(a, newest)
	p.begin(session.Carry(saved, newest, p.options(), p))
	p.classAsked = false // the night begins afresh in a new text
	return p
}

func newPlay(a *app, loaded *load.House) *play {
	p := &play{app: a, house: loaded.Plan.House, watched: loaded.ID == a.edited}
	p.editor.Complete = func(line string) []string { return parse.Complete(p.session.Game, line) }
	return p
}

func (p *play) options() session.Options {
	return session.Options{Store: p.app.Store, Seed: p.app.seed(), Autosave: true, SeriesOf: p.app.seriesOf}
}

func (p *play) begin(s *session.Session) *play {
	p.session = s
	p.Replaced()
	return p
}

func (p *play) game() *world.Game { return p.session.Game }

// Print implements session.Listener.
func (p *play) Print(line prose.Line) {
	if isGrid := line.Tone == prose.Grid || line.Tone == prose.GridKey; p.looking || !isGrid {
		p.panel.Console.Print(line)
	}
	p.record(line)
}

// record gives a line to the transcript and to screen readers.
func (p *play) record(line prose.Line) {
	p.app.host.Announce(line)
	// The transcript reports its own trouble, and must not end the game.
	_, _ = fmt.Fprintln(p.app.Transcript, line)
	p.changed = true
}

// Happened implements session.Listener.
func (p *play) Happened(c world.Command, events []world.Event) {
	p.exchange = exchangeIn(p.game(), c, events)
	p.heard.note(p.game(), c, events)
	p.stage.Show(events)
	p.tips.learn(events)
	p.looking = len(events) == 1 && isLook(events[0])
	p.quiet, p.changed = 0, true
	p.ending = p.game().IsOver() && (p.ending || slices.ContainsFunc(events, isEnding))
	if slices.ContainsFunc(events, isEnding) {
		p.lastWords = saidIn(events)
	}
	for _, event := range events {
		if asked, ok := event.(world.Asked); ok {
			p.answer(asked.Command.Verb)
		}
		if started, ok := event.(world.ArcadeStarted); ok {
			p.visit = &cabinetVisit{p, p.game().House, started.Cabinet}
		}
	}
}

func isLook(e world.Event) bool {
	_, looked := e.(world.Looked)
	return looked
}

func isEnding(e world.Event) bool {
	_, ended := e.(world.Ended)
	return ended
}

// saidIn returns the story's own words among some events.
func saidIn(events []world.Event) (words []string) {
	for _, event := range events {
		if said, is := event.(world.Said); is {
			words = append(words, said.Text)
		}
	}
	return words
}

func (p *play) answer(verb house.Verb) {
	switch verb {
	case world.Map:
		// The picture is for the eye. The list is for the transcript and screen readers.
		p.app.push(p.mapDialog())
		lines := prose.Map(p.game())
		p.Print(lines[0])
		for _, line := range lines[1:] {
			p.record(line)
		}
	case world.Hint:
		p.app.speaker.Play(sound.Hint)
	case world.Save:
		p.app.speaker.Play(sound.Saved)
	}
}

// Puzzled implements session.Listener.
func (p *play) Puzzled(problem *parse.Problem) {
	if !problem.IsQuestion() {
		p.app.speaker.Play(sound.Refuse)
	}
}

// Replaced implements session.Listener.
func (p *play) Replaced() {
	p.stage, p.heard, p.lastWords = stage.New(p.game(), p.app.speaker.Play), nil, nil
	p.classAsked = p.watched && p.classAsked || p.game().Moves() > 0
	p.ending, p.changed, p.exchange = p.game().IsOver(), true, nil
	if p.house != p.game().House {
		// Whatever still names things of the old house would point at the wrong ones.
		p.house, p.app.dialogs = p.game().House, nil
		p.panel.Console.Unlink()
	}
}

func (p *play) update(f input.Frame) bool {
	p.session.Poll(f.Elapsed)
	paused := len(p.app.dialogs) > 0
	if !paused {
		p.handle(f)
		p.tick(f.Elapsed)
		p.askForClass()
	}
	if !paused && !p.app.away {
		p.session.Pass(min(f.Elapsed, time.Second))
	}
	if p.session.Closed() {
		if p.app.playing == p {
			p.app.quit()
		}
		return true
	}
	p.stage.Still = p.app.settings.ReducedMotion
	moved := p.stage.Advance(f.Elapsed) && !p.app.covered()
	p.wait(f.Elapsed)
	changed := p.changed || moved
	p.changed = false
	return changed
}

// wait does what is left for when the action has stopped.
func (p *play) wait(elapsed time.Duration) {
	const beforeSaving, beforeGameOver = 300 * time.Millisecond, 1200 * time.Millisecond
	if p.stage.Backlog() > 0 {
		return
	}
	p.quiet += elapsed
	if p.quiet >= beforeSaving {
		p.session.Flush()
	}
	if p.tips.finished() && !p.app.settings.Taught {
		p.app.settings.Taught = true
		p.app.keepSettings()
	}
	if p.visit != nil && len(p.app.dialogs) == 0 {
		p.visitCabinet()
	}
	if p.exchange != nil && p.editor.String() == "" && len(p.app.dialogs) == 0 {
		p.app.push(p.conversationDialog(p.exchange))
		p.exchange, p.changed = nil, true
	}
	if p.ending && p.quiet >= beforeGameOver && p.editor.String() == "" && len(p.app.dialogs) == 0 {
		p.ending = false
		p.app.show(newGameOver(p))
	}
}
