package picture

import (
	"slices"
	"testing"

	"latchkey/world/house"
)

func TestAnExitShowsWhatSuitsItsStateAndItsRoom(t *testing.T) {
	for text, want := range map[string][]string{
		"door N-S open Hall Kitchen":             {"door_front_open", "doorway_gloom"},
		"door N-S open Hall Kitchen\ntheme ship": {"ship_door_front_open", "doorway_gloom"},
		"door N-S closed Hall Kitchen":           {"door_front_closed"},
		"door U-D open Hall Attic":               {"stairs_up_open"},
		"door U-D open Yard Attic":               {"steps_up_open"},
		"door D-U closed Cave Crypt":             {"steps_down_closed"},
		"door U-D open Deck Rigging\ntheme ship": {"ship_stairs_up_open"},
	} {
		p, s := sceneOf(t, text)
		var got []string
		for _, shown := range p.appendDoor(nil, s, house.Exit{}) {
			got = append(got, shown.sprite.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q shows %v, want %v", text, got, want)
		}
	}
}
