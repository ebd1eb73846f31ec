package world_test

import (
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

const draft = `room Hall
room Study
room Attic
door N-S closed Hall Study
door U-D Study Attic
item key Hall MOVE
item chest Study STATIONARY container=closed
item vase Study MOVE
start Hall
`

// inTheStudy returns a game with the key taken, and the door and the chest opened.
func inTheStudy(t *testing.T) *world.Game {
	t.Helper()
	g := worldtest.Start(t, draft)
	door := world.Door(g.Exits()[0])
	do(t, g, world.Take, itemNamed(g, "key"))
	do(t, g, world.Open, door)
	do(t, g, world.Go, door)
	do(t, g, world.Open, itemNamed(g, "chest"))
	return g
}

func edited(t *testing.T, g *world.Game, oldAndNew ...string) *world.Game {
	t.Helper()
	next := worldtest.Start(t, strings.NewReplacer(oldAndNew...).Replace(g.House.Text))
	return g.Carry(next.Loaded())
}

func roomOf(g *world.Game) house.Name { return g.House.Rooms[g.Player().Room].Name }

func TestCarryKeepsWhatThePlayerDid(t *testing.T) {
	g := edited(t, inTheStudy(t), "room Hall", "room Porch\ndoor E-W Porch Hall\nitem mat Porch MOVE\nroom Hall")
	if roomOf(g) != "Study" || !g.Holds(itemNamed(g, "key").Item) || g.Moves() != 4 {
		t.Errorf("got %s", written(g))
	}
	if door, lid := g.DoorState(1), g.State(itemNamed(g, "chest")); door != house.Open || lid != house.Open {
		t.Errorf("the door is %v and the chest %v, want both open", door, lid)
	}
}

func TestCarryShowsWhatTheAuthorMoved(t *testing.T) {
	g := edited(t, inTheStudy(t), "vase Study", "vase Attic", "chest Study", "chest Attic")
	attic, _ := g.House.RoomNamed("Attic")
	for _, name := range []house.Name{"vase", "chest"} {
		if at := g.Location(itemNamed(g, name).Item); at != world.Floor(attic) {
			t.Errorf("the %s is at %v, want in the Attic", name, at)
		}
	}
	if lid := g.State(itemNamed(g, "chest")); lid != house.Open {
		t.Errorf("the chest is %v, want it still open", lid)
	}
}

func TestCarryReturnsToTheStartIfTheRoomIsGone(t *testing.T) {
	if g := edited(t, inTheStudy(t), "Study", "Den"); roomOf(g) != "Hall" || !g.Holds(itemNamed(g, "key").Item) {
		t.Errorf("got %s", written(g))
	}
}

func TestCarryDoesNotCountRoomsThatAreCutOff(t *testing.T) {
	g := edited(t, inTheStudy(t), "door N-S closed Hall Study", "")
	do(t, g, world.Go, world.Door(g.Exits()[0]))
	if seen, of := g.RoomsSeen(); roomOf(g) != "Attic" || seen != 1 || of != 1 {
		t.Errorf("in the %s with %d of %d rooms seen, want in the Attic with 1 of 1", roomOf(g), seen, of)
	}
}

func TestCarryCountsAWinOnceAndOnlyWhileTheGoalsHold(t *testing.T) {
	playing := inTheStudy(t)
	won := edited(t, playing, "start", "goal hold key\nstart")
	again, harder := edited(t, won, "vase", "urn"), edited(t, won, "hold key", "hold vase")
	if again.Ending().Outcome != world.Won || again.Score() != playing.Score()+100 {
		t.Errorf("with the goal still met, got %s", written(again))
	}
	if harder.IsOver() || harder.Score() != playing.Score() {
		t.Errorf("with a new goal, got %s", written(harder))
	}
}

func TestAnyGameCanBeCarriedIntoAnyHouse(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		g.Do(dice.Command(g))
		if !dice.OneIn(30) {
			return
		}
		other := worldtest.Start(t, worldtest.RandomHouse(dice.Uint64(), worldtest.Size{Rooms: 4, Items: 10, Rules: 2, Story: dice.OneIn(2)}))
		carried := g.Carry(other.Loaded())
		if _, err := world.Restore(other.Loaded(), carried.Snapshot()); err != nil || !standsOnFloor(carried) {
			t.Errorf("carried into\n%s\nit gives %s, and on loading: %v", other.House.Text, written(carried), err)
		}
	})
}
