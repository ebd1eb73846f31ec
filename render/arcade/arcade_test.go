package arcade

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/world/invaders"
)

func picture(v invaders.View) []byte {
	s := NewScreen()
	s.Paint(v)
	return s.Pix
}

func TestAPictureIsOpaqueAndOwesNothingToTheOneBefore(t *testing.T) {
	g, used := invaders.New(1, 0), NewScreen()
	g.InsertCoin()
	for tick := range 6000 {
		g.Tick(invaders.Controls{Fire: true})
		if tick%7 == 0 {
			used.Paint(g.View())
		}
		if tick%700 == 0 && (!used.Opaque() || !bytes.Equal(used.Pix, picture(g.View()))) {
			t.Fatalf("tick %d is painted wrongly", tick)
		}
	}
}

func TestSpritesAreTheSizeOfWhatTheRulesHit(t *testing.T) {
	g, sprites := invaders.New(1, 0), assets.Standard()
	sizes := map[string]image.Point{}
	for range 5000 {
		g.Tick(invaders.Controls{})
		v := g.View()
		boxes := map[string]image.Rectangle{"arcade_lantern": v.Player, "arcade_spark": v.Shot, "arcade_saucer": v.Saucer}
		for _, invader := range v.Invaders {
			boxes[invaderSprite(invader)] = invader.Box
		}
		for _, bomb := range v.Bombs {
			boxes["arcade_bomb_0"] = bomb
		}
		for name, box := range boxes {
			if !box.Empty() {
				sizes[name] = box.Size()
			}
		}
	}
	for name, want := range sizes {
		if got := sprites.Named(name).Rect.Size(); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}

func TestTheRoofHasTheShapeOfAShield(t *testing.T) {
	shield, roof := invaders.New(1, 0).View().Shields[0], assets.Standard().Named("arcade_roof")
	for y := range shield.Box.Dy() {
		for x := range shield.Box.Dx() {
			if solid := shield.Solid(shield.Box.Min.Add(image.Pt(x, y))); solid != (roof.RGBAAt(x, y).A > 0) {
				t.Errorf("at %d, %d the shield's being solid is %v", x, y, solid)
			}
		}
	}
}

func TestScoresAreOnShowInAttractMode(t *testing.T) {
	plain := picture(invaders.View{})
	if bytes.Equal(plain, picture(invaders.View{Score: 10})) || bytes.Equal(plain, picture(invaders.View{HighScore: 10})) {
		t.Error("a score makes no difference")
	}
}

func TestEveryNoticeCanBeSpelt(t *testing.T) {
	for phase := invaders.Ready; phase <= invaders.Cleared; phase++ {
		if text, _ := notice(invaders.View{Mode: invaders.Playing, Phase: phase}); strings.Trim(text, letters+" ") != "" {
			t.Errorf("%s has a letter that is not drawn", text)
		}
	}
}

func TestEveryEventHasASoundOfItsOwn(t *testing.T) {
	var voice Voice
	heard := []sound.Effect{"", voice.Effect(invaders.Marched)}
	for event := invaders.Marched; event <= invaders.GameOver; event++ {
		effect := voice.Effect(event)
		if slices.Contains(heard, effect) {
			t.Errorf("event %d sounds as %q", event, effect)
		}
		heard = append(heard, effect)
	}
}
