//go:build !js

package session_test

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

// state stands for a game. It is a hash, so that the test's own memory hides no leak.
type state struct{ whole, undoable uint64 }

var hashSeed = maphash.MakeSeed()

func stateOf(saved store.Saved) state {
	hash := func(text string) uint64 { return maphash.String(hashSeed, string(saved.House.ID)+text) }
	return state{hash(worldtest.Written(saved.Game)), hash(saved.Game.Key(world.RulesRun | world.TextsRead))}
}

// past is what undo and redo should give back in one game, the nearest last.
type past struct{ done, undone []state }

// checked is a session with a real folder. It keeps its own account of what
// undo, redo and load should give, and fails the test if they do not.
type checked struct {
	*session.Session
	t      *testing.T
	dice   worldtest.Dice
	out    *console
	folder store.Folder

	past
	now     state
	left    *leftGame
	saves   map[string]state // by name, of which no two houses share one
	savedIn map[string]load.ID

	lines  int
	recent [12]string
	counts map[string]int
}

// leftGame is the game before a load or a restart.
type leftGame struct {
	past
	state state
}

func newChecked(t *testing.T, loaded *load.House) *checked {
	t.Helper()
	c := &checked{t: t, dice: worldtest.NewDice(0), out: &console{}, folder: store.Folder(t.TempDir()), saves: map[string]state{}, savedIn: map[string]load.ID{}, counts: map[string]int{}}
	c.Session = session.New(loaded, session.Options{Store: store.New(c.folder), Autosave: true, Patient: true}, c.out)
	c.now = stateOf(c.Saved)
	return c
}

func (c *checked) must(holds bool, format string, args ...any) {
	if !holds {
		c.t.Helper()
		c.t.Fatalf("line %d, in %s: %s\nafter:\n%s\n%s", c.lines, c.House.ID, fmt.Sprintf(format, args...), strings.Join(c.recent[:], "\n"), c.out.take())
	}
}

func (c *checked) enter(line string) {
	c.act(line, func() { c.Enter(line) })
	c.must(len(c.out.lines) > 0 || c.out.mapShown, "there is no reply")
}

func (c *checked) act(line string, do func()) {
	c.lines++
	copy(c.recent[:], c.recent[1:])
	c.recent[len(c.recent)-1] = "> " + line
	c.out.take()
	do()
	c.now = stateOf(c.Saved)
}

// play gives one command of the game proper, by way of some function.
func (c *checked) play(give func()) {
	before, moves, outcome := c.now, c.Game.Moves(), c.Game.Ending().Outcome
	give()
	if c.Game.Moves() == moves {
		return
	}
	c.counts["moves"]++
	c.done, c.undone = append(c.done, before), nil
	if forgotten := len(c.done) - c.Game.Undoable(); forgotten != 0 {
		const promised = 2000
		c.must(forgotten > 0 && c.Game.Undoable() >= promised, "%d of %d moves can be undone", c.Game.Undoable(), len(c.done))
		c.done = append([]state{}, c.done[forgotten:]...)
	}
	if ended := c.Game.Ending().Outcome; ended != outcome {
		c.takeResult()
		c.counts[ended.String()]++
	} else if c.dice.OneIn(100) {
		c.autosave()
	}
}

func (c *checked) say(line string) { c.play(func() { c.enter(line) }) }

// move makes a random move. A tile has no name to type, so it is given as a click gives it.
func (c *checked) move() {
	if command := c.dice.Move(c.Game); command.Object.Kind == world.ATile {
		c.play(func() { c.act(fmt.Sprint("a click on ", command.Object.Tile), func() { c.Do(command) }) })
	} else {
		c.say(parse.Spell(c.Game, command))
	}
}

func (c *checked) undo(count int) {
	if len(c.done) > 0 || c.left == nil {
		c.rewind("undo", count, &c.done, &c.undone)
		return
	}
	c.enter("undo")
	c.must(c.now == c.left.state, "undo did not bring back the game that was left")
	c.past, c.left = c.left.past, nil
}

// redo may end the game again, which is recorded as any ending is.
func (c *checked) redo(count int) {
	canRedo := len(c.undone) > 0
	c.rewind("redo", count, &c.undone, &c.done)
	if canRedo && c.Game.IsOver() {
		c.takeResult()
	}
}

func (c *checked) rewind(verb string, count int, from, to *[]state) {
	want := c.now
	for range min(count, len(*from)) {
		last := len(*from) - 1
		*to, want, *from = append(*to, want), (*from)[last], (*from)[:last]
	}
	c.enter(fmt.Sprint(verb, " ", count))
	c.must(c.now.undoable == want.undoable, "%s gave another state than the one left", verb)
	c.counts[verb]++
}

func (c *checked) replace(line string, want state) {
	c.left, c.past = &leftGame{c.past, c.now}, past{}
	c.enter(line)
	c.must(c.now == want, "it gave another state than the one kept")
}

func (c *checked) restart() {
	fresh := world.New(c.House)
	fresh.Night().Seed(0)
	c.replace("restart", stateOf(store.Saved{House: c.House, Game: fresh}))
	c.counts["restart"]++
}

func (c *checked) load(name string) {
	c.replace("load "+name, c.saves[name])
	c.counts["load"]++
}

func (c *checked) save(name string) {
	if c.Game.IsOver() && store.New(c.folder).InProgress(c.House.ID, store.Slot(name)) {
		c.enter("save " + name)
		c.mustHaveKept(name)
		return
	}
	c.saves[name], c.savedIn[name] = c.now, c.House.ID
	c.enter("save " + name)
	c.mustPlayAlike(c.mustHaveKept(name))
	c.counts["save"]++
}

func (c *checked) autosave() {
	c.Flush()
	if c.Game.IsOver() {
		return
	}
	kept := store.New(c.folder)
	games, _ := kept.EarlierGames(c.House.ID)
	game, _ := store.Resumable(games)
	saved, err := kept.Open(game, c.House)
	c.must(err == nil && stateOf(saved) == c.now, "the autosave is not of this game: %v", err)
	c.counts["autosave"]++
}

// takeResult checks that a finished game was recorded. It then empties the results,
// which are rewritten whole each time, and would come to take most of the soak.
func (c *checked) takeResult() {
	results, err := store.New(c.folder).Results()
	c.must(len(results) > 0 && results[len(results)-1].Score == c.Game.Score(), "the results are %v, %v", results, err)
	c.must(c.folder.Remove("results.json") == nil, "the results cannot be removed")
}

// mustHaveKept reads a save as a later run would.
func (c *checked) mustHaveKept(slot string) store.Saved {
	want := c.saves[slot]
	kept := store.New(c.folder)
	slots := kept.Slots(c.savedIn[slot])
	at := slices.IndexFunc(slots, func(game store.Summary) bool { return game.Slot == store.Slot(slot) })
	c.must(at >= 0, "the save %q is gone", slot)
	saved, err := kept.Open(slots[at], c.House)
	c.must(err == nil, "the save %q is lost: %v", slot, err)
	c.must(stateOf(saved) == want, "the save %q is not of the game saved", slot)
	return saved
}

// mustPlayAlike finds state that a save leaves out, which comparing saves cannot.
func (c *checked) mustPlayAlike(loaded store.Saved) {
	original := store.Saved{House: c.House, Game: c.Game.Clone()}
	for range 5 {
		command := c.dice.Move(original.Game)
		original.Game.Do(command)
		loaded.Game.Do(command)
		c.must(stateOf(original) == stateOf(loaded), "%+v goes differently in the game as loaded", command)
	}
}
