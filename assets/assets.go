// Package assets holds the game's palette and pixel art.
//
// Sprites are text: one letter a pixel, so that a change to
// the art reads as a diff. docs/art.md describes the form.
package assets

import (
	"embed"
	"fmt"
	"image"
	"io/fs"
	"sync"
)

//go:embed sprites/*.sprites
var embedded embed.FS

// Tile is the side of a tile, in pixels.
const Tile = 16

// Sprite is one named picture. Each pixel is either opaque or clear.
type Sprite struct {
	Name string
	file string // that it comes from
	*image.RGBA
}

// Sprites is a set of sprites, in the order of their files.
type Sprites struct {
	all    []*Sprite
	byName map[string]*Sprite
}

// Standard returns the embedded sprites. They are read once, and a fault in
// them is a fault in the program.
func Standard() *Sprites {
	return standard()
}

var standard = sync.OnceValue(func() *Sprites {
	files, _ := fs.Glob(embedded, "sprites/*.sprites") // the pattern is well formed
	sprites, err := Read(embedded, files...)
	if err != nil {
		panic(err)
	}
	return sprites
})

// Read reads sprite files.
func Read(fsys fs.FS, files ...string) (*Sprites, error) {
	set := &Sprites{byName: map[string]*Sprite{}}
	for _, file := range files {
		text, err := fs.ReadFile(fsys, file)
		if err != nil {
			return nil, err
		}
		if err := set.parse(file, string(text)); err != nil {
			return nil, fmt.Errorf("%s:%w", file, err)
		}
	}
	return set, nil
}

// Named returns the sprite of that name, or nil.
func (s *Sprites) Named(name string) *Sprite {
	return s.byName[name]
}

// All returns every sprite.
func (s *Sprites) All() []*Sprite {
	return s.all
}
