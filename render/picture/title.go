package picture

import (
	"image"
	"math/rand/v2"

	"latchkey/assets"
	"latchkey/world/plan"
)

// Title paints the title's picture over all of dst: a house on a hill at night,
// with the middle of its foot at a point.
func Title(dst *image.RGBA, foot image.Point) {
	c, sprites := canvas{dst}, assets.Standard()
	put := func(name string, at image.Point) {
		c.stamp(sprites.Named(name), at, false, plain.evenly)
	}
	sky := [...]assets.Colour{assets.Plum, assets.Slate, assets.Night, assets.Night, assets.Ink}
	const band = 34
	for p := range plan.TilesOf(dst.Rect) {
		// A checked edge blends each band into the next.
		height := max(foot.Y-20-p.Y+(p.X+p.Y)%2*7+(p.X+2*p.Y)%4/3*5, 0)
		dst.SetRGBA(p.X, p.Y, sky[min(height/band, len(sky)-1)].Solid())
	}
	random := rand.New(rand.NewPCG(7, 7))
	const skyWidth, skyHeight, stars = 1024, 512, 1500
	for range stars {
		star := image.Pt(foot.X-skyWidth/2+random.IntN(skyWidth), foot.Y-70-random.IntN(skyHeight))
		c.fill(plan.TileRect(star), [...]assets.Colour{assets.Dusk, assets.Dusk, assets.Ash, assets.Mist, assets.Cream}[random.IntN(5)].Solid())
	}
	put("title_moon", foot.Add(image.Pt(58, -122)))
	put("title_cloud_1", foot.Add(image.Pt(62, -108)))
	put("title_cloud_0", foot.Add(image.Pt(-122, -104)))
	hills, house := sprites.Named("title_hills").Rect.Size(), sprites.Named("title_house").Rect.Size()
	for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x += hills.X {
		put("title_hills", image.Pt(x, foot.Y-hills.Y-2))
	}
	c.fill(image.Rect(dst.Rect.Min.X, foot.Y-3, dst.Rect.Max.X, max(dst.Rect.Max.Y, foot.Y)), assets.Pine.Solid())
	for y := foot.Y + 4; y < dst.Rect.Max.Y; y += 6 {
		c.shade(image.Rect(dst.Rect.Min.X, y, dst.Rect.Max.X, min(y+6, dst.Rect.Max.Y)), plain.toward(tint{70, 50, 70}, min(float64(y-foot.Y)/28, 1)))
	}
	put("title_house", foot.Sub(image.Pt(house.X/2, house.Y)))
}
