package picture

import (
	"image"
	"slices"
	"strconv"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// appendCreatures adds those in some rooms that the player can see.
func (p *Painter) appendCreatures(things []thing, s *Scene, rooms []house.RoomID) []thing {
	for i := range p.plan.House.Creatures {
		id := house.CreatureID(i)
		c := s.Game.Night().Creature(id)
		if !slices.Contains(rooms, c.Room) || !s.Whole && !s.Game.Night().Sees(id) {
			continue
		}
		figure, moving := s.Creatures[id]
		if !moving {
			figure = Figure{At: c.Tile.Mul(assets.Tile), Facing: c.Facing}
		}
		sprite := p.creatureSprite(&p.plan.House.Creatures[id], c.Mood, figure)
		foot := figure.At.Add(image.Pt(assets.Tile/2, assets.Tile-3))
		t := thing{
			sprite: sprite, at: foot.Sub(image.Pt(sprite.Rect.Dx()/2, sprite.Rect.Dy())), feet: foot.Y, bright: true,
			light: lighting{level: levelOf(s.brightness(c.Room))}, room: c.Room, target: world.CreatureTarget(id),
		}
		t.shadow = shadowOf(&t, 3)
		if c.Mood == world.Down {
			t.feet -= assets.Tile
		}
		things = append(things, t)
		if name := map[world.Mood]string{world.Chasing: "mark_alert", world.Searching: "mark_curious"}[c.Mood]; name != "" {
			mark := thing{sprite: p.sprites.Named(name), feet: t.feet, bright: true, light: t.light}
			mark.at = image.Pt(foot.X-mark.sprite.Rect.Dx()/2, t.at.Y-mark.sprite.Rect.Dy())
			things = append(things, mark)
		}
	}
	return things
}

func (p *Painter) creatureSprite(declared *house.Creature, mood world.Mood, f Figure) *assets.Sprite {
	if declared.Art.Sprite != nil {
		return declared.Art.Sprite
	}
	look, isPerson := decor.CreatureLook(declared)
	isLying := mood == world.Asleep || mood == world.Down
	pose := f.Facing.String() + [...]string{"", "_1"}[f.Stride%2]
	switch {
	case isPerson && isLying:
		eyesShut := Figure{Facing: plan.South, Blinking: true}
		return laidDown(look.Sprite(eyesShut.pose()))
	case isPerson:
		return look.Sprite(f.pose())
	case isLying:
		pose = mood.String()
	}
	return p.sprites.Named("creature_" + string(declared.Species) + "_" + pose)
}

// laidDown turns a figure on its side, with its head to the west.
func laidDown(upright *assets.Sprite) *assets.Sprite {
	size := upright.Rect.Size()
	lying := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for at := range plan.TilesOf(upright.Rect) {
		lying.SetRGBA(at.Y, size.X-1-at.X, upright.RGBAAt(at.X, at.Y))
	}
	return &assets.Sprite{RGBA: lying}
}

// creatureLabel shows a sleeper's stage above it, and anyone else's name and wounds below.
func creatureLabel(g *world.Game, t *thing) Label {
	id := t.target.Creature
	declared := &g.House.Creatures[id]
	label := Label{Text: declared.Name.Shown(), Colour: assets.Rose, Target: t.target, Places: placesRound(t.box())}
	switch stage, _ := g.Night().Sleep(id); {
	case stage != physics.Awake:
		label.Text += " · " + [...]string{physics.N1: "dozing", physics.N2: "light sleep", physics.N3: "deep sleep", physics.REM: "deepest sleep"}[stage]
		label.Places[0], label.Places[1] = label.Places[1], label.Places[0]
		label.Colour = [...]assets.Colour{physics.N1: assets.Coral, physics.N2: assets.Ember, physics.N3: assets.Lime, physics.REM: assets.Lime}[stage]
	case g.Night().Creature(id).Mood == world.Down:
		label.Colour = assets.Ash
	case g.Night().Creature(id).Health < declared.Health:
		label.Text += " · " + strconv.Itoa(g.Night().Creature(id).Health) + "/" + strconv.Itoa(declared.Health)
	}
	return label
}
