//go:build !js

package session_test

import (
	"fmt"
	"testing"

	"latchkey/houses"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

// venue is somewhere to play, and the way to win there if it has one.
type venue struct {
	loaded      *load.House
	walkthrough []string
}

func everyVenue(t *testing.T, endlessSeed uint64) (venues []venue) {
	t.Helper()
	sound := func(loaded *load.House, err error) *load.House {
		if err != nil {
			t.Fatal(err)
		}
		return loaded
	}
	for _, h := range houses.All() {
		venues = append(venues, venue{sound(session.Shipped(h)), worldtest.Walkthrough(t, h.Name)})
	}
	for i, level := range session.Campaign().Levels {
		venues = append(venues, venue{sound(level.House()), worldtest.Walkthrough(t, houses.Levels()[i].Name)})
	}
	return append(venues, venue{loaded: sound(session.EndlessRun(endlessSeed))})
}

// visit goes to a venue by resuming a fresh game there, so that one session lasts the whole soak.
func (c *checked) visit(v venue) {
	fresh, name := store.Saved{House: v.loaded, Game: world.New(v.loaded)}, string(v.loaded.ID)+"-start"
	fresh.Game.Night().Seed(c.dice.Uint64())
	err := store.New(c.folder).Save(store.Slot(name), fresh)
	c.must(err == nil, "%v", err)
	c.saves[name], c.savedIn[name] = stateOf(fresh), v.loaded.ID
	slots := store.New(c.folder).Slots(v.loaded.ID)
	c.left, c.past = &leftGame{c.past, c.now}, past{}
	c.act("a visit to "+name, func() { c.Resume(slots[len(slots)-1]) }) // "start" sorts after the numbers
	c.must(c.now == c.saves[name], "it gave another state than the one kept")
	for _, line := range v.walkthrough[:c.dice.IntN(len(v.walkthrough)+1)] {
		c.say(line)
	}
}

// wander does something random within one game.
func (c *checked) wander() {
	switch d := c.dice; {
	case c.Game.IsOver() && !d.OneIn(4), d.OneIn(15):
		c.undo(worldtest.Pick(d, 1, 1, 1, 2, 1+d.IntN(8)))
	case len(c.undone) > 0 && d.OneIn(4), d.OneIn(100):
		c.redo(worldtest.Pick(d, 1, 1, 1+d.IntN(8)))
	case d.OneIn(50):
		c.say(worldtest.Pick(d, "take", "drop it", "go back", "2", "tkae all", "ключ", "put all in", "x the the", "help", "1871"))
	default:
		c.move()
	}
}

// anything may also keep the game, leave it for another, or ask for help.
func (c *checked) anything() {
	d := c.dice
	name := fmt.Sprint(c.House.ID, "-", d.IntN(3))
	switch _, saved := c.saves[name]; {
	case d.OneIn(100):
		c.save(name)
	case saved && d.OneIn(150):
		c.load(name)
	case d.OneIn(600):
		c.restart()
	case d.OneIn(2000):
		c.say("hint")
		c.counts["hint"]++
	default:
		c.wander()
	}
}

func TestSoakOfCommandsInEveryHouse(t *testing.T) {
	laps, linesEach := worldtest.Length(3, 125), worldtest.Length(150, 500)
	rest := venue{loaded: readHouse(t, shrine)}
	c := newChecked(t, rest.loaded)
	var heaps []int
	for lap := range laps {
		for _, v := range everyVenue(t, uint64(lap)) {
			c.visit(v)
			for range linesEach {
				c.anything()
			}
		}
		// A session holds its game and the one before, which vary in size by more than the slack.
		c.visit(rest)
		c.visit(rest)
		heaps = append(heaps, worldtest.LiveHeap())
	}
	for name := range c.saves {
		c.mustHaveKept(name)
	}
	t.Logf("%d lines: %v", c.lines, c.counts)
	worldtest.MustLevelOff(t, heaps, worldtest.HeapSlack)
}

// A load or a restart frees a game, and would hide whatever gathers in one.
func TestSoakOfOneLongGame(t *testing.T) {
	for _, name := range worldtest.Length([]string{"example"}, []string{"example", "manor", "night"}) {
		t.Run(name, func(t *testing.T) {
			h, _ := houses.Named(name)
			c := newChecked(t, readHouse(t, h.Text()))
			var heaps []int
			for samples := worldtest.Length(3, 12); len(heaps) < samples; {
				c.must(c.lines < samples*50_000, "the history has %d moves, and has been cut %d times", c.Game.Undoable(), len(heaps))
				// The history is the same length each time that it has just been cut.
				remembered := len(c.done) + len(c.undone)
				c.wander()
				if len(c.done) < remembered*2/3 && remembered > 1000 {
					heaps = append(heaps, worldtest.LiveHeap())
				}
			}
			t.Logf("%d lines: %v", c.lines, c.counts)
			slack := worldtest.HeapSlack
			if len(c.Game.House.Creatures) > 0 {
				slack = 4 << 20 // a move weighs more while they are awake; world's soak leaves the history out
			}
			worldtest.MustLevelOff(t, heaps, slack)
		})
	}
}
