package picture_test

import (
	"bytes"
	"image"
	"testing"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

func TestThePlayersLookAndClassShow(t *testing.T) {
	seen := map[string]string{}
	for _, player := range []string{"", "player Mira look=pirate", "player Mira look=nurse"} {
		for _, class := range append(world.Classes(), "") {
			g := worldtest.Start(t, "format 2\nroom Hall\nroom Den\ndoor N-S closed Hall Den\ncreature rat Den\n"+player)
			g.Do(world.Command{Verb: world.ChooseClass, Text: string(class)})
			canvas := image.NewRGBA(picture.Pixels(g.Plan.Rooms[0].Extent))
			standing := &picture.Figure{At: g.Player().Tile.Mul(assets.Tile), Facing: plan.South}
			picture.NewPainter(g.Plan).Paint(canvas, &picture.Scene{Game: g, Player: standing})
			who := player + " as " + string(class)
			if other, taken := seen[string(canvas.Pix)]; taken {
				t.Errorf("%q looks like %q", who, other)
			}
			seen[string(canvas.Pix)] = who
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
