package poster

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"latchkey/render/lettering"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/worldtest"
)

// gridOfHalls is a square of rooms with long names.
func gridOfHalls(side int) string {
	name := func(x, y int) string { return fmt.Sprintf("The_Long_Hall_Of_The_Candle_Makers_%d%d", x, y) }
	var text strings.Builder
	for y := range side {
		for x := range side {
			fmt.Fprintf(&text, "item candle_%d%d %s MOVE\n", x, y, name(x, y))
			if x > 0 {
				fmt.Fprintln(&text, "door E-W", name(x-1, y), name(x, y))
			}
			if y > 0 {
				fmt.Fprintln(&text, "door S-N", name(x, y-1), name(x, y))
			}
		}
	}
	return text.String()
}

func TestEveryRoomKeepsItsNameAtEveryScaleThatHasNames(t *testing.T) {
	loaded := worldtest.Load(t, gridOfHalls(5))
	painter, scene := picture.NewPainter(loaded.Plan), &picture.Scene{Game: world.New(loaded), Whole: true}
	for _, scale := range []float64{2, 1, leastNamedScale} {
		s := arrangeAt(loaded.Plan, scale)
		sheet := image.NewRGBA(image.Rectangle{Max: s.size})
		named := 0
		for _, tag := range namesPen(sheet, &lettering.Setter{}, scale).label(painter, scene, s.floors[0], scale) {
			if tag.Target.Kind == world.ARoom && tag.Box.In(sheet.Rect) {
				named++
			}
		}
		if rooms := len(loaded.Plan.Rooms); named != rooms {
			t.Errorf("at a scale of %v, %d of %d rooms are named", scale, named, rooms)
		}
	}
}

func TestWrappingLosesNoLetterAndKeepsToTheWidth(t *testing.T) {
	const width = 60
	p := namesPen(nil, &lettering.Setter{}, 1)
	for _, name := range []string{"Hall", "The Long Hall Of The Candle Makers", "Llanfairpwllgwyngyll station"} {
		rows := p.wrap(name, width)
		if strings.ReplaceAll(strings.Join(rows, ""), " ", "") != strings.ReplaceAll(name, " ", "") {
			t.Errorf("%q became %q", name, rows)
		}
		for _, row := range rows {
			if p.width(row) > width {
				t.Errorf("%q is %d wide", row, p.width(row))
			}
		}
	}
}

func TestFloorsLieApartOnASheetOfBoundedSize(t *testing.T) {
	for _, text := range []string{"door U-D Hall Attic\ndoor D-U Hall Cellar\ndoor E-W Hall Kitchen", worldtest.Chain(300)} {
		s := arrange(worldtest.Load(t, text).Plan)
		if max(s.size.X, s.size.Y) > longestSide {
			t.Errorf("the sheet is %v", s.size)
		}
		for floor, box := range s.floors {
			for other, otherBox := range s.floors {
				if !box.In(image.Rectangle{Max: s.size}) || floor != other && box.Overlaps(otherBox) {
					t.Errorf("on a sheet of %v, floor %d is at %v and floor %d at %v", s.size, floor, box, other, otherBox)
				}
			}
		}
	}
}

func TestAPosterIsAPNGThatIsKnownAgainUntilItIsSavedAfresh(t *testing.T) {
	file, err := PNG(worldtest.Load(t, "room Hall"))
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var resaved bytes.Buffer
	if err := png.Encode(&resaved, decoded); err != nil {
		t.Fatal(err)
	}
	if !IsPNG(file) || IsPNG(resaved.Bytes()) {
		t.Errorf("known as made: %v; when saved again: %v", IsPNG(file), IsPNG(resaved.Bytes()))
	}
}
