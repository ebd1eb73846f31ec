package world_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

var (
	undo = world.Command{Verb: world.Undo}
	redo = world.Command{Verb: world.Redo}
)

// inRandomGames calls turn again and again in each of many houses. A game that
// ends is taken back a move, and what is played is shown if the test fails.
func inRandomGames(t *testing.T, turn func(*world.Game, worldtest.Dice)) {
	t.Helper()
	for seed := range worldtest.Seeds(40) {
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 5, Items: 10, Rules: 8, Story: seed%2 == 1})
		g, dice := worldtest.Start(t, text), worldtest.NewDice(seed)
		for i := range 100 {
			turn(g, dice)
			if t.Failed() {
				t.Fatalf("seed %d, turn %d, in:\n%s", seed, i, text)
			}
			if g.IsOver() {
				g.Do(undo)
			}
		}
	}
}

func playOrRewind(g *world.Game, dice worldtest.Dice) {
	if dice.OneIn(6) {
		g.Do(worldtest.Pick(dice, undo, redo))
	} else {
		g.Do(dice.Command(g))
	}
}

var written = worldtest.Written

func TestEveryItemIsInExactlyOnePlace(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		playOrRewind(g, dice)
		places := []world.Location{world.Hands()}
		for room := range g.House.Rooms {
			places = append(places, world.Floor(house.RoomID(room)))
		}
		var listed, want []house.ItemID
		for id := range g.House.Items {
			item := house.ItemID(id)
			places = append(places, world.Within(item))
			if !g.Hidden(item) && g.Location(item).Where != world.Gone {
				want = append(want, item)
			}
		}
		for _, place := range places {
			for _, item := range g.Unhidden(place) {
				listed = append(listed, item)
				if g.Location(item) != place {
					t.Errorf("item %d is listed at %v but lies at %v", item, place, g.Location(item))
				}
			}
		}
		slices.Sort(listed)
		if !slices.Equal(listed, want) {
			t.Errorf("the places list items %v, want %v", listed, want)
		}
	})
}

func TestItemsMoveOnlyAsTheEventsSay(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		before, told := g.Clone(), map[house.ItemID]bool{}
		for _, event := range g.Do(dice.Command(g)) {
			switch e := event.(type) {
			case world.Moved:
				told[e.Item] = !g.House.Items[e.Item].Fixed
			case world.Consumed:
				told[e.Item] = true
			case world.Removed:
				told[e.Item] = true
			case world.Placed:
				told[e.Item] = true
			default:
			}
		}
		for id := range g.House.Items {
			if item := house.ItemID(id); g.Location(item) != before.Location(item) && !told[item] {
				t.Errorf("item %d went from %v to %v unannounced", item, before.Location(item), g.Location(item))
			}
		}
	})
}

func TestADoorIsTheSameFromBothSides(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		playOrRewind(g, dice)
		for _, exit := range g.Exits() {
			if near, far := g.State(world.Door(exit)), g.State(world.Door(exit.Back())); near != far {
				t.Errorf("door %d is %v here and %v there", exit.Door, near, far)
			}
		}
	})
}

func standsOnFloor(g *world.Game) bool {
	walkable, under := g.Plan.Furnishing(g.Player().Room).Walkable(g.Player().Tile)
	return walkable && (under == house.NoItem || g.IsGone(under))
}

func TestThePlayerAlwaysStandsOnFloor(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		playOrRewind(g, dice)
		if !standsOnFloor(g) {
			t.Errorf("%+v is not on floor", g.Player())
		}
	})
}

func TestDoThenUndoChangesNothing(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		before, moves, c := written(g), g.Moves(), dice.Command(g)
		g.Do(c)
		if g.Moves() == moves {
			return // it only walked or looked, which is no undo step
		}
		after := written(g)
		g.Do(undo)
		if written(g) != before {
			t.Errorf("undoing %+v (-want +got):\n%s", c, cmp.Diff(before, written(g)))
		}
		g.Do(redo)
		if written(g) != after {
			t.Errorf("redoing %+v (-want +got):\n%s", c, cmp.Diff(after, written(g)))
		}
	})
}

func TestSaveThenLoadChangesNothing(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		var snapshot world.Snapshot
		if err := json.Unmarshal([]byte(written(g)), &snapshot); err != nil {
			t.Fatal(err)
		}
		loaded, err := world.Restore(g.Loaded(), snapshot)
		if err != nil {
			t.Error(err)
			return
		}
		c := dice.Command(g)
		if want, got := g.Do(c), loaded.Do(c); !cmp.Equal(want, got) || written(loaded) != written(g) {
			t.Errorf("%+v went differently after loading:\n%s%s", c, cmp.Diff(want, got), cmp.Diff(written(g), written(loaded)))
		}
	})
}

func TestWayToIsAShortestWay(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		playOrRewind(g, dice)
		distance := map[house.RoomID]int{g.Player().Room: 0}
		for queue := []house.RoomID{g.Player().Room}; len(queue) > 0; queue = queue[1:] {
			for _, exit := range g.ExitsOf(queue[0]) {
				next := g.House.End(exit.Back()).Room
				if _, known := distance[next]; !known && g.Seen(next) && g.DoorState(exit.Door) == house.Open && g.House.LeadsOut(exit) {
					distance[next], queue = distance[queue[0]]+1, append(queue, next)
				}
			}
		}
		for id := range g.House.Rooms {
			if room := house.RoomID(id); len(g.WayTo(room)) != distance[room] {
				t.Errorf("the way to room %d is %v, want %d doors", room, g.WayTo(room), distance[room])
			}
		}
	})
}
