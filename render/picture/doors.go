package picture

import (
	"image"
	"strconv"
	"strings"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// appendDoor adds what an exit shows: its door, and the doorway of its corridor.
func (p *Painter) appendDoor(things []thing, s *Scene, exit house.Exit) []thing {
	door, h := &p.plan.Doors[exit.Door], p.plan.House
	near, far := h.End(exit).Room, h.End(exit.Back()).Room
	if door.Way == nil {
		return append(things, p.doorThings(s, exit, door.Ends[exit.Side], s.brightness(near))...)
	}
	if mouth := door.Ends[0]; door.Link == plan.Corridor && exit.Side == 0 {
		frame := p.inWall(mouth, p.themed("doorway_"+view(mouth)), s.brightness(near))
		frame.target = world.Door(exit)
		if mouth.Wall == plan.South || !p.hasJoinery(near) {
			frame.unseen = true
		}
		things = append(things, frame)
		if mouth.Wall == plan.North {
			things = append(things, p.gloomIn(frame))
		}
		if !p.isPath(exit.Door) {
			things = p.appendCorridor(things, s, near, door.Corridor())
		}
	}
	// Both rooms show the one door, so the lit room's side is the one to point at.
	if far == s.Lit && near != far && s.shows(far) {
		exit = exit.Back()
	}
	return append(things, p.doorThings(s, exit, door.Ends[1], max(s.brightness(near), s.brightness(far)))...)
}

func (p *Painter) hasJoinery(room house.RoomID) bool {
	kind := p.plan.Rooms[room].Kind
	return !kind.Outdoors && !kind.Rough
}

// doorStyle picks a door, gate or grille to suit the rooms whose wall it is in.
func (p *Painter) doorStyle(exit house.Exit) string {
	ends := &p.plan.House.Doors[exit.Door].Ends
	a, b := p.plan.Rooms[ends[0].Room].Kind, p.plan.Rooms[ends[1].Room].Kind
	if link := p.plan.Doors[exit.Door].Link; link == plan.Corridor || link == plan.Archway && exit.Side == 1 {
		a = b
	} else if link == plan.Archway {
		b = a
	}
	switch {
	case a.Rough || b.Rough:
		return "grille_"
	case a.Outdoors && b.Outdoors:
		return "gate_"
	}
	return "door_"
}

// stairsStyle picks stone steps where wooden stairs would be out of place, unless the theme has its own.
func (p *Painter) stairsStyle(exit house.Exit) string {
	const common = "stairs_up_open"
	if p.hasJoinery(p.plan.House.End(exit).Room) || p.themed(common) != common {
		return "stairs_"
	}
	return "steps_"
}

// gloomIn returns the dark behind a frame that is seen from the front. Bare floorboards there would look like a shut door.
func (p *Painter) gloomIn(frame thing) thing {
	frame.sprite = p.sprites.Named("doorway_gloom")
	frame.target = world.Target{}
	frame.feet -= frame.sprite.Rect.Dy() // whoever passes is in front of it
	return frame
}

// themed returns the name of the theme's own sprite, if it has one in the place of a common one.
func (p *Painter) themed(name string) string {
	if own := p.plan.Theme.Name + "_" + name; p.sprites.Named(own) != nil {
		return own
	}
	return name
}

// view names the way that an opening is seen.
func view(o plan.Opening) string {
	if o.Wall == plan.East || o.Wall == plan.West {
		return "side"
	}
	return "front"
}

func (p *Painter) inWall(o plan.Opening, name string, brightness float64) thing {
	gap := gapOf(o)
	if o.Climb != 0 {
		gap = plan.TileRect(o.Tile)
	}
	sprite := p.sprites.Named(name)
	box := plan.Placed{Sprite: sprite, Foot: gap}.Box()
	t := thing{sprite: sprite, at: box.Min, feet: box.Max.Y, bright: true, light: lighting{level: levelOf(brightness).times(tint{122, 118, 120})}}
	if view(o) == "side" || o.Climb != 0 {
		t.feet -= assets.Tile // whoever passes is in front of it
	}
	return t
}

// doorThings returns a door's sprite, and then any gloom behind it and any keypad, arrow or emblem on it.
func (p *Painter) doorThings(s *Scene, exit house.Exit, o plan.Opening, brightness float64) []thing {
	declared, door := &p.plan.House.Doors[exit.Door], &p.plan.Doors[exit.Door]
	pose, posed := s.Doors[exit.Door]
	if !posed {
		pose.State = s.Game.DoorState(exit.Door)
	}
	leaf := p.inWall(o, p.doorSprite(exit, o, pose), brightness)
	leaf.at.X += pose.Shake
	leaf.target = world.Door(exit)
	leaf.unseen = p.isOpenGround(s, exit.Door)
	things := []thing{leaf}
	if strings.Contains(leaf.sprite.Name, "door_front") && (pose.State == house.Open || pose.Ajar) {
		things = append(things, p.gloomIn(leaf))
	}
	const keypadHeight, arrowHeight = 14, 18
	height := leaf.sprite.Rect.Dy()
	if showsKeypad(declared, pose) && !strings.HasSuffix(leaf.sprite.Name, "_keypad") {
		things = append(things, p.markOn(leaf, "lock_keypad", height-keypadHeight))
	}
	if declared.OneWay {
		things = append(things, p.markOn(leaf, oneWayMark(exit, p.plan), height-arrowHeight))
	}
	if door.Link == plan.Archway {
		things = append(things, p.markOn(leaf, "emblem_"+strconv.Itoa(door.Emblem), 0))
	}
	return things
}

func showsKeypad(door *house.Door, pose DoorPose) bool {
	return pose.State == house.Locked && door.Lock.Code != "" && !pose.Ajar
}

// doorSprite names the sprite for a door in a pose. A family that lacks one for the pose shows its closed one.
func (p *Painter) doorSprite(exit house.Exit, o plan.Opening, pose DoorPose) string {
	declared := &p.plan.House.Doors[exit.Door]
	family, state := p.doorFamily(exit, o), pose.State.String()
	switch {
	case pose.Ajar:
		state = "ajar"
	case pose.State == house.Open && p.plan.Doors[exit.Door].Link == plan.Archway:
		return p.themed("arch_" + view(o))
	case showsKeypad(declared, pose):
		state = "keypad"
	case pose.State == house.Closed && declared.Heavy:
		state = "heavy"
		family = strings.Replace(family, "grille", "door", 1) // the heavy door is stone and iron already
	}
	if name := family + "_" + state; p.sprites.Named(name) != nil {
		return name
	}
	return family + "_closed"
}

// doorFamily returns what the names of a door's sprites begin with, such as ship_gate_side.
func (p *Painter) doorFamily(exit house.Exit, o plan.Opening) string {
	family := p.doorStyle(exit) + view(o)
	if o.Climb > 0 {
		family = p.stairsStyle(exit) + "up"
	} else if o.Climb < 0 {
		family = p.stairsStyle(exit) + "down"
	}
	return strings.TrimSuffix(p.themed(family+"_closed"), "_closed")
}

// markOn centres a sprite on a door, some pixels down from its top.
func (p *Painter) markOn(leaf thing, name string, down int) thing {
	mark := leaf
	mark.sprite = p.sprites.Named(name)
	mark.at = leaf.at.Add(image.Pt((leaf.sprite.Rect.Dx()-mark.sprite.Rect.Dx())/2, down))
	return mark
}

// oneWayMark is an arrow on the side that a one-way door leads from, and a bar on the other.
func oneWayMark(exit house.Exit, p *plan.Plan) string {
	if !p.House.LeadsOut(exit) {
		return "oneway_barred"
	}
	_, heading := p.Threshold(exit)
	if p.Opening(exit).Climb < 0 { // all stairs are on the north wall
		heading = plan.South
	}
	return "oneway_" + heading.String()
}
