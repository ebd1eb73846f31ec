//go:build !js

package session_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// carry takes the game into a new text, as an author's edit does, and starts the accounts afresh there.
func (c *checked) carry(text string) {
	c.act("an edit", func() { c.Revise(session.Revision{House: readHouse(c.t, text)}) })
	c.past, c.left = past{}, nil
	_, err := world.Restore(c.House, c.Game.Snapshot())
	c.must(err == nil, "the game as carried cannot be loaded: %v", err)
	c.counts["carry"]++
}

// shiftLines is an edit that moves every rule to another line, and so should change nothing of a game.
func (c *checked) shiftLines() {
	const details = world.RulesRun | world.TextsRead
	goesOn, key, score := c.Game.Moves() > 0 && !c.Game.IsOver(), c.Game.Key(details), c.Game.Score()
	c.carry("# A remark.\n" + c.House.Text())
	c.must(!goesOn || c.Game.Key(details) == key && c.Game.Score() == score, "a remark has changed the game")
}

// cutLines carries a copy of the game into a text that lacks a few lines, and plays on there.
func (c *checked) cutLines() {
	lines := strings.Split(c.House.Text(), "\n")
	for range 1 + c.dice.IntN(3) {
		at := c.dice.IntN(len(lines))
		lines = slices.Delete(lines, at, at+1)
	}
	cut := readHouse(c.t, strings.Join(lines, "\n"))
	game := c.Game.Carry(cut)
	restored, err := world.Restore(cut, game.Snapshot())
	c.must(err == nil, "the game as carried cannot be loaded: %v\n%s", err, cut.Text())
	for range 10 {
		command := c.dice.Move(game)
		game.Do(command)
		restored.Do(command)
	}
	c.must(stateOf(store.Saved{House: cut, Game: game}) == stateOf(store.Saved{House: cut, Game: restored}), "it goes differently once loaded, in:\n%s", cut.Text())
	c.counts["cut"]++
}

// seekWayOn asks for a hint, and returns the solver's way to win. A house with no dead ends must have one.
func (c *checked) seekWayOn(isFair bool) (lines []string) {
	if c.Game.IsOver() {
		return nil
	}
	before := c.now.undoable
	c.enter("hint")
	c.must(c.now.undoable == before, "a hint has changed the game")
	result := session.Solver().Solve(c.t.Context(), c.Game.Clone())
	c.must(!isFair || result.Verdict.Winnable(), "from here the verdict is %q: %s", result.Verdict, worldtest.Written(c.Game))
	c.counts["hint"]++
	return result.Lines
}

// Each lap strays at random, and then follows the solver some way, so that the whole story is strayed from.
func TestSoakOfStories(t *testing.T) {
	manor, _ := houses.Named("manor")
	siege, _ := houses.Named("siege")
	for _, h := range append(houses.Examples(), manor, siege) {
		t.Run(h.Name, func(t *testing.T) {
			c := newChecked(t, readHouse(t, h.Text()))
			hasClock := len(c.Game.Story.Deadlines()) > 0
			isFair := !hasClock && session.Solver().Survey(t.Context(), c.Game.Clone()).Fairness == solve.NoDeadEnds
			for range worldtest.Length(5, 100) {
				c.strayInStory()
				lines := c.seekWayOn(isFair)
				for _, line := range lines[:min(len(lines), c.dice.IntN(50))] {
					c.say(line)
				}
				if len(lines) == 0 || c.Game.IsOver() {
					c.restart()
				}
			}
			t.Logf("%d lines: %v", c.lines, c.counts)
		})
	}
}

func (c *checked) strayInStory() {
	const slot = "story"
	for range 3 {
		for range 40 {
			c.wander()
		}
		switch _, saved := c.saves[slot]; {
		case saved && c.dice.OneIn(4):
			c.load(slot)
		case c.dice.OneIn(2):
			c.save(slot)
		default:
			c.cutLines()
		}
	}
	c.shiftLines()
}
