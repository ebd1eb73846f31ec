package house_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"latchkey/assets"
	"latchkey/world/load"
)

func resolveIn(t *testing.T, folder fstest.MapFS, text string) load.Resolved {
	t.Helper()
	h, err := load.Resolve(folder, strings.NewReader("room Hall\nstart Hall\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func pngOf(t *testing.T, side int) *fstest.MapFile {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		picture.SetNRGBA(i%side, i/side, color.NRGBA{R: uint8(i), G: uint8(i >> 8), B: 7, A: uint8(min(i, 1) * 0xff)})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func TestASpriteGoesToWhatHasItsNameOrAsksForIt(t *testing.T) {
	h := resolveIn(t, nil, "item Jar Hall MOVE container=closed\nitem pot Hall MOVE icon=jar\nperson Al Hall look=blob\nitem cup Hall MOVE\n"+
		"sprite jar\n  1 = #FF8800 # orange\n  door\n  1. # the foot\nend\nsprite jar_open\nk\nend\nsprite blob\nkk\nend\nsprite player\nr\nend\n")
	jar := h.Items[0].Art
	if len(h.Diagnostics) > 0 || jar.Sprite.Rect.Size() != image.Pt(4, 2) || jar.Sprite.RGBAAt(0, 1) != (color.RGBA{0xff, 0x88, 0, 0xff}) || jar.Open.Rect.Dx() != 1 {
		t.Fatalf("the jar is %+v, with %v", jar, h.Diagnostics)
	}
	if h.Items[1].Art != jar || h.Items[2].Art.Sprite != nil || h.Items[3].Art.Sprite.Name != "blob" || h.Player.Art.Sprite.RGBAAt(0, 0) != assets.Brick.Solid() {
		t.Errorf("got %+v", h.Items)
	}
}

func TestAPictureTravelsInTheText(t *testing.T) {
	h := resolveIn(t, fstest.MapFS{"art/Me.png": pngOf(t, assets.MaxOwnSide)}, "player png=art/Me.png\nitem cup Hall MOVE png=art/Me.png")
	again, err := load.Resolve(nil, strings.NewReader(h.Text))
	if err != nil || len(h.Diagnostics)+len(again.Diagnostics) > 0 {
		t.Fatal(err, h.Diagnostics, again.Diagnostics)
	}
	if again.Text != h.Text || !bytes.Equal(again.Items[0].Art.Sprite.Pix, h.Player.Art.Sprite.Pix) {
		t.Error("the picture is not the same without its file")
	}
}

func TestMistakesInSprites(t *testing.T) {
	folder := fstest.MapFS{"big.png": pngOf(t, assets.MaxOwnSide+1), "photo.png": {Data: []byte("\xff\xd8\xff")}}
	for text, want := range map[string]string{
		"sprite cup\nkk\nk?\nend":                          `6: error: "?" is not a colour`,
		"sprite cup\n1=orange\nend":                        "5: error: a colour is one letter and six",
		"sprite cup\n" + strings.Repeat("k", 49) + "\nend": "5: error: a sprite can be at most 48",
		"sprite cup\nend":                                  "4: error: this sprite has no pixels",
		"sprite cup\nkk\nitem pot Hall MOVE":               `4: warning: this sprite has no "end"`,
		"sprite mug\nkk\nend":                              "4: warning: nothing is drawn with this sprite",
		"item pot Hall MOVE png=big.png":                   "this comes to 49 by 49",
		"item pot Hall MOVE png=photo.png":                 "it is not a PNG file",
		"item pot Hall MOVE png=lost.png":                  "it does not exist",
		"item pot Hall MOVE png=my old pot.png":            "can have no spaces",
		"item pot Hall MOVE png=../a.png":                  "inside the house's folder",
	} {
		h := resolveIn(t, folder, "item cup Hall MOVE\n"+text)
		if len(h.Diagnostics) != 1 || !strings.Contains(h.Diagnostics[0].In(""), want) {
			t.Errorf("%q gives %v, want %s", text, h.Diagnostics, want)
		}
	}
}
