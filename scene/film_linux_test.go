package scene

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"math"
	"os"
	"slices"
	"testing"
	"time"
)

// frame is the screen, and when it was seen.
type frame struct {
	*image.RGBA
	at time.Time
}

// clip is frames that share a palette. The last only says when the one before it ends.
type clip []frame

// unchanged is the index of the clear colour, through which the frame before shows.
const unchanged = 0

// palette picks the clip's own colours, each time the one that those so far serve worst.
// Flat colours stay exact, and nothing is dithered. It also returns every colour's index.
func (c clip) palette() (color.Palette, map[color.RGBA]uint8) {
	counts := map[color.RGBA]float64{}
	for _, f := range c {
		for p := range slices.Chunk(f.Pix, 4) {
			counts[color.RGBA{p[0], p[1], p[2], p[3]}]++
		}
	}
	colours := slices.Collect(maps.Keys(counts))
	palette, indexes := color.Palette{unchanged: color.RGBA{}}, map[color.RGBA]uint8{}
	loss := slices.Repeat([]float64{math.Inf(1)}, len(colours))
	for len(palette) < 256 {
		chosen := colours[slices.Index(loss, slices.Max(loss))]
		for i, colour := range colours {
			// The root keeps a wide floor from crowding out a small, bright thing.
			if now := math.Sqrt(counts[colour]) * squaredDistance(colour, chosen); now < loss[i] {
				loss[i], indexes[colour] = now, uint8(len(palette))
			}
		}
		palette = append(palette, chosen)
	}
	return palette, indexes
}

func squaredDistance(a, b color.RGBA) float64 {
	red, green, blue := float64(a.R)-float64(b.R), float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)
	return 2*red*red + 4*green*green + blue*blue // roughly as the eye weighs them
}

// changes returns the rectangle of a picture that differs from the one before, clear where it does not.
func changes(before, now *image.Paletted) *image.Paletted {
	patch, box := image.NewPaletted(now.Rect, now.Palette), image.Rectangle{}
	for i, index := range now.Pix {
		if index != before.Pix[i] {
			x, y := i%now.Stride, i/now.Stride
			patch.Pix[i], box = index, box.Union(image.Rect(x, y, x+1, y+1))
		} else if i > 0 && index == patch.Pix[i-1] {
			patch.Pix[i] = index // an unbroken run packs smaller
		}
	}
	cropped, _ := patch.SubImage(box).(*image.Paletted)
	return cropped
}

func (c clip) addTo(film *gif.GIF) {
	palette, indexes := c.palette()
	hundredths := func(f frame) int { return int(f.at.Sub(c[0].at) / (10 * time.Millisecond)) }
	shown := image.NewPaletted(c[0].Rect, palette)
	for i, f := range c[:len(c)-1] {
		now := image.NewPaletted(f.Rect, palette)
		for j := range now.Pix {
			now.Pix[j] = indexes[f.RGBAAt(j%now.Stride, j/now.Stride)]
		}
		if patch := changes(shown, now); !patch.Rect.Empty() {
			film.Image, film.Delay, film.Disposal = append(film.Image, patch), append(film.Delay, 0), append(film.Disposal, gif.DisposalNone)
		}
		film.Delay[len(film.Delay)-1] += hundredths(c[i+1]) - hundredths(f)
		shown = now
	}
}

// writeGIF joins clips into a film that loops.
func writeGIF(t *testing.T, path string, clips []clip) {
	t.Helper()
	var film gif.GIF
	for _, c := range clips {
		c.addTo(&film)
	}
	var data bytes.Buffer
	err := gif.EncodeAll(&data, &film)
	if err == nil {
		err = os.WriteFile(path, data.Bytes(), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%s has %d frames in %d KB", path, len(film.Image), data.Len()>>10)
}
