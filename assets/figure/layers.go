package figure

import (
	"image"
	"image/color"
	"strings"

	"latchkey/assets"
)

// The measurements of a layer, in pixels.
const (
	viewWidth = 16 // of each of its three views
	headRoom  = 6  // from the top of a head's layers to the scalp
	neckRow   = 16 // from there to the top of the body
	eyeRow    = 11 // from there to the upper half of the eyes
	hatLine   = 8  // from there to the first row of hair that shows under a hat
)

// sprite returns the whole of the layer, which is blank if there is no such sprite.
func (l Layer) sprite() canvas {
	sprite := assets.Standard().Named(string(l))
	if sprite == nil {
		return newCanvas(0, 0)
	}
	return canvas{sprite.RGBA}
}

// view returns the layer as seen from one side. West is left for the caller to mirror.
func (l Layer) view(facing Facing) canvas {
	left := viewWidth * [...]int{South: 0, East: 1, West: 1, North: 2}[facing]
	strip := l.sprite()
	return strip.cut(image.Rect(left, 0, left+viewWidth, strip.Rect.Dy()))
}

// dyed returns a canvas with its greens in one dye and its teals in another.
func (c canvas) dyed(first, second Dye) canvas {
	swaps := map[color.RGBA]assets.Colour{
		assets.Lime.Solid(): first.Light,
		assets.Leaf.Solid(): first.Middle,
		assets.Moss.Solid(): first.Dark,
		assets.Aqua.Solid(): second.Middle,
		assets.Teal.Solid(): second.Dark,
	}
	return generate(c.Rect.Size(), func(p image.Point) color.RGBA {
		if swapped, ok := swaps[c.at(p)]; ok {
			return swapped.Solid()
		}
		return c.at(p)
	})
}

// headLayers returns all that is above the neck, from the skin outward, each as draw gives it.
func (f Figure) headLayers(draw func(Layer) canvas, scale int) []canvas {
	hair := draw(f.Hair).dyed(f.HairColour, f.HairColour)
	beard := draw(f.Beard).dyed(f.HairColour, f.HairColour)
	switch kind, _, _ := strings.Cut(string(f.Hat.Layer), "_"); kind {
	case "hat":
		hair.erase(image.Rect(0, 0, viewWidth*scale, hatLine*scale))
	case "hood":
		hair.erase(hair.Rect)
	}
	return []canvas{
		draw(f.Head).dyed(f.Skin, f.Skin),
		draw(f.Face).dyed(f.Skin, f.HairColour),
		beard,
		draw(f.Eyewear),
		hair,
		draw(f.Hat.Layer).dyed(f.Hat.Cloth, f.Hat.Trim),
	}
}
