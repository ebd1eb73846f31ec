package input

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

var padButtons = [...]struct {
	button ebiten.StandardGamepadButton
	key    Key
}{
	{ebiten.StandardGamepadButtonLeftTop, Up},
	{ebiten.StandardGamepadButtonLeftRight, Right},
	{ebiten.StandardGamepadButtonLeftBottom, Down},
	{ebiten.StandardGamepadButtonLeftLeft, Left},
	{ebiten.StandardGamepadButtonRightBottom, Use},
	{ebiten.StandardGamepadButtonRightRight, Back},
	{ebiten.StandardGamepadButtonRightLeft, Verbs},
	{ebiten.StandardGamepadButtonRightTop, Pockets},
	{ebiten.StandardGamepadButtonCenterRight, Pause},
	{ebiten.StandardGamepadButtonCenterLeft, Map},
	{ebiten.StandardGamepadButtonFrontTopLeft, PageUp},
	{ebiten.StandardGamepadButtonFrontTopRight, PageDown},
}

// pad reads every gamepad as if they were one.
type pad struct {
	ids  []ebiten.GamepadID
	down [len(padButtons)]bool
}

func (p *pad) read(f *Frame, held map[Key]bool) {
	p.ids = ebiten.AppendGamepadIDs(p.ids[:0])
	for i, binding := range padButtons {
		down := false
		for _, id := range p.ids {
			down = down || ebiten.IsStandardGamepadButtonPressed(id, binding.button) || leans(id, binding.key)
		}
		if down && !p.down[i] {
			f.Keys, f.Device = append(f.Keys, binding.key), Gamepad
		}
		p.down[i] = down
		if down {
			held[binding.key] = true
		}
	}
}

// leans reports whether the left stick points, more than any other way, as an arrow does.
func leans(id ebiten.GamepadID, key Key) bool {
	const deadZone = 0.5
	heading, isArrow := key.Heading()
	if !isArrow {
		return false
	}
	x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	along := x*float64(heading.Step().X) + y*float64(heading.Step().Y)
	return along > deadZone && along >= math.Max(math.Abs(x), math.Abs(y))
}
