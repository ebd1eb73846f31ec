//go:build linux

// Command bare is the yardstick for the game's speed: it fills a 1280x720 window
// with tiles every frame, and does nothing else.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/scene/internal/speed"
)

const width, height, side, zoom = 1280, 720, 16, 3

type tiles struct {
	meter speed.Meter
	tile  *ebiten.Image
}

func (t *tiles) Update() error { return t.meter.Tick() }

func (t *tiles) Draw(screen *ebiten.Image) {
	for y := 0.0; y < height; y += side * zoom {
		for x := 0.0; x < width; x += side * zoom {
			var options ebiten.DrawImageOptions
			options.GeoM.Scale(zoom, zoom)
			options.GeoM.Translate(x, y)
			screen.DrawImage(t.tile, &options)
		}
	}
	t.meter.Painted()
}

func (t *tiles) Layout(int, int) (int, int) { return width, height }

func main() {
	t := &tiles{tile: ebiten.NewImage(side, side)}
	t.tile.Fill(color.Gray{Y: 0x80})
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(t); err != nil {
		log.Fatal(err)
	}
}
