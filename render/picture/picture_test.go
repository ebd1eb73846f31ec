package picture

import (
	"slices"
	"testing"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func sceneOf(t *testing.T, text string) (*Painter, *Scene) {
	t.Helper()
	g := worldtest.Start(t, text)
	return NewPainter(g.Plan), &Scene{Game: g, Lit: g.Player().Room, Fading: g.Player().Room}
}

func labelOf(p *Painter, s *Scene, target world.Target) Label {
	labels := p.contentLabels(s, s.Lit, p.namedThings(s, s.Lit))
	return labels[slices.IndexFunc(labels, func(l Label) bool { return l.Target == target })]
}

func TestADoorSuitsTheWallThatItStandsIn(t *testing.T) {
	for rooms, want := range map[[2]string]string{
		{"Hall", "Kitchen"}:  "door_front_closed",
		{"Garden", "Hall"}:   "door_front_closed",
		{"Garden", "Forest"}: "gate_front_closed",
		{"Cave", "Crypt"}:    "grille_front_closed",
	} {
		p, s := sceneOf(t, "door N-S closed "+rooms[0]+" "+rooms[1])
		if door := p.appendDoor(nil, s, house.Exit{})[0]; door.sprite != assets.Standard().Named(want) {
			t.Errorf("the door between %v is not %s", rooms, want)
		}
	}
}

func TestADoorDownACorridorShowsItsStateAtTheMouth(t *testing.T) {
	for door, want := range map[string]string{"N-E locked": "N · locked", "N-E open": "N", "N-S locked": "N"} {
		p, s := sceneOf(t, "door "+door+" Hall Vault")
		if got := labelOf(p, s, world.Door(house.Exit{})).Text; got != want {
			t.Errorf("door %s is labelled %q, want %q", door, got, want)
		}
	}
}

func TestWhatIsLocatedIsPickedThere(t *testing.T) {
	p, s := sceneOf(t, "door N-S Hall A\ndoor E-N Hall B\ndoor U-D Hall C\nitem cup Hall MOVE\nitem piano Hall STATIONARY")
	for _, target := range s.Game.Targets() {
		box, found := p.Locate(s, target)
		if pick := p.Pick(s, box.Min.Add(box.Max).Div(2)); !found || pick.Target != target {
			t.Errorf("%+v is located at %v, where a click picks %+v", target, box, pick.Target)
		}
	}
}
