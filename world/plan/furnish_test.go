package plan_test

import (
	"slices"
	"testing"

	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

func TestAWindowDoesNotShowTheSkyWhereThereIsARoom(t *testing.T) {
	for _, c := range []struct {
		north, text string
		want        bool
	}{
		{"Ballroom", "", false},
		{"Garden", "", true},
		{"Ballroom", "The windows are open.", true},
	} {
		text := "room Bedroom " + c.text + "\nroom " + c.north + "\ndoor N-S open Bedroom " + c.north
		got := slices.ContainsFunc(layOut(t, text).Furnishing(0).Furniture, func(p plan.Placed) bool { return p.Called("window") })
		if got != c.want {
			t.Errorf("the bedroom has a window: %t, want %t, in\n%s", got, c.want, text)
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

func TestNoFurnitureContradictsTheHouse(t *testing.T) {
	p := layOut(t, "room Terrace\nitem gramophone Terrace STATIONARY\n"+repeat(20, "room Music_room_%[1]d\nroom Cellar_%[1]d light=dark"))
	for id, room := range p.House.Rooms {
		for _, placed := range p.Furnishing(house.RoomID(id)).Furniture {
			if placed.Name == "gramophone" || room.Dark && placed.Name == "wall_torch" {
				t.Errorf("the %s has a %s for show", room.Name, placed.Name)
			}
		}
	}
}
