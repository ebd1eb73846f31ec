package picture

import (
	"slices"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
)

func TestAContainerShowsWhatIsInItWhileItIsOpen(t *testing.T) {
	for _, container := range []string{"box Hall MOVE", "chest Hall STATIONARY", "wardrobe Hall STATIONARY"} {
		name, _, _ := strings.Cut(container, " ")
		p, s := sceneOf(t, "room Hall\nitem "+container+" container=closed\nitem gem "+name+" MOVE\nitem key "+name+" MOVE hidden=yes")
		holder, gem, key := world.Item(0), world.Item(1), world.Item(2)
		if _, shows := p.Locate(s, gem); shows {
			t.Errorf("the gem shows through the closed %s", name)
		}
		s.Game.Do(world.Command{Verb: world.Open, Object: holder})
		for _, target := range []world.Target{holder, gem} {
			box, shows := p.Locate(s, target)
			if !shows || p.Pick(s, box.Min.Add(box.Max).Div(2)).Target != target {
				t.Errorf("with the %s open, item %d cannot be clicked at %v", name, target.Item, box)
			}
		}
		if _, shows := p.Locate(s, key); shows {
			t.Errorf("the hidden key shows in the %s", name)
		}
	}
}

func TestWhatIsInATallCupboardStandsOnAShelf(t *testing.T) {
	for name := range strings.FieldsSeq("wardrobe fridge") {
		p, s := sceneOf(t, "room Hall\nitem "+name+" Hall STATIONARY container=open\nitem hat "+name+" MOVE")
		drawn := p.namedThings(s, s.Lit)
		cupboard, hat := drawn[0], drawn[1].box().Sub(drawn[0].at)
		x := (hat.Min.X + hat.Max.X) / 2
		if cupboard.sprite.RGBAAt(x, hat.Max.Y) == cupboard.sprite.RGBAAt(x, hat.Max.Y-1) {
			t.Errorf("the hat floats in the %s", name)
		}
	}
}

func TestAFullContainerShowsOnlyAFewThings(t *testing.T) {
	text := "room Hall\nitem box Hall MOVE container=open"
	for name := range strings.FieldsSeq("gem key egg hat coin") {
		text += "\nitem " + name + " box MOVE"
	}
	p, s := sceneOf(t, text)
	var shown []world.Target
	for _, drawn := range p.namedThings(s, s.Lit) {
		shown = append(shown, drawn.target)
	}
	if want := []world.Target{world.Item(0), world.Item(1), world.Item(2)}; !slices.Equal(shown, want) {
		t.Errorf("%v show, want %v", shown, want)
	}
}

func TestFurnitureLooksOpenOnlyWhileItIs(t *testing.T) {
	for name := range strings.FieldsSeq("wardrobe cupboard fridge oven desk drawer sideboard larder") {
		p, s := sceneOf(t, "room Hall\nitem "+name+" Hall STATIONARY container=closed")
		lookAfter := func(verb house.Verb) []byte {
			s.Game.Do(world.Command{Verb: verb, Object: world.Item(0)})
			return p.namedThings(s, s.Lit)[0].sprite.Pix
		}
		shut, open, shutAgain := lookAfter(world.Examine), lookAfter(world.Open), lookAfter(world.Close)
		if slices.Equal(shut, open) || !slices.Equal(shut, shutAgain) {
			t.Errorf("the %s does not show whether it is open", name)
		}
	}
}
