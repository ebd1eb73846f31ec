package world_test

import (
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func itemNamed(g *world.Game, name house.Name) world.Target {
	return world.Item(g.House.ItemsNamed(name)[0])
}

func do(t *testing.T, g *world.Game, verb house.Verb, object world.Target) {
	t.Helper()
	if events := g.Do(world.Command{Verb: verb, Object: object}); world.Failed(events) {
		t.Fatalf("%s: %+v", verb, events[len(events)-1])
	}
}

func TestAThousandMovesCanBeUndoneAndRedone(t *testing.T) {
	const depth = 1000
	for seed := range worldtest.Seeds(3) {
		// The goal can never be met, so that play goes on.
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 5, Items: 10}) + "room Moon\ngoal reach Moon"
		g, dice := worldtest.Start(t, text), worldtest.NewDice(seed)
		states := make([]string, depth+1) // by moves made
		for g.Moves() < depth {
			states[g.Moves()] = worldtest.Written(g)
			g.Do(dice.Command(g))
		}
		states[depth] = worldtest.Written(g)
		for _, c := range [...]world.Command{undo, redo} {
			for i := range depth {
				if world.Failed(g.Do(c)) || worldtest.Written(g) != states[g.Moves()] {
					t.Fatalf("seed %d: %s %d gives\n%s\nwant\n%s", seed, c.Verb, i+1, worldtest.Written(g), states[g.Moves()])
				}
			}
		}
	}
}

func TestUndoStillReachesAThousandMovesAfterOldOnesAreForgotten(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem ball Hall MOVE")
	for range 2500 {
		do(t, g, world.Take, itemNamed(g, "ball"))
		do(t, g, world.Release, itemNamed(g, "ball"))
		if g.Undoable() < min(g.Moves(), 1000) {
			t.Fatalf("after %d moves only %d can be undone", g.Moves(), g.Undoable())
		}
	}
}

func TestUndoDoesNotLeaveThePlayerInsideWhatItBringsBack(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem crate Hall STATIONARY\nitem wand Hall USE wave\non wave wand: remove crate")
	where := g.Spot(itemNamed(g, "crate").Item).Foot.Min
	do(t, g, world.Take, itemNamed(g, "wand"))
	do(t, g, "wave", itemNamed(g, "wand"))
	do(t, g, world.Go, world.Tile(where))
	g.Do(undo)
	if g.Player().Tile == where || !standsOnFloor(g) {
		t.Errorf("the player is at %v, and the crate at %v", g.Player().Tile, where)
	}
}

func TestWalkingAndLookingAreNoMoves(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem anvil Hall STATIONARY")
	do(t, g, world.Examine, itemNamed(g, "anvil"))
	do(t, g, world.Show, world.Target{})
	if g.Moves() != 0 || g.Undoable() != 0 {
		t.Errorf("got %d moves and %d undo steps, want none", g.Moves(), g.Undoable())
	}
}
