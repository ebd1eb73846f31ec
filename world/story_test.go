package world_test

import (
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func TestAStoryIsCarriedIntoATextWhoseLinesHaveMoved(t *testing.T) {
	const rules = `on sing once: add songs; follow cook; reveal Hall N; darken Yard
on hum once: say Hm.
on turn 3: lose
describe Hall: {songs} songs.
`
	const rooms = "room Hall\nroom Den\nroom Yard\ndoor N-S Hall Den hidden=yes\ndoor E-W Hall Yard\nperson cook Yard\nstart Hall\n"
	g := worldtest.Start(t, rooms+rules)
	g.Do(world.Command{Verb: "sing"})
	carried := g.Carry(worldtest.Load(t, "on dance once: win\n"+strings.Replace(rules, "on sing once:", "ON  sing once:", 1)+rooms))
	hall, den, yard := house.RoomID(0), house.RoomID(1), house.RoomID(2)
	if carried.BareVerbWorks("sing") || !carried.BareVerbWorks("hum") || !carried.BareVerbWorks("dance") {
		t.Error("the wrong rules are spent")
	}
	if text := carried.TextOf(world.Room(hall)); text != "1 songs." || !carried.Dark(yard) {
		t.Errorf("the hall says %q, and the yard is dark: %t", text, carried.Dark(yard))
	}
	carried.Do(world.Command{Verb: world.Go, Object: world.Door(house.Exit{})})
	if carried.Player().Room != den || len(carried.PeopleHere()) != 1 || carried.IsOver() {
		t.Errorf("it goes on as %s", worldtest.Written(carried))
	}
	carried.Do(world.Command{Verb: world.Wait})
	if !carried.IsOver() {
		t.Error("the turn was not carried")
	}
}

func TestGoingToARoomTakesATurnForEachDoorAndKeepsToOneWayDoors(t *testing.T) {
	g := worldtest.Start(t, `room A
room B
room C
door E-W A B
door E-W B C
door N-S C A oneway=yes
on turn: add turns
describe A: {turns}
start A`)
	goTo := func(room house.RoomID) { g.Do(world.Command{Verb: world.Go, Object: world.Room(room)}) }
	g.Do(world.Command{Verb: world.Go, Object: world.Door(house.Exit{Door: 0})})
	g.Do(world.Command{Verb: world.Go, Object: world.Door(house.Exit{Door: 1})})
	goTo(0)
	goTo(2)
	g.Do(world.Command{Verb: world.Show})
	if turns := g.TextOf(world.Room(0)); turns != "5" || g.Player().Room != 2 {
		t.Errorf("it is in room %d after %s turns, want 2 after 5", g.Player().Room, turns)
	}
}

func TestReviewLeavesTheGameAsItWas(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		events := g.Do(dice.Command(g))
		after, stopAt := g.Key(0), dice.IntN(4)
		for range g.Review(events) {
			stopAt--
			if stopAt < 0 {
				break
			}
		}
		if g.Key(0) != after {
			t.Errorf("reviewing %+v has changed the game", events)
		}
	})
}
