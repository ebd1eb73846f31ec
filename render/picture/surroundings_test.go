package picture

import (
	"bytes"
	"image"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

func surroundingsOf(p *Painter, s *Scene, view image.Rectangle) *image.RGBA {
	c := canvas{image.NewRGBA(view)}
	p.paintSurroundings(c, s)
	return c.RGBA
}

func TestNothingIsStrewnWhereAWallWouldCutIt(t *testing.T) {
	p, s := sceneOf(t, "door N-E Hall Kitchen\ndoor W-E Hall Library")
	s.Whole = true
	for room := range house.RoomID(len(p.plan.Rooms)) {
		for _, tiles := range p.footprint(s, room) {
			walled := Pixels(plan.Walled(tiles))
			bare := canvas{image.NewRGBA(walled)}
			bare.tile(walled, p.dimmed(p.plan.Theme.Around.Ground, groundLight), image.Point{})
			if !bytes.Equal(surroundingsOf(p, s, walled).Pix, bare.Pix) {
				t.Errorf("something lies under the walls round %v", tiles)
			}
		}
	}
}

func TestTheSurroundingsAreTheSameInAnyView(t *testing.T) {
	p, s := sceneOf(t, "door E-W Hall Kitchen\ndoor U-D Hall Attic")
	s.Whole, s.Floor = true, 1
	whole := surroundingsOf(p, s, Pixels(p.plan.Extent(0).Inset(-10)))
	const side = 40
	for cell := range plan.TilesOf(image.Rectangle{whole.Rect.Min.Div(side), whole.Rect.Max.Div(side)}) {
		part := surroundingsOf(p, s, image.Rect(0, 0, side, side).Add(cell.Mul(side)))
		for at := range plan.TilesOf(part.Rect) {
			if part.RGBAAt(at.X, at.Y) != whole.RGBAAt(at.X, at.Y) {
				t.Fatalf("the pixel at %v changes with the view", at)
			}
		}
	}
}

func TestUpstairsLooksOutOnTheRoofsOfRoomsThatHaveBeenSeen(t *testing.T) {
	p, s := sceneOf(t, "door E-W Hall Kitchen\ndoor U-D Hall Attic")
	s.Floor = 1
	kitchen := Pixels(plan.TileRect(p.plan.Rooms[1].Area.Max.Sub(image.Pt(1, 1)))).Add(s.storeyDrop(0))
	roof := canvas{image.NewRGBA(kitchen)}
	roof.tile(kitchen, p.dimmed(p.sprites.Named("roof"), roofLight), image.Point{})
	if bytes.Equal(surroundingsOf(p, s, kitchen).Pix, roof.Pix) {
		t.Error("a roof gives the kitchen away")
	}
	s.Game.Do(world.Command{Verb: world.Go, Object: world.Door(house.Exit{})})
	if !bytes.Equal(surroundingsOf(p, s, kitchen).Pix, roof.Pix) {
		t.Error("the kitchen has no roof")
	}
}
