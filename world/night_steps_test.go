package world_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

// pack is a house with some creatures that hear everything, never tire and do no harm.
func pack(count int, room string) string {
	return "room Hall\nroom Den\ndoor E-W open Hall Den\nstart Hall\n" +
		strings.Repeat("creature goblin "+room+" mass=1 hearing=1000 sight=20 patience=99 health=999\n", count)
}

func TestAPackComesRoundThePlayerAndDoesNotQueue(t *testing.T) {
	for seed := range worldtest.Seeds(10) {
		g := worldtest.Start(t, pack(4, "Den"))
		g.Night().Seed(seed)
		g.Do(world.Command{Verb: world.Step, Object: world.Toward(plan.Heading(seed % 4))})
		strikers := map[world.Target]bool{}
		for range 60 {
			for _, event := range g.Do(world.Command{Verb: world.Wait}) {
				if blow, is := event.(world.Struck); is {
					strikers[blow.By] = true
				}
			}
		}
		sides := 0
		for _, heading := range plan.Headings() {
			if walkable, _ := g.Plan.Furnishing(0).Walkable(g.Player().Tile.Add(heading.Step())); walkable {
				sides++
			}
		}
		if len(strikers) != sides {
			t.Errorf("seed %d: %d reached a player with %d open sides", seed, len(strikers), sides)
		}
	}
}

func TestNobodySharesATileInACrowdedDoorway(t *testing.T) {
	g := worldtest.Start(t, pack(14, "Den"))
	for turn := range 120 {
		c := world.Command{Verb: world.Wait}
		if turn%4 == 0 {
			c = world.Command{Verb: world.Go, Object: world.Door(g.Exits()[0])}
		}
		g.Do(c)
		tiles := []image.Point{g.Player().Tile}
		for id := range house.CreatureID(len(g.House.Creatures)) {
			tile := g.Night().Creature(id).Tile
			if slices.Contains(tiles, tile) {
				t.Fatalf("turn %d: two stand on %v", turn, tile)
			}
			tiles = append(tiles, tile)
		}
	}
}

func TestSleepersAreOutOfStep(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nstart Hall\n"+strings.Repeat("creature goblin Hall state=asleep hearing=0\n", 4))
	for turn := range 200 {
		clocks := map[string]bool{}
		for id := range house.CreatureID(4) {
			clocks[fmt.Sprint(g.Night().Sleep(id))] = true
		}
		if len(clocks) < 3 {
			t.Fatalf("turn %d: four sleepers are at %v", turn, clocks)
		}
		g.Do(world.Command{Verb: world.Wait})
	}
}

func TestAChargeSaysThatItEndsSneaking(t *testing.T) {
	g := worldtest.Start(t, "room Hall\ncreature ogre Hall state=asleep hearing=0\nstart Hall\n")
	g.Do(world.Command{Verb: world.ChooseClass, Text: string(world.Warrior)})
	g.Do(world.Command{Verb: world.Sneak})
	g.Do(world.Command{Verb: world.Go, Object: world.Tile(g.Night().Creature(0).Tile.Add(image.Pt(2, 1)))})
	told := 0
	for _, event := range g.Do(world.Command{Verb: world.Charge, Object: world.CreatureTarget(0)}) {
		if toggled, is := event.(world.SneakToggled); is && !toggled.On {
			told++
		}
	}
	if told != 1 || g.Night().Status().Sneaking {
		t.Errorf("it was told %d times, and the status is %+v", told, g.Night().Status())
	}
}
