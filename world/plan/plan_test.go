package plan_test

import (
	"image"
	"maps"
	"slices"
	"testing"

	"latchkey/world/house"
	"latchkey/world/house/sample"
	"latchkey/world/plan"
)

func TestLinks(t *testing.T) {
	tests := []struct {
		name, text string
		want       links
	}{
		{"one room", "room Hall", links{}},
		{"three doors in one wall", "door N1-S Hall A\ndoor N2-S Hall B\ndoor N3-S Hall C", links{plan.Wall: 3}},
		{"six doors in one wall", repeat(6, "door E%[2]d-W Hall R%[2]d"), links{plan.Wall: 6}},
		{"several doors between two rooms", repeat(3, "door E%[2]d-W%[2]d A B"), links{plan.Wall: 3}},
		{"doors on three sides between two rooms", "door E-W A B\ndoor N-N A B\ndoor S-S A B", links{plan.Wall: 1, plan.Corridor: 2}},
		{"round a corner", "door N-E A B", links{plan.Corridor: 1}},
		{"self-loop", "door N-S A A", links{plan.Corridor: 1}},
		{"self-loops that must cross", "door N-S A A\ndoor E-W A A", links{plan.Corridor: 1, plan.Archway: 1}},
		{"a ring in one direction", "door E-W A B\ndoor E-W B C\ndoor E-W C A", links{plan.Wall: 2, plan.Corridor: 1}},
		{"a loop that does not close", "door N-S A B\ndoor E-W B C\ndoor E-W C D\ndoor S-N D E\ndoor W-E E A", links{plan.Wall: 5}},
		{"two rooms that want one cell", "door N-S A B\ndoor E-W B C\ndoor E-W A D\ndoor N-S D E", links{plan.Wall: 4}},
		{"free words", "door in-out A B\ndoor hatch-S A C", links{plan.Wall: 2}},
		{"unconnected parts", "door N-S A B\ndoor N-S C D\nroom E", links{plan.Wall: 2}},
		{"stairs", "door up-down A B\ndoor D-U A C", links{plan.Stairs: 2}},
		{"stairs to a door", "door up-S A B", links{plan.Stairs: 1}},
		{"up from both sides", "door U-U A B", links{plan.Archway: 1}},
		{"stairs to the same room", "door U-D A A", links{plan.Archway: 1}},
		{"stairs that skip a floor", "door U-D A B\ndoor U-D B C\ndoor U2-D2 A C", links{plan.Stairs: 2, plan.Archway: 1}},
		{"64 doors between two rooms", repeat(64, "door N%[2]d-S%[2]d A B"), links{plan.Wall: 64}},
		{"64 stairs", repeat(64, "door U%[2]d-D Hall R%[2]d"), links{plan.Stairs: 64}},
		{"large grid", sample.Grid(700), links{plan.Wall: 1347}},
		{"large staircase", sample.Staircase(700), links{plan.Wall: 699}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := layOut(t, test.text)
			checkRules(t, p)
			if got := countLinks(p); !maps.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}

func TestCrowdedRoomsKeepTheRules(t *testing.T) {
	for name, text := range map[string]string{
		"64 doors on the north wall": repeat(64, "door N%[2]d-S Hall R%[2]d"),
		"64 doors on the east wall":  repeat(64, "door E%[2]d-W Hall R%[2]d"),
		"64 doors toward one corner": repeat(64, "door NW%[2]d-SE Hall R%[2]d"),
		"64 free words":              repeat(64, "door gate%[2]d-out Hall R%[2]d"),
		"32 self-loops":              repeat(32, "door N%[2]d-E%[2]d Hall Hall"),
		"stairs among doors":         repeat(32, "door U%[2]d-D Hall A%[2]d\ndoor N%[2]d-S Hall B%[2]d"),
		"1,000 loose items":          "door N-S Hall A\n" + repeat(1000, "item coin%[1]d Hall MOVE"),
		"1,000 fixed items":          "door N-S Hall A\n" + repeat(500, "item bed%[1]d Hall STATIONARY\nitem lever%[1]d Hall STATIONARY"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkRules(t, layOut(t, text))
		})
	}
}

func TestFloorsCountFromTheStart(t *testing.T) {
	p := layOut(t, "door U-D Cellar Hall\ndoor U-D Hall Attic\ndoor E-W Attic Loft\nroom Shed\nstart Hall")
	for name, want := range map[house.Name]int{"Cellar": -1, "Hall": 0, "Attic": 1, "Loft": 1, "Shed": 0} {
		if id, _ := p.House.RoomNamed(name); p.Rooms[id].Floor != want {
			t.Errorf("%s is on floor %d, want %d", name, p.Rooms[id].Floor, want)
		}
	}
	if got, want := p.Floors(), []int{-1, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("the floors are %v, want %v", got, want)
	}
}

func TestFreeWordTakesAFreeWall(t *testing.T) {
	p := layOut(t, "door hatch-out Hall A\ndoor N-S Hall B\ndoor E-W Hall C\ndoor W-E Hall D")
	if got := p.Doors[0].Ends[0].Wall; got != plan.South {
		t.Errorf("the hatch is on the %v wall, want the south", got)
	}
}

func TestArchwaysOfARoomHaveDistinctEmblems(t *testing.T) {
	p := layOut(t, repeat(plan.Emblems, "door U%[2]d-U Hall R%[2]d"))
	emblems := map[int]bool{}
	for _, door := range p.Doors {
		emblems[door.Emblem] = true
	}
	if len(emblems) != plan.Emblems {
		t.Errorf("%d emblems, want %d", len(emblems), plan.Emblems)
	}
}

func TestCrossingLeadsFromThresholdToThreshold(t *testing.T) {
	p := layOut(t, "door N-S A B\ndoor E-W A C\ndoor W-N A D")
	for _, room := range p.House.Rooms {
		for _, exit := range room.Exits {
			at, facing := p.Threshold(exit)
			for _, tile := range p.Crossing(exit) {
				at = at.Add(facing.Step())
				if tile != at {
					t.Fatalf("%v: the crossing is at %v, want %v", exit, tile, at)
				}
			}
			if far, _ := p.Threshold(exit.Back()); at != far {
				t.Errorf("%v: the crossing ends at %v, want %v", exit, at, far)
			}
		}
	}
}

func TestRoomsInFindsWhatAFullSearchDoes(t *testing.T) {
	p := layOut(t, sample.Twisted(700, 1))
	for _, floor := range p.Floors() {
		for at := -20; at < p.Extent(floor).Max.X+20; at += 13 {
			view := image.Rect(at, at/2, at+40, at/2+25)
			var want []house.RoomID
			for id := range p.Rooms {
				if p.Rooms[id].Floor == floor && p.Rooms[id].Extent.Overlaps(view) {
					want = append(want, house.RoomID(id))
				}
			}
			if got := p.RoomsIn(floor, view); !slices.Equal(got, want) {
				t.Fatalf("floor %d, %v: got %v, want %v", floor, view, got, want)
			}
		}
	}
}
