package world_test

import (
	"image"
	"testing"

	"latchkey/world"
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
