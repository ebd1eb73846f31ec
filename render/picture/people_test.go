package picture_test

import (
	"bytes"
	"image"
	"testing"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

func TestEveryLookHasEveryPose(t *testing.T) {
	for _, look := range decor.Looks() {
		for heading := range plan.Heading(4) {
			for _, pose := range []string{"0", "1", "2", "3", "reach"} {
				if name := look.Sprites() + heading.String() + "_" + pose; assets.Standard().Named(name) == nil {
					t.Errorf("there is no sprite %s", name)
				}
			}
		}
	}
}

func TestASecretDoorLooksTheSameWhateverItsState(t *testing.T) {
	for _, pair := range []string{"N-S", "E-W", "S-N", "U-D", "N-N"} {
		paint := func(state string, reveal bool) []byte {
			g := worldtest.Start(t, "room Hall\nroom Den\ndoor "+pair+" "+state+" Hall Den hidden=yes\non sing: reveal Hall "+pair[:1])
			if reveal {
				g.Do(world.Command{Verb: "sing"})
			}
			canvas := image.NewRGBA(picture.Pixels(g.Plan.Rooms[0].Extent.Inset(-3)))
			picture.NewPainter(g.Plan).Paint(canvas, &picture.Scene{Game: g, Floor: g.Plan.Rooms[0].Floor})
			return canvas.Pix
		}
		if open := paint("open", false); !bytes.Equal(open, paint("locked", false)) || bytes.Equal(open, paint("open", true)) {
			t.Errorf("the door %s shows while it is hidden, or not when it is revealed", pair)
		}
	}
}
