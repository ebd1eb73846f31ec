package decor

import (
	"strconv"

	"latchkey/assets"
	"latchkey/assets/figure"
	"latchkey/world/house"
)

// Icon is a small picture of an item.
type Icon struct {
	Name         string // empty for the bundle that stands for anything
	Sprite, Open *assets.Sprite
}

// IconOf picks an icon by the item's own sprite, its icon=, its name, then its action.
func (c *Catalogue) IconOf(item *house.Item) Icon {
	if own := item.Art; own.Sprite != nil {
		return Icon{own.Sprite.Name, own.Sprite, own.Open}
	}
	if c.IsFigure(item) {
		look := LookOf(item)
		standing := look.Sprite(figure.Pose{Facing: figure.South})
		return Icon{look.Role, standing, standing}
	}
	if asked := c.askedWords.findHead(item.Icon); asked.beats(c.iconWords.findHead(item.Icon).span) {
		return asked.value
	}
	if fixed := c.fixedWords.findHead(item.Name); item.Fixed && item.Icon == "" && fixed.ok() && !c.iconWords.findHead(item.Name).beats(fixed.span) {
		return fixed.value
	}
	for _, name := range [...]house.Name{item.Icon, item.Name} {
		if found := c.iconWords.findHead(name); found.ok() {
			return found.value
		}
	}
	if icon, ok := c.actions[item.Action]; ok {
		return icon
	}
	const bundles = 6
	bundle := c.sprites.Named("bundle_" + strconv.FormatUint(Seed(item.Name)%bundles, 10))
	return Icon{Sprite: bundle, Open: bundle}
}

// Rest is where people would leave a thing.
type Rest string

// The rests.
const (
	OnFloor Rest = ""
	OnTable Rest = "table"
	OnWall  Rest = "wall"
)

// RestOf goes by an item's icon. One of the author's own, or a plain one, is for a table if it can be carried and is small.
func (c *Catalogue) RestOf(item *house.Item) Rest {
	icon := c.IconOf(item)
	if item.Art.Sprite == nil && icon.Name != "" {
		return c.rests[icon.Sprite]
	}
	if size := icon.Sprite.Rect.Size(); item.Fixed || max(size.X, size.Y) > assets.Tile {
		return OnFloor
	}
	return OnTable
}
