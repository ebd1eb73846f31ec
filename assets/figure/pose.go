package figure

import (
	"image"
	"slices"

	"latchkey/assets"
)

// The canvas that a pose is drawn on has room for the tallest hat, and for what is held at either side.
const (
	poseWidth  = 26
	poseHeight = 32
	poseLeft   = (poseWidth - viewWidth) / 2
	handColumn = poseLeft + viewWidth - 1
	ground     = poseHeight - 1 // the row of outline under the feet
)

// bodyRows has the rows of the body's layers that each build is made of.
var bodyRows = [...][]int{
	Middling: {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
	Tall:     {0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 10},
	Small:    {0, 1, 2, 4, 5, 6, 7, 9, 10},
}

var limbs = [...]struct{ arms, legs Layer }{
	Standing:  {"arms_still", "legs_still"},
	LeftStep:  {"arms_left", "legs_left"},
	RightStep: {"arms_right", "legs_right"},
	Reaching:  {"arms_reach", "legs_still"},
}

var shoes = Dye{assets.Honey, assets.Wood, assets.Oak}

func (a Action) isStep() bool { return a == LeftStep || a == RightStep }

func (f Figure) drawPose(pose Pose) canvas {
	person, held := f.drawPerson(pose), f.drawHeld(pose)
	front, back := person, held
	if pose.Facing == South {
		front, back = held, person
	}
	back.lay(front, image.Point{})
	if pose.Facing == West {
		return back.mirrored().trimmed()
	}
	return back.trimmed()
}

func (f Figure) drawPerson(pose Pose) canvas {
	body := f.drawBody(pose).withRows(f.Build.rows(pose.Action))
	neck := ground - body.Rect.Dy()
	c := newCanvas(poseWidth, poseHeight)
	c.lay(body, image.Pt(poseLeft, neck))
	view := func(l Layer) canvas {
		drawn := l.view(pose.Facing)
		if l == f.Face && pose.Blinking {
			drawn.erase(image.Rect(0, eyeRow, viewWidth, eyeRow+1))
		}
		return drawn
	}
	for _, layer := range f.headLayers(view, 1) {
		c.lay(layer, image.Pt(poseLeft, neck-neckRow))
	}
	return c.outlined()
}

// rows returns the rows of a body. It dips by one at each step.
func (b Build) rows(action Action) []int {
	const hips = 7
	if !action.isStep() {
		return bodyRows[b]
	}
	return slices.DeleteFunc(slices.Clone(bodyRows[b]), func(row int) bool { return row == hips })
}

func (f Figure) drawBody(pose Pose) canvas {
	arms, legs := limbs[pose.Action].arms, limbs[pose.Action].legs
	c := newCanvas(viewWidth, len(bodyRows[Middling]))
	if f.Legs != (Dye{}) {
		c.lay(legs.view(pose.Facing).dyed(f.Legs, shoes), image.Point{})
	}
	c.lay(f.Clothes.Layer.view(pose.Facing).dyed(f.Clothes.Cloth, f.Clothes.Trim), image.Point{})
	c.lay(arms.view(pose.Facing).dyed(f.Clothes.Cloth, f.Skin), image.Point{})
	return c
}

// drawHeld has its own outline, to stand out against the clothes. A hand that reaches is empty.
func (f Figure) drawHeld(pose Pose) canvas {
	c := newCanvas(poseWidth, poseHeight)
	if pose.Action == Reaching {
		return c
	}
	thing := f.Held.sprite()
	at := image.Pt(handColumn-thing.Rect.Dx()/2, ground-thing.Rect.Dy())
	if pose.Action == RightStep {
		at.Y--
	}
	c.lay(thing, at)
	if pose.Facing == North {
		return c.mirrored().outlined()
	}
	return c.outlined()
}
