package plan_test

import (
	"slices"
	"testing"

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

func TestUpAndDownWithLeftAndRightAreOneFloor(t *testing.T) {
	for sideways, want := range map[string]int{"right-left": 1, "E-W": 2} {
		if floors := layOut(t, "door up-down Hall Study\ndoor "+sideways+" Hall Kitchen").Floors(); len(floors) != want {
			t.Errorf("with %s there are the floors %v, want %d", sideways, floors, want)
		}
	}
}

func TestTheGroundIsNotAlwaysWhereTheGameStarts(t *testing.T) {
	for text, want := range map[string]int{
		"door U-D Hall Landing\ndoor U-D Landing Attic": 2,
		"door D-U Attic Hall\ndoor E-W Hall Garden":     1,
		"door U-D Cellar Hall\ndoor E-W Cellar Crypt":   0,
		"door U-D Hall Balcony":                         1,
		"door D-U Main_deck Hold\ntheme ship":           0,
	} {
		p := layOut(t, text)
		if got := p.FloorsAboveGround(slices.Max(p.Floors())); got != want {
			t.Errorf("the top floor is %d above the ground, want %d, in\n%s", got, want, text)
		}
	}
}

func TestARoomAmongCavesIsOutdoorsOnlyIfItIsOpenToTheSky(t *testing.T) {
	const caves = "\ndoor E-W Canyon Cave\ndoor E-W Cave Cavern\ntheme wilds"
	for above, want := range map[string]bool{"open Cliff": true, "locked Cliff": false, "open Hut": false} {
		p := layOut(t, "door D-U "+above+" Canyon"+caves)
		if kind := p.Rooms[1].Kind; !p.IsUnderground(-1) || kind.Outdoors != want {
			t.Errorf("with %q above it, the canyon is a %s", above, kind.Name)
		}
	}
}
