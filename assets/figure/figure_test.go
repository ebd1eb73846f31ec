package figure

import (
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/assets"
)

var (
	blue    = Dye{assets.Sky, assets.Blue, assets.Navy}
	red     = Dye{assets.Coral, assets.Brick, assets.Wine}
	someone = Figure{
		Head: "head_human", Face: "face_calm", Hair: "hair_long", Skin: shoes, HairColour: red,
		Outfit: Outfit{Clothes: Garment{"clothes_jumper", blue, blue}, Legs: blue, Held: "held_sword"},
	}
)

func (c canvas) has(colour assets.Colour) bool {
	return slices.ContainsFunc(slices.Collect(c.points()), func(p image.Point) bool { return c.at(p) == colour.Solid() })
}

func TestEveryLayerIsDrawnFromEverySide(t *testing.T) {
	allRound := strings.Fields("head hair clothes arms legs band hat hood")
	frontOnly := strings.Fields("face beard eyes")
	for _, sprite := range assets.Standard().All() {
		kind, _, _ := strings.Cut(sprite.Name, "_")
		if !slices.Contains(allRound, kind) && !slices.Contains(frontOnly, kind) {
			continue
		}
		if sprite.Rect.Dx() != 3*viewWidth {
			t.Errorf("%s is %d wide", sprite.Name, sprite.Rect.Dx())
		}
		for facing := range West + 1 {
			view := Layer(sprite.Name).view(facing)
			mayBeBlank := facing == North && slices.Contains(frontOnly, kind)
			if !mayBeBlank && !slices.ContainsFunc(slices.Collect(view.points()), view.isSolid) {
				t.Errorf("%s is blank at facing %d", sprite.Name, facing)
			}
		}
	}
}

func TestEveryPoseDiffersAndIsDyed(t *testing.T) {
	seen := map[string]Pose{}
	for facing := range West + 1 {
		for action := range Reaching + 1 {
			pose := Pose{Facing: facing, Action: action}
			drawn := canvas{someone.Sprite(pose).RGBA}
			if other, taken := seen[string(drawn.Pix)]; taken {
				t.Errorf("%v is the same as %v", pose, other)
			}
			seen[string(drawn.Pix)] = pose
			if drawn.has(assets.Leaf) || drawn.has(assets.Aqua) {
				t.Errorf("%v is not dyed", pose)
			}
		}
	}
}

func TestAFigureIsThePlayersSize(t *testing.T) {
	plain := someone
	plain.Held = ""
	got, want := plain.Sprite(Pose{Facing: South}).Rect, assets.Standard().Named("player_south_0").Rect
	if got != want {
		t.Errorf("it is %v, want %v", got, want)
	}
}

func TestAHoodHidesHairAndAHatDoesNot(t *testing.T) {
	for hat, want := range map[Layer]bool{"hood_cloth": false, "hat_cap": true} {
		f := someone
		f.Hat = Garment{hat, blue, blue}
		if shows := (canvas{f.Sprite(Pose{Facing: North}).RGBA}).has(red.Middle); shows != want {
			t.Errorf("under %s, hair shows: %t", hat, shows)
		}
	}
}

func TestAPictureIsMadeOnce(t *testing.T) {
	first, again := someone.Portrait(), someone.Portrait()
	if first != again {
		t.Error("the portrait was drawn twice")
	}
}
