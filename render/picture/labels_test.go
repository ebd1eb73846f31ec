package picture

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
)

// arranged lays a scene's labels out at three pixels to one of the plan.
func arranged(p *Painter, s *Scene) []Tag {
	view := Pixels(p.plan.Extent(0))
	return p.Labels(s, view).Arrange(Surface{
		Bounds:  image.Rectangle{view.Min.Mul(3), view.Max.Mul(3)},
		Locate:  func(at image.Point) image.Point { return at.Mul(3) },
		Measure: func(l Label) image.Point { return image.Pt(8*len(l.Text)+12, 20) },
	})
}

func TestNoLabelCoversAnItemAFaceOrAnother(t *testing.T) {
	for items := 1; items <= 12; items++ {
		var text strings.Builder
		text.WriteString("door N-S Kitchen Hall\nperson cook Kitchen\nperson doctor Kitchen\n")
		for i := range items {
			fmt.Fprintf(&text, "item %s_%d Kitchen MOVE\n", [...]string{"book", "boot", "key"}[i%3], i)
		}
		p, s := sceneOf(t, text.String())
		s.Player = &Figure{At: s.Game.Player().Tile.Mul(assets.Tile)}
		tags, named := arranged(p, s), 0
		for i, tag := range tags {
			if tag.Target.Kind == world.AnItem {
				named++
			}
			for _, shown := range append(p.namedThings(s, s.Lit), p.playerThing(s.Game, s.Player)) {
				if box := shown.recognisablePart(); tag.Box.Overlaps(image.Rectangle{box.Min.Mul(3), box.Max.Mul(3)}) {
					t.Errorf("with %d items, %q covers %+v", items, tag.Text, shown.target)
				}
			}
			for _, other := range tags[:i] {
				if tag.Box.Overlaps(other.Box) {
					t.Errorf("with %d items, %q covers %q", items, tag.Text, other.Text)
				}
			}
		}
		if named != items+2 {
			t.Errorf("of %d items and two people, %d are named", items, named)
		}
	}
}

func TestOpenGroundHasNoGateUntilItIsShut(t *testing.T) {
	p, s := sceneOf(t, "door N-S open Garden Forest")
	if !p.appendDoor(nil, s, house.Exit{})[0].unseen {
		t.Error("there is a gate between a garden and a forest")
	}
	s.Game.Do(world.Command{Verb: world.Close, Object: world.Door(house.Exit{})})
	if p.appendDoor(nil, s, house.Exit{})[0].unseen {
		t.Error("the way is shut, and nothing shows it")
	}
}

func TestALabelLeavesTheTableUnderItsItemInSight(t *testing.T) {
	p, s := sceneOf(t, "room Library\nitem key Library MOVE")
	perch := s.Game.Spot(0).Perch
	for _, tag := range arranged(p, s) {
		if below := perch.Add(image.Pt(0, 4)).Mul(3); perch == (image.Point{}) || below.In(tag.Box) {
			t.Errorf("the key rests at %v, and %q is at %v", perch.Mul(3), tag.Text, tag.Box)
		}
	}
}
