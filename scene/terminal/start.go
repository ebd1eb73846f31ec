package terminal

import (
	"fmt"
	"strings"

	"latchkey/render/prose"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
)

// start begins a session, unless the input ends first.
func (p *player) start(options session.Options) {
	if options.Autosave {
		p.returnToLevel()
		p.session = p.offerToResume(options)
	}
	if p.session == nil && p.err == nil {
		p.session = session.New(p.House, options, p)
		p.session.MentionEarlierGames()
	}
}

// offerToResume returns nil if there is no game to resume, or the player would rather not.
func (p *player) offerToResume(options session.Options) *session.Session {
	games, err := p.Store.EarlierGames(p.House.ID)
	p.complain(err)
	game, found := store.Resumable(games)
	if !found {
		return nil
	}
	saved, err := p.Store.Open(game, p.House)
	if err != nil {
		p.complain(err)
		return nil
	}
	question, resume := "Continue it?", session.Continue
	if session.IsOutdated(game, p.House) {
		question, resume = "Carry it into the new text?", session.Carry
	}
	if !p.ask(session.Greeting(game, p.House) + " " + question) {
		return nil
	}
	return resume(saved, p.House, options, p)
}

func (p *player) ask(question string) (yes bool) {
	for p.err == nil {
		p.Print(prose.Say(prose.Aside, question+" (yes or no)"))
		answer, ok := p.read()
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "", "y", "yes":
			return ok
		case "n", "no":
			return false
		}
	}
	return false
}

// returnToLevel starts a series where the player last was in it, and says how to choose another level.
func (p *player) returnToLevel() {
	if p.Series == nil || len(p.Series.Levels) == 1 {
		return
	}
	records, err := p.Store.Records()
	p.complain(err)
	loaded, err := p.Series.Levels[p.Series.Next(records)].House()
	p.complain(err)
	if err == nil && loaded.ID != p.House.ID {
		p.House = loaded
		for _, line := range prose.Diagnostics(loaded.File, loaded.Diagnostics) {
			p.Print(line)
		}
	}
	place := fmt.Sprintf("%s: level %d of %d.", prose.Credited(p.Series.Title, p.Series.Author), p.Series.Find(p.House.ID)+1, len(p.Series.Levels))
	p.Print(prose.Compose(prose.Aside, "{} Type {} to choose another.", []prose.Span{{Text: place}}, []prose.Span{prose.Typed(string(world.Levels))}))
}
