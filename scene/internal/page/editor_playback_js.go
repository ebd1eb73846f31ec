package page

import (
	"strconv"
	"strings"
	"time"

	"latchkey/scene/internal/page/dom"
	"latchkey/scene/session"
	"latchkey/world/house"
	"latchkey/world/story"
)

// playback is some commands being typed into the game for the author to watch. A move of their own ends it.
type playback struct {
	lines []string
	next  time.Time
	moves int
}

func (r *playback) advance(app App) {
	const pause = 450 * time.Millisecond
	game := app.Game()
	if len(r.lines) == 0 || game == nil || game.Moving() || time.Now().Before(r.next) {
		return
	}
	if game.Session().Game.Moves() != r.moves {
		r.lines = nil
		return
	}
	app.CloseDialogs()
	game.Submit(r.lines[0])
	*r = playback{r.lines[1:], time.Now().Add(pause), game.Session().Game.Moves()}
}

func (e *houseEditor) playBack(lines []string) {
	if e.playFrom("") {
		e.playback = playback{lines: lines}
	}
}

// playFrom starts the text as it stands in a room, or with none, at its start. It reports whether the text is a house.
func (e *houseEditor) playFrom(name house.Key) bool {
	loaded, err := e.load()
	if err != nil {
		return false
	}
	room, found := loaded.Plan.House.RoomNamed(house.Name(name))
	if !found {
		room = loaded.Plan.House.Start
	}
	e.playback = playback{}
	e.showView(playView)
	isUnderWay := e.isPlayingDraft()
	e.app.PlayDraft(loaded.ID, session.Revision{House: loaded})
	e.app.CloseDialogs()
	if isUnderWay || room != loaded.Plan.House.Start {
		e.app.Game().Session().StartIn(room)
	}
	dom.ByID("game").Focus()
	return true
}

// watchFlags shows each flag and counter of the game in hand.
func (e *houseEditor) watchFlags(game Game) {
	const mostWatched = 200
	var flags []string
	if game != nil && e.isShown() {
		g := game.Session().Game
		for id, name := range g.Story.Counters[:min(len(g.Story.Counters), mostWatched)] {
			flags = append(flags, string(name)+"\u00a0=\u00a0"+strconv.Itoa(g.Counter(story.CounterID(id))))
		}
	}
	dom.ByID("watch").Show(len(flags) > 0)
	dom.ByID("flags").UpdateText(strings.Join(flags, ", "))
}
