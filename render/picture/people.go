package picture

import (
	"image"
	"maps"
	"slices"
	"strconv"

	"latchkey/assets"
	"latchkey/assets/figure"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// figureThing stands the sprite of the player or a person on their tile.
func figureThing(sprite *assets.Sprite, f *Figure) thing {
	const lift = 3
	feet := f.At.Y + assets.Tile - lift
	left := f.At.X + (assets.Tile-sprite.Rect.Dx())/2
	return thing{
		sprite: sprite, at: image.Pt(left, feet-sprite.Rect.Dy()), feet: feet + 1, isFigure: true, bright: true, light: lighting{level: plain},
		shadow: image.Rect(f.At.X+2, feet-3, f.At.X+assets.Tile-1, feet+2),
	}
}

var (
	facings = [...]figure.Facing{plan.North: figure.North, plan.East: figure.East, plan.South: figure.South, plan.West: figure.West}
	strides = [...]figure.Action{figure.Standing, figure.LeftStep, figure.Standing, figure.RightStep}
)

func (f *Figure) pose() figure.Pose {
	if f.Reaching {
		return figure.Pose{Facing: facings[f.Facing], Action: figure.Reaching}
	}
	return figure.Pose{Facing: facings[f.Facing], Action: strides[f.Stride], Blinking: f.Blinking}
}

// ownFigureThing has an author's one sprite turn and bob.
func ownFigureThing(art house.Art, f *Figure) thing {
	t := figureThing(art.Sprite, f)
	t.mirrored = f.Facing == plan.West
	t.at.Y -= f.Stride % 2
	return t
}

func (p *Painter) playerThing(g *world.Game, f *Figure) thing {
	if art := g.House.Player.Art; art.Sprite != nil {
		return ownFigureThing(art, f)
	}
	class := house.Name(g.Night().Status().Class)
	if look, layered := decor.PlayerLook(g.House.Player, class); layered {
		return figureThing(look.Sprite(f.pose()), f)
	}
	frame := strconv.Itoa(f.Stride)
	if f.Reaching {
		frame = "reach"
	}
	return figureThing(p.sprites.Named("player_"+f.Facing.String()+"_"+frame), f)
}

// paintHiddenPlayer lets the player show through whatever stands so tall before them that it hides their head.
func paintHiddenPlayer(c canvas, things []thing) {
	const opacity = 176
	at := slices.IndexFunc(things, func(t thing) bool { return t.isPlayer })
	if at < 0 {
		return
	}
	player := things[at]
	head := player.box().Inset(2)
	head.Max.Y -= head.Dy() / 2
	hides := func(t thing) bool { return !t.isFigure && t.target.Kind != world.ADoor && t.box().Overlaps(head) }
	if slices.ContainsFunc(things[at+1:], hides) {
		c.wash(player.sprite, player.at, player.mirrored, opacity)
	}
}

// Portrait returns a person's head and shoulders.
func Portrait(g *world.Game, person house.ItemID) *assets.Sprite {
	if own := g.House.Items[person].Art.Sprite; own != nil {
		return own
	}
	return decor.LookOf(&g.House.Items[person]).Portrait()
}

func (p *Painter) personThing(s *Scene, person house.ItemID, room house.RoomID, f *Figure) thing {
	var t thing
	if declared := &p.plan.House.Items[person]; declared.Art.Sprite != nil {
		t = ownFigureThing(declared.Art, f)
	} else {
		t = figureThing(decor.LookOf(declared).Sprite(f.pose()), f)
	}
	t.light.level, t.room, t.target = levelOf(s.brightness(room)), room, world.Item(person)
	return t
}

// standing returns a person who is not on the move. They turn to a player who comes near.
func standing(s *Scene, person house.ItemID) *Figure {
	const near = 3 * assets.Tile
	room, tile := s.Game.Location(person).Room, s.Game.Spot(person).Foot.Min
	f := &Figure{At: tile.Mul(assets.Tile), Facing: plan.South, Blinking: blinks(person, s.beatIn(room))}
	if s.Player == nil || room != s.Lit || plan.Distance(s.Player.At, f.At) > near {
		return f
	}
	// They turn their back on the viewer only for someone who is right behind them.
	switch away := s.Player.At.Sub(f.At); {
	case away == image.Pt(0, -assets.Tile):
		f.Facing = plan.North
	case away.X > max(away.Y, 0):
		f.Facing = plan.East
	case -away.X > max(away.Y, 0):
		f.Facing = plan.West
	}
	return f
}

// appendWalkers adds the people who are on their way somewhere, in some rooms.
func (p *Painter) appendWalkers(things []thing, s *Scene, rooms []house.RoomID) []thing {
	for _, person := range slices.Sorted(maps.Keys(s.People)) {
		if walker := s.People[person]; slices.Contains(rooms, walker.Room) {
			things = append(things, p.personThing(s, person, walker.Room, &walker.Figure))
		}
	}
	return things
}
