package world_test

import (
	"testing"

	"latchkey/houses"
	"latchkey/world"
	"latchkey/world/worldtest"
)

// The history's weight swings with what the creatures do, and would hide a small leak.
func TestSoakOfCreaturesGathersNothingButHistory(t *testing.T) {
	night, _ := houses.Named("night")
	g, dice := worldtest.Start(t, night.Text()), worldtest.NewDice(0)
	var heaps []int
	for range worldtest.Length(3, 12) {
		for range worldtest.Length(2000, 25_000) {
			g.Do(dice.Move(g))
			if g.IsOver() {
				g.Do(world.Command{Verb: world.Undo, Text: "8"})
			}
		}
		g.ForgetHistory()
		heaps = append(heaps, worldtest.LiveHeap())
	}
	t.Logf("%d moves stand", g.Moves())
	worldtest.MustLevelOff(t, heaps, worldtest.HeapSlack)
}
