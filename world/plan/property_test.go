package plan_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"latchkey/world/house/sample"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

func TestMain(m *testing.M) {
	worldtest.FixRapidSeed()
	os.Exit(m.Run())
}

// anyHouse draws a small house with no regard to geometry. It may have
// self-loops, repeated doors and unconnected parts.
func anyHouse(t *rapid.T) string {
	kinds := []string{"Room", "Kitchen", "Closet", "Garden", "Library", "Ballroom", "Corridor", "Cave"}
	var text strings.Builder
	var names []string
	for i := range rapid.IntRange(1, 14).Draw(t, "rooms") {
		names = append(names, fmt.Sprint(rapid.SampledFrom(kinds).Draw(t, "kind"), i))
		fmt.Fprintln(&text, "room", names[i])
	}
	room := rapid.SampledFrom(names)
	direction := rapid.SampledFrom(strings.Fields("N S E W N1 N2 S1 S2 E2 W2 NE NW SE SW up down left right hatch"))
	opposites := rapid.SampledFrom(strings.Fields("N-S S-N E-W W-E N2-S NE-SW SE-NW up-down"))
	for range rapid.IntRange(0, 2*len(names)+2).Draw(t, "doors") {
		pair := opposites.Draw(t, "pair")
		if rapid.Bool().Draw(t, "twisted") {
			pair = direction.Draw(t, "out") + "-" + direction.Draw(t, "back")
		}
		fmt.Fprintln(&text, "door", pair, "open", room.Draw(t, "from"), room.Draw(t, "to"))
	}
	thing := rapid.SampledFrom(strings.Fields("bed piano table rug painting lever statue coin"))
	kind := rapid.SampledFrom([]string{"STATIONARY", "MOVE", "STATIONARY hidden=yes"})
	for range rapid.IntRange(0, 40).Draw(t, "items") {
		fmt.Fprintln(&text, "item", thing.Draw(t, "item"), room.Draw(t, "place"), kind.Draw(t, "type"))
	}
	fmt.Fprintln(&text, "start", room.Draw(t, "start"))
	return text.String()
}

// gridHouse draws any rooms and doors of a square grid, in any order, each door
// written from either side.
func gridHouse(t *rapid.T, side *rapid.Generator[int]) string {
	width, height := side.Draw(t, "width"), side.Draw(t, "height")
	kinds := rapid.SampledFrom([]string{"Room", "Closet", "Garden", "Ballroom"})
	var names, lines []string
	join := func(from, to int, out, back string) {
		switch rapid.IntRange(0, 2).Draw(t, "door") {
		case 0:
			lines = append(lines, fmt.Sprintf("door %s-%s %s %s", out, back, names[from], names[to]))
		case 1:
			lines = append(lines, fmt.Sprintf("door %s-%s %s %s", back, out, names[to], names[from]))
		}
	}
	for cell := range width * height {
		names = append(names, fmt.Sprint(kinds.Draw(t, "kind"), cell))
		lines = append(lines, "room "+names[cell])
		if cell%width > 0 {
			join(cell, cell-1, "W", "E")
		}
		if cell >= width {
			join(cell, cell-width, "N", "S")
		}
	}
	lines = append(lines, "start "+rapid.SampledFrom(names).Draw(t, "start"))
	return strings.Join(rapid.Permutation(lines).Draw(t, "order"), "\n")
}

func TestAnyHouseKeepsTheRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		text := anyHouse(t)
		t.Log(text)
		p := layOut(t, text)
		checkRules(t, p)
		checkSamePlan(t, p, layOut(t, text))
	})
}

func TestHouseCutFromAGridSharesEveryWall(t *testing.T) {
	t.Parallel()
	check := func(t failer, text string) {
		p := layOut(t, text)
		checkRules(t, p)
		if got := countLinks(p); got[plan.Wall] != len(p.Doors) {
			t.Fatalf("the links are %v, want only walls", got)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		text := gridHouse(t, rapid.IntRange(1, 7))
		t.Log(text)
		check(t, text)
	})
	large := rapid.Custom(func(t *rapid.T) string { return gridHouse(t, rapid.Just(26)) })
	for seed := range 3 {
		check(t, large.Example(seed))
	}
}

// The houses of 700 rooms take the planner's quicker path.
func TestLargerHousesKeepTheRules(t *testing.T) {
	shapes := map[string]func(int, uint64) string{"twisted": sample.Twisted, "tree": sample.Tree}
	for name, write := range shapes {
		for seed, rooms := range []int{60, 300, 700, 700, 700} {
			t.Run(fmt.Sprint(name, rooms), func(t *testing.T) {
				t.Parallel()
				text := write(rooms, uint64(seed))
				p := layOut(t, text)
				checkRules(t, p)
				checkSamePlan(t, p, layOut(t, text))
			})
		}
	}
}

func checkSamePlan(t failer, a, b *plan.Plan) {
	for id := range a.Rooms {
		if a.Rooms[id].Floor != b.Rooms[id].Floor || a.Rooms[id].Area != b.Rooms[id].Area {
			t.Fatalf("room %d lies elsewhere the second time", id)
		}
	}
	if !reflect.DeepEqual(a.Doors, b.Doors) {
		t.Fatalf("the doors differ the second time")
	}
	if first, second := a.Furnishing(a.House.Start), b.Furnishing(b.House.Start); !slices.Equal(first.Furniture, second.Furniture) {
		t.Fatalf("the furniture differs the second time")
	}
}
