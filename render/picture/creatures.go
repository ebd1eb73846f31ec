package picture

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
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
		pose := figure.Facing.String() + [...]string{"", "_1"}[figure.Stride%2]
		if c.Mood == world.Asleep || c.Mood == world.Down {
			pose = c.Mood.String()
		}
		declared := &p.plan.House.Creatures[id]
		sprite := cmp.Or(declared.Art.Sprite, p.sprites.Named("creature_"+string(declared.Species)+"_"+pose))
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

// creatureLabel shows a sleeper's stage above it, and anyone else's name and wounds below.
func creatureLabel(g *world.Game, t *thing) Label {
	id := t.target.Creature
	declared := &g.House.Creatures[id]
	label := Label{Text: declared.Name.Shown(), Colour: assets.Rose, Target: t.target, Places: placesRound(t.box())}
	switch stage, _ := g.Night().Sleep(id); {
	case stage != physics.Awake:
		label.Text += " · " + stage.String() + [...]string{physics.N1: ", dozing", physics.N2: ", light", physics.N3: ", deep", physics.REM: ", deepest"}[stage]
		label.Places[0], label.Places[1] = label.Places[1], label.Places[0]
		label.Colour = [...]assets.Colour{physics.N1: assets.Coral, physics.N2: assets.Ember, physics.N3: assets.Lime, physics.REM: assets.Lime}[stage]
	case g.Night().Creature(id).Mood == world.Down:
		label.Colour = assets.Ash
	case g.Night().Creature(id).Health < declared.Health:
		label.Text += " · " + strconv.Itoa(g.Night().Creature(id).Health) + "/" + strconv.Itoa(declared.Health)
	}
	return label
}
