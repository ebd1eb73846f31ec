package plan_test

import (
	"slices"
	"testing"

	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

func TestStairsEndWhereTheyBegan(t *testing.T) {
	p := layOut(t, "door E-W Hall Kitchen\ndoor U-D Kitchen Landing\ndoor N-S Landing Bedroom\ndoor D-U Attic Bedroom\ndoor D-U Hall Cellar")
	for id, door := range p.Doors {
		if door.Link == plan.Stairs && door.Ends[0].Tile != door.Ends[1].Tile {
			t.Errorf("the stairs of line %d go from %v to %v", id+1, door.Ends[0].Tile, door.Ends[1].Tile)
		}
	}
}

func TestOnlyABasementIsUndergroundAndItHasNoWindows(t *testing.T) {
	for below, want := range map[string]bool{"Cellar": true, "Garden": false, "Hall": false} {
		p := layOut(t, "door D-U Attic Bedroom\ndoor E-W Bedroom "+below)
		hasWindow := slices.ContainsFunc(p.Furnishing(1).Furniture, func(piece plan.Placed) bool { return piece.IsWindow })
		if p.IsUnderground(-1) != want || want && hasWindow {
			t.Errorf("beside the %s: underground %t, with a window %t", below, p.IsUnderground(-1), hasWindow)
		}
	}
}

func TestThingsLieWherePeopleWouldLeaveThem(t *testing.T) {
	for _, room := range []string{"Hall", "Kitchen", "Bedroom", "Library", "Chapel"} {
		f := layOut(t, "item note "+room+" MOVE\nitem plaque "+room+" STATIONARY\nitem boot "+room+" MOVE").Furnishing(0)
		for item, want := range []decor.Rest{decor.OnTable, decor.OnWall, decor.OnFloor} {
			spot := f.Spots[house.ItemID(item)]
			if canStand, _ := f.Walkable(spot.Reach); spot.Rest != want || !canStand || plan.Distance(spot.Reach, spot.Foot.Min) > 1 {
				t.Errorf("in the %s, item %d is at %+v, want it on the %q and in reach", room, item, spot, want)
			}
		}
	}
}

func TestUpAndDownWithLeftAndRightAreOneFloor(t *testing.T) {
	for sideways, want := range map[string]int{"right-left": 1, "E-W": 2} {
		if floors := layOut(t, "door up-down Hall Study\ndoor "+sideways+" Hall Kitchen").Floors(); len(floors) != want {
			t.Errorf("with %s there are the floors %v, want %d", sideways, floors, want)
		}
	}
}
