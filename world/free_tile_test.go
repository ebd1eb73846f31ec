package world_test

import (
	"image"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func TestPeopleWhoAreMovedTogetherStandApart(t *testing.T) {
	for _, room := range []string{"Hall", "Parlour"} { // with the player, and without
		g := worldtest.Start(t, `room Hall
room Parlour
room Kitchen
door N-S open Hall Parlour
door E-W open Hall Kitchen
start Hall
person Ann Kitchen
person Ben Kitchen
person Cat Kitchen
person Dan Kitchen
item gong Hall STATIONARY
on strike gong: move Ann to `+room+"; move Ben to "+room+"; move Cat to "+room+"; move Dan to "+room)
		do(t, g, "strike", itemNamed(g, "gong"))
		tiles := []image.Point{g.Player().Tile}
		for _, person := range []world.Target{itemNamed(g, "Ann"), itemNamed(g, "Ben"), itemNamed(g, "Cat"), itemNamed(g, "Dan")} {
			spot := g.Spot(person.Item).Foot
			for _, other := range tiles {
				if other.In(spot.Inset(-1)) {
					t.Errorf("in the %s, one stands at %v and another at %v", room, spot.Min, other)
				}
			}
			tiles = append(tiles, spot.Min)
		}
	}
}

func TestDroppedThingsAreSpreadOutUntilTheFloorIsCluttered(t *testing.T) {
	const things = 300
	text := "room Hall\nstart Hall\n" + strings.Repeat("item pebble Hall MOVE\n", things)
	g := worldtest.Start(t, text)
	do(t, g, world.Take, world.Target{Kind: world.Everything})
	do(t, g, world.Release, world.Target{Kind: world.Everything})
	tileOf := func(item house.ItemID) image.Point { return g.Spot(item).Foot.Min }
	if feet := g.Player().Tile; tileOf(0) == feet || tileOf(1) == tileOf(0) || tileOf(things-1) != feet {
		t.Errorf("with the player at %v, the first two lie at %v and %v, and the last at %v", feet, tileOf(0), tileOf(1), tileOf(things-1))
	}
}
