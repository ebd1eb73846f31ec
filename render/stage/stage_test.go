package stage

import (
	"image"
	"testing"
	"time"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

const frame = time.Second / 60

var desktopView = image.Rect(0, 0, 830, 720)

// rig is a stage in a view, with no display.
type rig struct {
	*Stage
	t     *testing.T
	view  image.Rectangle
	fonts ui.Fonts
}

func newRig(t *testing.T, text string, view image.Rectangle) *rig {
	t.Helper()
	r := &rig{Stage: New(worldtest.Start(t, text), func(sound.Effect) {}), t: t, view: view}
	r.draw()
	return r
}

func (r *rig) sheet() *ui.Sheet {
	return &ui.Sheet{Bounds: r.view, Clip: r.view, Unit: 1, Fonts: &r.fonts}
}

func (r *rig) draw() { r.Draw(r.sheet(), r.view) }

func (r *rig) do(c world.Command) { r.Show(r.game.Do(c)) }

// pass lets time go by as a window does, and returns how many frames were painted.
func (r *rig) pass(d time.Duration) (painted int) {
	before := r.version
	for range d / frame {
		if r.Advance(frame) {
			r.draw()
		}
	}
	return r.version - before
}

// skip lets all motion end, and paints nothing.
func (r *rig) skip() {
	for range 3 {
		r.Advance(time.Minute)
		r.Frame(r.view, 1)
	}
}

func (r *rig) goBy(exit int) {
	r.do(world.Command{Verb: world.Go, Object: world.Door(r.game.Exits()[exit])})
}

func (r *rig) roomBox() image.Rectangle {
	return r.camera.boxOnScreen(picture.WithFace(r.game.Plan.Rooms[r.game.Player().Room].Area))
}

// It aims at 70%, and one step of zoom is worth some 15.
func TestTheFirstRoomSpansMostOfTheViewAtAWholeZoom(t *testing.T) {
	for _, room := range []string{"Hall", "Kitchen", "Garden", "Bedroom", "Ballroom", "Cupboard"} {
		for _, view := range []image.Rectangle{desktopView, image.Rect(0, 0, 1350, 1080), image.Rect(0, 0, 1170, 1170)} {
			r := newRig(t, "door N-S "+room+" Attic", view)
			box := r.roomBox()
			percent := max(100*box.Dx()/view.Dx(), 100*box.Dy()/view.Dy())
			if percent < 55 || percent > 85 || !box.In(view) || r.camera.scale != float64(r.camera.zoom) {
				t.Errorf("in %v the %s is at %v, spanning %d%% at a zoom of %v", view, room, box, percent, r.camera.scale)
			}
		}
	}
}

func TestTheCameraGlidesOutToAWholeZoomAsANeighbourIsSeen(t *testing.T) {
	r := newRig(t, "door E-W open Hall Kitchen", desktopView)
	first, scales := r.camera.scale, map[float64]bool{}
	r.goBy(0)
	for range 4 * time.Second / frame {
		before := r.camera.scale
		r.Advance(frame)
		r.Frame(r.view, 1)
		if r.camera.scale > before {
			t.Fatalf("the zoom went back in, from %v to %v", before, r.camera.scale)
		}
		scales[r.camera.scale] = true
	}
	if last := r.camera.scale; last >= first || last != float64(r.camera.zoom) || len(scales) < 10 {
		t.Errorf("the zoom went from %v to %v in %d steps", first, last, len(scales))
	}
}

func TestTheLitRoomKeepsClearOfTheEdgeOfTheView(t *testing.T) {
	r := newRig(t, gridOfHalls(3), desktopView)
	dice := worldtest.NewDice(1)
	for range 60 {
		r.goBy(dice.IntN(len(r.game.Exits())))
		r.skip()
		if withDoors := r.roomBox().Inset(-assets.Tile * r.camera.zoom); !withDoors.In(r.view) {
			t.Fatalf("room %d and its doors are at %v", r.game.Player().Room, withDoors)
		}
	}
}

func TestAPhoneShowsBothSideWallsOfAWideRoom(t *testing.T) {
	for _, pixelRatio := range []int{2, 3} {
		view := image.Rect(0, 0, 390*pixelRatio, 390*pixelRatio)
		r := newRig(t, "door E-W Great_hall Kitchen\ndoor W-E Great_hall Dungeon\ntheme castle", view)
		r.camera.jump = true
		r.Frame(view, float64(pixelRatio))
		walls := r.camera.boxOnScreen(framed(r.game.Plan.Rooms[r.game.Player().Room].Area))
		if walls.Min.X < 0 || walls.Max.X > view.Max.X || walls.Dx() < view.Dx()*3/4 {
			t.Errorf("in the view %v, the walls are at %v", view, walls)
		}
	}
}

func TestAFireFlickersForAWhileAndThenNothingIsPainted(t *testing.T) {
	r := newRig(t, "door E-W open Hall Parlour\nitem fireplace Parlour STATIONARY\nperson Ada Parlour", desktopView)
	r.goBy(0)
	r.pass(3 * time.Second)
	if r.pass(time.Second) == 0 {
		t.Error("the fire is still already")
	}
	r.pass(livelyFor)
	if painted := r.pass(time.Minute); painted > 0 {
		t.Errorf("%d frames were painted at rest", painted)
	}
}

func TestCuesEndWhereTheGameIs(t *testing.T) {
	for seed := range worldtest.Seeds(12) {
		r, dice := newRig(t, worldtest.SmallHouse(seed), desktopView), worldtest.NewDice(seed)
		for range 40 {
			c := dice.Command(r.game)
			r.Hurry()
			r.do(c)
			r.Advance(time.Duration(dice.IntN(20)) * frame)
			if dice.OneIn(2) {
				continue // the next command comes before this one has been shown
			}
			r.skip()
			player := r.game.Player()
			lagging := len(r.cues) + len(r.strolls) + len(r.scene.Doors) + len(r.scene.Lying) + len(r.scene.Awaited) + len(r.scene.Unopened)
			if r.figure.At != player.Tile.Mul(assets.Tile) || r.scene.Lit != player.Room || lagging > 0 || r.veil > 0 {
				t.Fatalf("seed %d, after %+v: the figure is at %v in room %d with %d things to come, and the player is %+v", seed, c, r.figure.At, r.scene.Lit, lagging, player)
			}
			if !r.PlayerBox().In(r.view) {
				t.Fatalf("seed %d: the player is out of sight, at %v", seed, r.PlayerBox())
			}
		}
	}
}

func TestAWalkArrivesBeforeItsLastCueIsDropped(t *testing.T) {
	r := newRig(t, "door E-N open Hall Kitchen", desktopView)
	r.goBy(0)
	for at := r.figure.At; r.Backlog() > 0; at = r.figure.At {
		r.Advance(frame)
		if step := r.figure.At.Sub(at); !step.In(image.Rect(-assets.Tile, -assets.Tile, assets.Tile, assets.Tile)) {
			t.Fatalf("the figure jumped by %v", step)
		}
	}
	if r.scene.Lit != house.RoomID(1) {
		t.Errorf("room %d is lit", r.scene.Lit)
	}
}
