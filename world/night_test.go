package world_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/sample"
	"latchkey/world/physics"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

// everything has darkness, each kind of creature, gear, a corridor, stairs and a block room with a laser.
const everything = `room Hall
room Cellar light=dark
room Library light=dark
room Kitchen
room Attic
room Store
door E-W open Hall Cellar
door N-S closed Cellar Library
door W-N open Library Kitchen
door U-D closed Hall Attic
door W-E open Hall Store
door S-W closed Store Hall
tiles Store a=E b=S opens=S laser=9
#########
#L $ .  #
#  !% P a
# O G $ #
####b####
end
item lamp Hall USE light
item sword Hall USE wield
item bow Hall USE shoot
item mail Hall USE wear
item jerkin Hall USE wear
item crown Cellar MOVE
item coin Store MOVE
creature goblin Cellar state=asleep guards=crown
creature ogre Library
creature cat Kitchen
creature rat Kitchen
creature hound Attic state=asleep cycles=1
creature spider Library
creature guard Attic
start Hall
`

func inLivelyGames(t *testing.T, turn func(*world.Game, world.Command)) {
	t.Helper()
	start := worldtest.Start(t, everything)
	for seed := range worldtest.Seeds(25) {
		g, dice := start.Clone(), worldtest.NewDice(seed)
		g.Night().Seed(seed)
		for i := range 150 {
			c := dice.Move(g)
			turn(g, c)
			if t.Failed() {
				t.Fatalf("seed %d, turn %d: %+v", seed, i, c)
			}
			if g.IsOver() {
				g.Do(world.Command{Verb: world.Undo, Text: "5"})
			}
		}
	}
}

func TestUndoRestoresCreaturesBlocksAndChance(t *testing.T) {
	inLivelyGames(t, func(g *world.Game, c world.Command) {
		before, moves := written(g), g.Moves()
		first := g.Do(c)
		if g.Moves() == moves {
			return
		}
		after := written(g)
		g.BlockRooms().Idle()
		g.Do(undo)
		if written(g) != before {
			t.Errorf("undo differs:\n%s", cmp.Diff(before, written(g)))
		}
		if again := g.Do(c); len(again) != len(first) || written(g) != after {
			t.Errorf("the same command went differently:\n%s", cmp.Diff(after, written(g)))
		}
	})
}

func TestSavesRestoreCreaturesBlocksAndChance(t *testing.T) {
	inLivelyGames(t, func(g *world.Game, c world.Command) {
		var snapshot world.Snapshot
		if err := json.Unmarshal([]byte(written(g)), &snapshot); err != nil {
			t.Fatal(err)
		}
		loaded, err := world.Restore(g.Loaded(), snapshot)
		if err != nil {
			t.Fatal(err)
		}
		g.Do(c)
		loaded.Do(c)
		if written(loaded) != written(g) {
			t.Errorf("it went differently after loading:\n%s", cmp.Diff(written(g), written(loaded)))
		}
	})
}

func TestNobodySharesATileOrStandsInAWall(t *testing.T) {
	inLivelyGames(t, func(g *world.Game, c world.Command) {
		g.Do(c)
		standing := []world.Actor{{Room: g.Player().Room, Tile: g.Player().Tile}}
		for id := range g.House.Creatures {
			c := g.Night().Creature(house.CreatureID(id))
			at := world.Actor{Room: c.Room, Tile: c.Tile}
			if walkable, _ := g.Plan.Furnishing(c.Room).Walkable(c.Tile); !walkable || c.Mood != world.Down && slices.Contains(standing, at) || g.BlockRooms().Board(c.Room) != nil {
				t.Errorf("creature %d is at %+v, among %+v", id, at, standing)
			}
			if c.Mood != world.Down {
				standing = append(standing, at)
			}
		}
		if b := g.BlockRooms().Board(g.Player().Room); !standsOnFloor(g) || g.BlockRooms().OnBoard() && b.Player.Add(g.Plan.Furnishing(g.Player().Room).Origin) != g.Player().Tile {
			t.Errorf("the player is at %+v", g.Player())
		}
	})
}

func TestLightFallsOffAndDoorsStopIt(t *testing.T) {
	g := worldtest.Start(t, "room A light=dark\nroom B light=dark\ndoor E-W open A B\nitem lamp A USE light\nstart A")
	lamp, door := world.Item(0), world.Door(house.Exit{})
	g.Do(world.Command{Verb: world.Go, Object: world.Tile(g.Spot(0).Reach)})
	if !world.Failed(g.Do(world.Command{Verb: world.Take, Object: lamp})) {
		t.Fatal("a lamp was taken in the dark")
	}
	g = worldtest.Start(t, "room A light=dark\nroom B light=dark\nroom C\ndoor E-W open A B\ndoor E-W open C A\nitem lamp C USE light\nstart C")
	for _, c := range []world.Command{{Verb: world.Take, Object: lamp}, {Verb: house.Light, Object: lamp}, {Verb: world.Go, Object: world.Door(house.Exit{Door: 1})},
		{Verb: world.Close, Object: world.Door(house.Exit{Door: 1, Side: 1})}, {Verb: world.Close, Object: door}} {
		g.Do(c)
	}
	at, east := g.Player().Tile, plan.East.Step()
	brightness := func() []physics.Intensity {
		return []physics.Intensity{g.Brightness(0, at), g.Brightness(0, at.Sub(east.Mul(2))), g.Brightness(1, at.Add(east.Mul(2))), g.Brightness(1, at.Add(east.Mul(2)).Add(plan.South.Step().Mul(2)))}
	}
	if got, want := brightness(), []physics.Intensity{4900, 1225, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("with the door closed: got %v, want %v", got, want)
	}
	g.Do(world.Command{Verb: world.Open, Object: door})
	if got, want := brightness(), []physics.Intensity{4900, 1225, 1225, 0}; !slices.Equal(got, want) {
		t.Errorf("with the door open: got %v, want %v", got, want)
	}
}

func TestFasterActorsActMoreOften(t *testing.T) {
	blows := func(speed int) (count int) {
		g := worldtest.Start(t, fmt.Sprintf("room A\ncreature rat A speed=%d mass=1 health=999\nstart A", speed))
		g.Do(world.Command{Verb: world.Attack, Object: world.CreatureTarget(0)})
		for range 20 {
			for _, event := range g.Do(world.Command{Verb: world.Wait}) {
				if _, struck := event.(world.Struck); struck {
					count++
				}
			}
		}
		return count
	}
	if got, want := []int{blows(50), blows(100), blows(250)}, []int{10, 20, 50}; !slices.Equal(got, want) {
		t.Errorf("in 20 turns at speeds 50, 100 and 250 it struck %v times, want %v", got, want)
	}
}

func TestIdleTurnsAreUndoneWithTheStepBefore(t *testing.T) {
	g := worldtest.Start(t, "room A\ntiles A laser=2\nL   @    X\nend\nstart A")
	start := written(g)
	if g.BlockRooms().Ticking() {
		t.Error("the laser moves before the player has")
	}
	g.Do(world.Command{Verb: world.Step, Object: world.Toward(plan.East)})
	for g.BlockRooms().Ticking() {
		g.BlockRooms().Idle()
	}
	if g.Ending().Outcome != world.Lost || g.Moves() != 1 {
		t.Errorf("standing still ended %v after %d moves, want lost after 1", g.Ending().Outcome, g.Moves())
	}
	g.Do(undo)
	if written(g) != start || g.BlockRooms().Ticking() {
		t.Errorf("one undo left:\n%s", cmp.Diff(start, written(g)))
	}
}

// BenchmarkTurnWith200Creatures is one step of the player's, which all of them may hear and chase.
func BenchmarkTurnWith200Creatures(b *testing.B) {
	for _, rooms := range []int{25, 400} {
		b.Run(fmt.Sprint(rooms, " rooms"), func(b *testing.B) {
			var text strings.Builder
			text.WriteString(sample.Grid(rooms))
			for i := range 200 {
				kind := [...]string{"goblin", "hound", "guard", "ogre", "rat"}[i%5]
				fmt.Fprintf(&text, "creature %s Room_%d mass=1 hearing=1000\n", kind, 1+i%(rooms-1))
			}
			g := worldtest.Start(b, text.String())
			for turn := 0; b.Loop(); turn++ {
				if world.Failed(g.Do(world.Command{Verb: world.Step, Object: world.Toward(plan.Heading(turn % 2 * 2))})) {
					g.Do(world.Command{Verb: world.Wait})
				}
			}
			if g.IsOver() {
				b.Fatal("the game ended, so later turns were not played")
			}
		})
	}
}

func TestAPeacefulCreatureNeverBarsADoor(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nroom Study\ndoor E-W open Hall Study\ncreature cat Hall\nstart Hall\n")
	for trip := range 300 {
		// It follows the footsteps, and so stops in the doorway.
		for range trip % 4 {
			g.Do(world.Command{Verb: world.Step, Object: world.Toward(g.Player().Facing)})
		}
		for range trip % 7 {
			g.Do(world.Command{Verb: world.Wait})
		}
		if events := g.Do(world.Command{Verb: world.Go, Object: world.Door(g.Exits()[0])}); world.Failed(events) {
			t.Fatalf("trip %d: %+v", trip, events[len(events)-1])
		}
	}
}

func TestAWalkStopsBeforeItIsTheDeathOfYou(t *testing.T) {
	g := worldtest.Start(t, "room Ballroom\nroom Study\ndoor E-W open Ballroom Study\ncreature hound Ballroom speed=150\nstart Ballroom\n")
	g.Do(world.Command{Verb: world.Sneak})
	for g.Night().Status().Health == world.FullHealth {
		g.Do(world.Command{Verb: world.Step, Object: world.Toward(plan.West)})
		g.Do(world.Command{Verb: world.Wait})
	}
	events := g.Do(world.Command{Verb: world.Go, Object: world.Door(g.Exits()[0])})
	if last, _ := events[len(events)-1].(world.Refused); last.Why != world.Halted || g.Night().Status().Health == 0 {
		t.Errorf("the walk ends with %+v, at %d health", events[len(events)-1], g.Night().Status().Health)
	}
}

func TestALostGameLoadsAsItWasSaved(t *testing.T) {
	g := worldtest.Start(t, "room Yard\ncreature hound Yard speed=300\ncreature rat Yard speed=300\nstart Yard\n")
	for !g.IsOver() {
		g.Do(world.Command{Verb: world.Step, Object: world.Toward(plan.West)})
		g.Do(world.Command{Verb: world.Wait})
	}
	loaded, err := world.Restore(g.Loaded(), g.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(written(g), written(loaded)); diff != "" {
		t.Errorf("-saved +loaded:\n%s", diff)
	}
}
