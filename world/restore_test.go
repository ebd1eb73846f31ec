package world_test

import (
	"encoding/json"
	"strings"
	"testing"

	"latchkey/world"
)

func TestTilesThatNoLongerFitSnapToFreeFloor(t *testing.T) {
	g := inTheStudy(t)
	key := itemNamed(g, "key")
	do(t, g, world.Release, key)
	area := g.Plan.Rooms[g.Player().Room].Area
	chest := g.Spot(itemNamed(g, "chest").Item).Foot.Min.Sub(area.Min)
	for _, tile := range [][2]int{{chest.X, chest.Y}, {-1, -1}, {500, 3}, {1 << 30, -1 << 30}} {
		snapshot := g.Snapshot()
		snapshot.Tile = tile
		for i := range snapshot.Items {
			snapshot.Items[i].Tile = tile
		}
		loaded, err := world.Restore(g.Loaded(), snapshot)
		if err != nil {
			t.Fatal(err)
		}
		if !standsOnFloor(loaded) || loaded.Spot(key.Item).Reach != loaded.Player().Tile {
			t.Errorf("from %v the player is at %v and the key at %v, want both on one free tile", tile, loaded.Player().Tile, loaded.Spot(key.Item).Reach)
		}
	}
}

func TestRestoreNamesWhatDoesNotFit(t *testing.T) {
	g := inTheStudy(t)
	for _, test := range []struct{ old, new, want string }{
		{`"room":"Study"`, `"room":"Moon"`, `the room "Moon"`},
		{`"dir":"N"`, `"dir":"E"`, `the door "E"`},
		{`"name":"key"`, `"name":"key","nth":1`, `the item "key"`},
		{`"where":"held"`, `"where":"aloft"`, `the word "aloft"`},
		{`"where":"held"`, `"where":"container","in":{"name":"vase"}`, `the place of "key"`},
		{`"chest","where":"room"`, `"chest","where":"held"`, `the place of "chest"`},
	} {
		var snapshot world.Snapshot
		if err := json.Unmarshal([]byte(strings.Replace(written(g), test.old, test.new, 1)), &snapshot); err != nil {
			t.Fatal(err)
		}
		if _, err := world.Restore(g.Loaded(), snapshot); err == nil || err.Error() != test.want+" does not fit the house" {
			t.Errorf("with %s got %v, want a complaint about %s", test.new, err, test.want)
		}
	}
}
