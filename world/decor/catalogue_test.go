package decor

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"latchkey/assets"
)

// The sizes that docs/art.md states, in pixels.
const tile, wallHeight, mostRise = assets.Tile, 24, 20

func TestStandardHasNoFaults(t *testing.T) {
	for _, fault := range Standard().Faults {
		t.Error(fault)
	}
}

func TestPieceSpritesFitTheirFootprints(t *testing.T) {
	for _, piece := range Standard().pieces {
		least, most := 1, piece.Size.Y*tile+mostRise
		if piece.Hung {
			least, most = wallHeight, wallHeight
		}
		for _, sprite := range piece.Sprites {
			if size := sprite.Rect.Size(); size.X != piece.Size.X*tile || size.Y < least || size.Y > most || piece.Hung && piece.Size.Y != 1 {
				t.Errorf("%s is %v pixels, for a footprint of %v tiles", sprite.Name, size, piece.Size)
			}
		}
	}
}

func TestWhatStandsInForAWindowFitsItsPlace(t *testing.T) {
	for _, piece := range Standard().pieces {
		if inner := piece.Inner; inner != nil && (inner.Size != piece.Size || !inner.Hung || !piece.Hung) {
			t.Errorf("%s cannot hang in the place of %s", inner.Name, piece.Name)
		}
	}
}

func TestKindSurfacesTile(t *testing.T) {
	if kinds := len(Standard().Kinds); kinds < 20 {
		t.Errorf("%d kinds, want 20 or more", kinds)
	}
	for _, kind := range Standard().Kinds {
		for _, floor := range kind.Floors {
			if size := floor.Rect.Size(); size.X%tile != 0 || size.Y%tile != 0 {
				t.Errorf("the floor %s is %v", floor.Name, size)
			}
		}
		for _, wall := range kind.Walls {
			if size := wall.Rect.Size(); size.X%tile != 0 || size.Y != wallHeight {
				t.Errorf("the wall %s is %v", wall.Name, size)
			}
		}
		if inner := kind.InnerWall; inner != nil && inner.Rect.Dy() != wallHeight {
			t.Errorf("the inner wall %s is %v", inner.Name, inner.Rect.Size())
		}
		if kind.Cap != nil && kind.Cap.Rect.Size() != image.Pt(tile, tile) {
			t.Errorf("the cap %s is %v", kind.Cap.Name, kind.Cap.Rect.Size())
		}
	}
}

func TestIconsAreOneTileAndDistinct(t *testing.T) {
	icons := map[Icon]bool{}
	for _, icon := range Standard().iconWords {
		icons[icon] = true
	}
	if len(icons) < 120 {
		t.Errorf("%d icons, want 120 or more", len(icons))
	}
	byPixels := map[string]string{}
	for icon := range icons {
		for _, sprite := range []*assets.Sprite{icon.Sprite, icon.Open} {
			if size := sprite.Rect.Size(); size != image.Pt(tile, tile) {
				t.Errorf("%s is %v", sprite.Name, size)
			}
			if twin, seen := byPixels[string(sprite.Pix)]; seen && twin != sprite.Name {
				t.Errorf("%s and %s have the same pixels", twin, sprite.Name)
			}
			byPixels[string(sprite.Pix)] = sprite.Name
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"# stools\npiece stool":          "2: write piece NAME WxH",
		"piece unicycle 1x1":             "1: there is no sprite unicycle",
		"steps wood":                     "1: this line belongs under a kind",
		"kind den\nput north unicycle":   "2: there is no piece unicycle",
		"kind den\n\nsteps custard":      "3: custard is not a kind of ground",
		"kind den\nput ceiling unicycle": "2: write put PLACE PIECE",
	} {
		faults := read(fstest.MapFS{"rooms/den.rooms": {Data: []byte(text)}}, assets.Standard()).Faults
		if len(faults) == 0 || !strings.HasPrefix(faults[0].Error(), "rooms/den.rooms:"+want) {
			t.Errorf("got %v, want rooms/den.rooms:%s", faults, want)
		}
	}
}

func TestEveryThemeHasSurroundingsAndAStand(t *testing.T) {
	if Standard().Below.Ground == nil {
		t.Error("nothing lies round an underground floor")
	}
	for _, theme := range Standard().Themes {
		if theme.Around.Ground == nil {
			t.Errorf("nothing lies round the rooms of %s", theme.Name)
		}
		if stand := theme.Stand; stand == nil || stand.Size != image.Pt(1, 1) || stand.Top == 0 {
			t.Errorf("%s needs a stand of one tile with a top", theme.Name)
		}
	}
}

func TestATopIsOnItsSprite(t *testing.T) {
	for _, piece := range Standard().pieces {
		for _, sprite := range piece.Sprites {
			if size := sprite.Rect.Size(); piece.Top > 0 && sprite.RGBAAt(size.X/2, size.Y-piece.Top).A == 0 {
				t.Errorf("a thing on %s would hang in the air", sprite.Name)
			}
		}
	}
}

func TestWhatStandsInUndergroundIsNotOutdoors(t *testing.T) {
	for _, kind := range Standard().Kinds {
		if kind.Below != nil && kind.Below.Outdoors {
			t.Errorf("%s gives way to %s, which is under the sky", kind.Name, kind.Below.Name)
		}
	}
}

func TestWhatOpensIsASolidPartOfEachSprite(t *testing.T) {
	for _, piece := range Standard().pieces {
		for _, sprite := range piece.Sprites {
			if box := piece.Opening.Box; !box.In(sprite.Rect) || !sprite.SubImage(box).(*image.RGBA).Opaque() {
				t.Errorf("%v is not all on %s", box, sprite.Name)
			}
		}
	}
}
