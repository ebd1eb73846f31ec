package input

import (
	"maps"
	"math"
	"slices"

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
	ids     []ebiten.GamepadID
	centred map[ebiten.GamepadID]bool // the unmapped ones whose stick has been seen at rest
	down    [len(padButtons)]bool
}

const deadZone = 0.5

func (p *pad) read(f *Frame, held map[Key]bool) {
	p.findPads()
	for i, binding := range padButtons {
		down := false
		for _, id := range p.ids {
			down = down || isPressed(id, binding.button) || leans(id, binding.key)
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

// findPads leaves out pedals and throttles, which pass for gamepads but rest at one end, and would walk for ever.
func (p *pad) findPads() {
	if p.centred == nil {
		p.centred = map[ebiten.GamepadID]bool{}
	}
	p.ids = ebiten.AppendGamepadIDs(p.ids[:0])
	maps.DeleteFunc(p.centred, func(id ebiten.GamepadID, _ bool) bool { return !slices.Contains(p.ids, id) })
	p.ids = slices.DeleteFunc(p.ids, func(id ebiten.GamepadID) bool {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			return false
		}
		p.centred[id] = p.centred[id] || math.Hypot(stick(id)) < deadZone
		return !p.centred[id]
	})
}

// isPressed takes an unmapped pad to number its buttons as the standard does, which
// most do up to Start. They agree on nothing after that.
func isPressed(id ebiten.GamepadID, button ebiten.StandardGamepadButton) bool {
	if ebiten.IsStandardGamepadLayoutAvailable(id) {
		return ebiten.IsStandardGamepadButtonPressed(id, button)
	}
	return button <= ebiten.StandardGamepadButtonCenterRight && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button))
}

// stick returns where the left stick points, which on an unmapped pad is its first two axes.
func stick(id ebiten.GamepadID) (x, y float64) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		return ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
	}
	x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	return x, y
}

// leans reports whether the stick points, more than any other way, as an arrow does.
func leans(id ebiten.GamepadID, key Key) bool {
	heading, isArrow := key.Heading()
	if !isArrow {
		return false
	}
	x, y := stick(id)
	along := x*float64(heading.Step().X) + y*float64(heading.Step().Y)
	return along > deadZone && along >= math.Max(math.Abs(x), math.Abs(y))
}
