package picture

import (
	"image"
	"math/rand/v2"
	"sync"

	"latchkey/assets"
	"latchkey/world/decor"
)

// surroundingsLight is dim enough that nothing out there looks as if it could be reached.
var surroundingsLight = tint{42, 46, 66}

// paintSurroundings fills the picture with what lies round a floor. A level of blocks has only the night.
func (p *Painter) paintSurroundings(c canvas, floor int) {
	switch {
	case p.standsAlone(p.plan.House.Start):
		c.fill(c.Rect, assets.Ink.Solid())
	case p.plan.IsUnderground(floor):
		c.tile(c.Rect, backdrops.of(&decor.Standard().Below), image.Point{})
	default:
		c.tile(c.Rect, backdrops.of(&p.plan.Theme.Around), image.Point{})
	}
}

// backdropCache paints each of the few surroundings once, however many houses are opened.
type backdropCache struct {
	mutex   sync.Mutex
	painted map[*decor.Surroundings]*assets.Sprite
}

var backdrops = backdropCache{painted: map[*decor.Surroundings]*assets.Sprite{}}

func (b *backdropCache) of(around *decor.Surroundings) *assets.Sprite {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.painted[around] == nil {
		b.painted[around] = paintBackdrop(around)
	}
	return b.painted[around]
}

// paintBackdrop makes a square that repeats without a seam.
func paintBackdrop(around *decor.Surroundings) *assets.Sprite {
	const side, cell, oneIn = 384, 48, 2
	c := canvas{image.NewRGBA(image.Rect(0, 0, side, side))}
	c.tile(c.Rect, around.Ground, image.Point{})
	random := rand.New(rand.NewPCG(1, 1))
	var strewn []thing
	for i := range side / cell * side / cell {
		if len(around.Strewn) > 0 && random.IntN(oneIn) == 0 {
			sprite := around.Strewn[random.IntN(len(around.Strewn))]
			slack := image.Pt(max(cell-sprite.Rect.Dx(), 0)+1, max(cell-sprite.Rect.Dy(), 0)+1)
			corner := image.Pt(i%(side/cell), i/(side/cell)).Mul(cell)
			strewn = append(strewn, thing{sprite: sprite, at: corner.Add(image.Pt(random.IntN(slack.X), random.IntN(slack.Y)))})
		}
	}
	for _, t := range strewn {
		for _, wrap := range [...]image.Point{{}, {side, 0}, {0, side}, {side, side}} {
			c.stamp(t.sprite, t.at.Sub(wrap), false, plain.evenly)
		}
	}
	c.shade(c.Rect, surroundingsLight)
	return &assets.Sprite{RGBA: c.RGBA}
}
