package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"latchkey/scene/internal/editor"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

// ledger is the test's own account of what two sittings have made, and so must still be able to open.
type ledger struct {
	*testing.T
	dice  worldtest.Dice
	store *store.Store
	texts map[load.ID]string // each house's file
	acts  []string

	games    map[load.ID][]*madeGame // the last played last
	replaced map[load.ID][]string    // saves that were saved over
	slots    map[string]string
	drafts   []string // each text that was left as the newest of a draft
}

// madeGame is one game as it was last played.
type madeGame struct {
	state string
	open  bool
}

// desk is one of the sittings.
type desk struct {
	*ledger
	session *session.Session
	game    *madeGame
	draft   *editor.Draft
}

func describe(saved store.Saved) string { return saved.House.Text() + worldtest.Written(saved.Game) }

func (l *ledger) house(id load.ID) *load.House {
	loaded := readHouse(l, l.texts[id])
	loaded.ID = id
	return loaded
}

// enter notes that the desk has come to another game. One that it has taken up
// from a closed sitting is no longer a game of its own.
func (d *desk) enter() {
	id, state := d.session.House.ID, describe(d.session.Saved)
	d.game = &madeGame{open: true}
	d.games[id] = slices.DeleteFunc(d.games[id], func(g *madeGame) bool { return g.state == state && !g.open })
	d.played()
}

func (d *desk) played() {
	id, g := d.session.House.ID, d.session.Game
	d.games[id] = slices.DeleteFunc(d.games[id], func(other *madeGame) bool { return other == d.game })
	if g.Ending().Outcome == world.Lost {
		g = g.BeforeLastMove()
	}
	d.game.state = describe(store.Saved{House: d.session.House, Game: g})
	if g.Moves() == 0 || g.Ending().Outcome == world.Won {
		d.game.state = ""
	}
	if d.game.state != "" {
		d.games[id] = append(d.games[id], d.game)
	}
}

// switching does something that may put another game in the desk's hands.
func (d *desk) switching(do func()) {
	before := d.session.Game
	do()
	if d.session.Game != before {
		d.game.open = false
		d.enter()
	}
}

func (d *desk) open() {
	if d.session != nil {
		d.session.Close()
		d.game.open = false
	}
	loaded, options := d.house(worldtest.Pick[load.ID](d.dice, "a", "b")), session.Options{Store: d.store, Autosave: true}
	games, _ := d.store.EarlierGames(loaded.ID)
	if len(games) == 0 || d.dice.OneIn(3) {
		d.session = session.New(loaded, options, &console{})
		d.enter()
		return
	}
	saved, err := d.store.Open(worldtest.Pick(d.dice, games...), loaded)
	if err != nil {
		d.Fatal(err)
	}
	d.session = session.Continue(saved, loaded, options, &console{})
	d.enter()
}

func (d *desk) move(line string) {
	moves := d.session.Game.Moves()
	playAndFlush(d.session, line)
	if d.session.Game.Moves() != moves {
		wasKept := d.game.state != ""
		d.played()
		if !wasKept { // its first move may bring it to where another was left
			id := d.session.House.ID
			d.games[id] = slices.DeleteFunc(d.games[id], func(g *madeGame) bool { return g.state == d.game.state && !g.open })
		}
	}
}

func (d *desk) save(slot string) {
	if d.session.Game.IsOver() {
		return
	}
	id := d.session.House.ID
	d.session.Enter("save " + slot)
	if old := d.slots[string(id)+slot]; old != "" {
		d.replaced[id] = append(d.replaced[id], old)
	}
	d.slots[string(id)+slot] = describe(d.session.Saved)
}

func (d *desk) editHouse() {
	id := d.session.House.ID
	d.texts[id] += "#"
	d.move("take hat. drop hat")
	d.move("drop hat. take hat") // a run of edits with no move between them is one game
	if !d.session.Game.IsOver() {
		d.switching(func() { revise(d.T, d.session, d.texts[id]) })
	}
}

func (d *desk) write() {
	drafts := d.store.Drafts()
	switch roll := d.dice.IntN(10); {
	case d.draft == nil || roll == 0:
		d.draft, _ = editor.Create(d.store, "my.house", fmt.Sprint("# ", len(d.acts)))
		d.drafts = append(d.drafts, d.draft.Text())
	case roll < 3:
		d.draft, _ = editor.Open(d.store, worldtest.Pick(d.dice, drafts...).Draft)
	case roll == 3:
		d.draft.Refresh()
	case roll == 4:
		_ = d.draft.SetDeleted(d.dice.OneIn(3))
	default:
		before, id := d.draft.Text(), d.draft.ID()
		_ = d.draft.Write(fmt.Sprint(before, " ", len(d.acts)))
		if d.draft.ID() == id { // its author has seen that text, and moved on from it
			d.drafts = slices.DeleteFunc(d.drafts, func(text string) bool { return text == before })
		}
		d.drafts = append(d.drafts, d.draft.Text())
	}
}

func (d *desk) act() (name string) {
	slot := worldtest.Pick(d.dice, "1", "2")
	switch roll := d.dice.IntN(20); {
	case d.session == nil || roll < 2:
		d.open()
		return "open"
	case roll < 5:
		line := worldtest.Pick(d.dice, "restart", "load "+slot, "continue game "+slot, "continue game in new text")
		d.switching(func() { playAndFlush(d.session, line) })
		return line
	case roll < 7:
		d.save(slot)
		return "save " + slot
	case roll < 8:
		d.editHouse()
		return "edit"
	case roll < 12:
		d.write()
		return "write"
	default:
		line := worldtest.Pick(d.dice, "take hat", "drop hat", "take hat", "drop hat", "open n", "close n", "close n", "n", "take idol")
		d.move(line)
		return line
	}
}

func (l *ledger) mustHaveLostNothing() {
	const recent = 8 // of ten, since each sitting's own game may have a copy
	lost := func(what, text string) { l.Fatalf("%s is lost:\n%s\nafter %s", what, text, strings.Join(l.acts, ", ")) }
	for id := range l.texts {
		games, _ := l.store.EarlierGames(id)
		kept := map[string]bool{}
		for _, game := range append(games, l.store.Slots(id)...) {
			saved, _ := l.store.Open(game, nil)
			kept[describe(saved)] = true
		}
		for i, game := range l.games[id] {
			if (game.open || i >= len(l.games[id])-recent) && !kept[game.state] {
				lost("a game", game.state)
			}
		}
		for _, save := range l.replaced[id][max(len(l.replaced[id])-recent, 0):] {
			if !kept[save] && !strings.Contains(save, `"moves":0`) {
				lost("a save", save)
			}
		}
	}
	for _, text := range l.drafts {
		if !slices.ContainsFunc(l.store.Drafts(), func(v store.Version) bool { return v.Text == text }) {
			lost("a draft", text)
		}
	}
}

func TestNoActsOfTwoSittingsLoseARecentGameOrADraft(t *testing.T) {
	for seed := range uint64(worldtest.Length(25, 1000)) {
		l := &ledger{
			T: t, dice: worldtest.NewDice(seed), store: store.New(newMemory()), texts: map[load.ID]string{"a": shrine, "b": "title B\n" + shrine},
			games: map[load.ID][]*madeGame{}, replaced: map[load.ID][]string{}, slots: map[string]string{}, acts: []string{fmt.Sprint("seed ", seed)},
		}
		desks := [...]*desk{{ledger: l}, {ledger: l}}
		for n := range 200 {
			who := l.dice.IntN(len(desks))
			l.acts = append(l.acts, fmt.Sprint(who, ": ", desks[who].act()))
			if n%5 == 4 {
				l.mustHaveLostNothing()
			}
		}
	}
}
