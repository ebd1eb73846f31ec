package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/render/ui"
)

// letteredLines holds the textures of the texts that are drawn in software, by their marks less their places.
type letteredLines map[ui.Mark]*ebiten.Image

// unplaced lets a text that moves keep its texture.
func unplaced(m ui.Mark) ui.Mark {
	m.Box = m.Box.Sub(m.Box.Min)
	m.Clip = image.Rectangle{}
	return m
}

func (l *letteredLines) of(m ui.Mark, fonts *ui.Fonts) *ebiten.Image {
	if *l == nil {
		*l = letteredLines{}
	}
	m = unplaced(m)
	if (*l)[m] == nil {
		(*l)[m] = ebiten.NewImageFromImage(fonts.Letter(m))
	}
	return (*l)[m]
}

// keepOnly frees the textures that no mark uses, once there are many.
func (l *letteredLines) keepOnly(marks []ui.Mark) {
	const many = 200
	if len(*l) <= many {
		return
	}
	used := map[ui.Mark]bool{}
	for _, mark := range marks {
		used[unplaced(mark)] = true
	}
	for mark, texture := range *l {
		if !used[mark] {
			texture.Deallocate()
			delete(*l, mark)
		}
	}
}
