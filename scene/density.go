//go:build !js

package scene

import "github.com/hajimehoshi/ebiten/v2"

func pixelDensity() float64 { return ebiten.Monitor().DeviceScaleFactor() }
