package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/render/ui"
)

// textures holds the engine's copies of pictures.
type textures struct {
	pictures map[*image.RGBA]*texture
	discs    map[int][4]*ebiten.Image
	pixel    *ebiten.Image
}

type texture struct {
	*ebiten.Image
	version int
}

func (t *textures) of(picture *image.RGBA, version int) *ebiten.Image {
	held := t.pictures[picture]
	if held == nil {
		if t.pictures == nil {
			t.pictures = map[*image.RGBA]*texture{}
		}
		// A picture that is rewritten every frame is kept out of the engine's atlas.
		options := &ebiten.NewImageOptions{Unmanaged: version > 0}
		held = &texture{ebiten.NewImageWithOptions(image.Rectangle{Max: picture.Rect.Size()}, options), -1}
		t.pictures[picture] = held
	}
	if held.version != version {
		held.WritePixels(picture.Pix)
		held.version = version
	}
	return held.Image
}

// keepOnly frees the textures that no mark uses, once there are many or they are large.
func (t *textures) keepOnly(marks []ui.Mark) {
	const many = 200
	used := map[*image.RGBA]bool{}
	for _, mark := range marks {
		used[mark.Picture] = true
	}
	crowded := len(t.pictures) > len(used)+many
	for picture, held := range t.pictures {
		if !used[picture] && (crowded || held.version > 0) {
			held.Deallocate()
			delete(t.pictures, picture)
		}
	}
}

func (t *textures) white() *ebiten.Image {
	if t.pixel == nil {
		// The middle of three, so that stretching never samples beyond it.
		block := ebiten.NewImage(3, 3)
		block.Fill(color.White)
		t.pixel, _ = block.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	return t.pixel
}

// quarters returns a smooth white disc in four, in reading order.
func (t *textures) quarters(radius int) [4]*ebiten.Image {
	quarters, made := t.discs[radius]
	if made {
		return quarters
	}
	disc := image.NewAlpha(image.Rect(0, 0, 2*radius, 2*radius))
	for i := range disc.Pix {
		fromCentre := math.Hypot(float64(i%disc.Stride-radius)+0.5, float64(i/disc.Stride-radius)+0.5)
		disc.Pix[i] = uint8(0xff * min(max(float64(radius)-fromCentre+0.5, 0), 1))
	}
	whole := ebiten.NewImageFromImage(disc)
	for i := range quarters {
		quarters[i], _ = whole.SubImage(image.Rect(0, 0, radius, radius).Add(image.Pt(i%2, i/2).Mul(radius))).(*ebiten.Image)
	}
	if t.discs == nil {
		t.discs = map[int][4]*ebiten.Image{}
	}
	t.discs[radius] = quarters
	return quarters
}
