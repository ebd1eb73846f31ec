package figure

import (
	"image"
	"image/color"

	"latchkey/assets"
)

// PortraitSize is the side of a portrait, in pixels.
const PortraitSize = 44

// Where the layers of the head go in a portrait.
const (
	portraitLeft = (PortraitSize - 2*viewWidth) / 2
	portraitTop  = 2
)

func (f Figure) drawPortrait() canvas {
	shoulders := newCanvas(PortraitSize, PortraitSize)
	shoulders.lay(f.drawBody(Pose{Facing: South}).doubled(), image.Pt(portraitLeft, portraitTop+2*neckRow))
	head := newCanvas(PortraitSize, PortraitSize)
	for _, layer := range f.headLayers(Layer.closeUp, 2) {
		head.lay(layer, image.Pt(portraitLeft, portraitTop))
	}
	c := backdrop()
	c.lay(shoulders.outlined(), image.Point{})
	c.lay(head.outlined(), image.Point{})
	return c
}

// closeUp returns the layer from the front at twice the size: as drawn for portraits, or else enlarged.
func (l Layer) closeUp() canvas {
	if drawn := ("closeup_" + l).sprite(); !drawn.Rect.Empty() {
		return drawn
	}
	return l.view(South).doubled()
}

// backdrop is lighter behind the head, so that dark hair and dark hats show.
func backdrop() canvas {
	const radius = PortraitSize - 5 // in half pixels, as is the offset
	return generate(image.Pt(PortraitSize, PortraitSize), func(p image.Point) color.RGBA {
		offset := p.Mul(2).Sub(image.Pt(PortraitSize-1, PortraitSize-1))
		if offset.X*offset.X+offset.Y*offset.Y < radius*radius {
			return assets.Ash.Solid()
		}
		return assets.Dusk.Solid()
	})
}
