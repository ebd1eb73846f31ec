package figure

import (
	"sync"

	"latchkey/assets"
)

// request names one picture of a figure.
type request struct {
	figure   Figure
	pose     Pose
	portrait bool
}

func (r request) draw() *assets.Sprite {
	if r.portrait {
		return &assets.Sprite{Name: "portrait", RGBA: r.figure.drawPortrait().RGBA}
	}
	return &assets.Sprite{Name: "figure", RGBA: r.figure.drawPose(r.pose).RGBA}
}

// cache draws each picture when it is first asked for. The window keeps a texture
// for each sprite, so the same request must give the same one.
type cache struct {
	mutex   sync.Mutex
	sprites map[request]*assets.Sprite
}

var made = cache{sprites: map[request]*assets.Sprite{}}

func (c *cache) sprite(r request) *assets.Sprite {
	const most = 4096 // an author who types a name makes a figure for each letter
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if sprite := c.sprites[r]; sprite != nil {
		return sprite
	}
	if len(c.sprites) == most {
		clear(c.sprites)
	}
	sprite := r.draw()
	c.sprites[r] = sprite
	return sprite
}
