package stage

import (
	"image"
	"math"
	"time"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Show queues the animation of a command's events.
func (s *Stage) Show(events []world.Event) {
	s.camera.pan = vector{}
	s.holdBoards(events)
	for _, event := range events {
		s.show(event)
	}
	s.queue(0, nil, nil) // even a turn on the spot ends in settle
}

func (s *Stage) show(event world.Event) {
	switch e := event.(type) {
	case world.Walked:
		s.walk(e.Room, e.Path)
	case world.BoardChanged:
		s.playTurn(e)
	case world.Entered:
		s.enter(e)
	case world.Transported:
		s.transport(e)
	case world.Placed:
		s.place(e)
	case world.Equipped:
		s.sound(sound.Equip)
	case world.StateChanged:
		s.turn(e)
	case world.Moved:
		s.carry(e)
	case world.ItemRead:
		s.sound(sound.Page)
	case world.Consumed:
		s.sound(map[house.Verb]sound.Effect{house.Eat: sound.Eat, house.Drink: sound.Drink}[s.game.House.Items[e.Item].Action])
	case world.Acted:
		s.reach(e.Command.Object, sound.Use)
	case world.Examined:
		s.sound(sound.Click)
	case world.Revealed:
		s.reveal(e)
	case world.SawAll:
		s.sound(sound.Reveal)
	case world.Ended:
		s.sound(map[world.Outcome]sound.Effect{world.Won: sound.Win, world.Lost: sound.Lose}[e.Outcome])
	case world.Rewound:
		clear(s.strolls)
		s.settle()
		s.play(sound.Undo)
	case world.Refused:
		s.refuse(e)
	case world.Lit:
		if e.On {
			s.sound(sound.Strike)
		} else {
			s.sound(sound.Douse)
		}
	case world.NightEvent:
		s.showNight(e)
	case world.Stepped, world.Waited, world.Looked, world.HoldingShown, world.ScoreShown, world.Said, world.Removed,
		world.Concealed, world.Greeted, world.Shrugged, world.TopicsOffered, world.Asked, world.ArcadeStarted, world.ArcadeFinished: // only told
	}
}

var footsteps = map[decor.Ground]sound.Effect{
	decor.Wood: sound.StepWood, decor.Stone: sound.StepStone, decor.Soft: sound.StepSoft, decor.Grass: sound.StepGrass,
}

func (s *Stage) walk(room house.RoomID, path []image.Point) {
	var from image.Point
	var strides float64
	s.queue(time.Duration(len(path))*StepTime, func() { from, strides = s.figure.At, s.strides }, func(part float64) {
		tiles := part * float64(len(path))
		i := min(int(tiles), len(path)-1)
		start, end := from, path[i].Mul(assets.Tile)
		if i > 0 {
			start = path[i-1].Mul(assets.Tile)
		}
		s.figure.At = vectorOf(start).toward(vectorOf(end), tiles-float64(i)).point()
		const framesPerTile, tilesPerFootfall = 1.5, 4.0 / 3
		now := strides + tiles
		if int(now/tilesPerFootfall) != int(s.strides/tilesPerFootfall) {
			s.play(footsteps[s.game.Plan.Rooms[room].Kind.Ground])
		}
		s.strides, s.figure.Stride, s.figure.Reaching = now, int(now*framesPerTile)%4, false
		if start != end {
			s.figure.Facing = plan.HeadingOf(end.Sub(start))
		}
	})
}

func (s *Stage) enter(e world.Entered) {
	p := s.game.Plan
	if e.First {
		s.scene.Unopened[e.Room] = true
	}
	if crossing := p.Crossing(e.Via); crossing != nil {
		s.queue(0, func() { s.light(e.Room) }, nil)
		s.walk(e.Room, crossing)
		return
	}
	effect, out, in := sound.Stairs, p.Opening(e.Via), p.Opening(e.Via.Back())
	if p.Doors[e.Via.Door].Link == plan.Archway {
		effect = sound.Archway
	}
	s.sound(effect)
	s.walk(p.House.End(e.Via).Room, []image.Point{out.Tile})
	s.queue(110*time.Millisecond, nil, func(part float64) { s.veil = part })
	s.queue(110*time.Millisecond, func() {
		s.light(e.Room)
		s.figure.At, s.figure.Facing, s.camera.jump = in.Tile.Mul(assets.Tile), in.Wall.Opposite(), true
	}, func(part float64) { s.veil = 1 - part })
	s.walk(e.Room, []image.Point{in.Inside()})
}

func (s *Stage) transport(e world.Transported) {
	const fade = 220 * time.Millisecond
	if e.First {
		s.scene.Unopened[e.Room] = true
	}
	s.sound(sound.Archway)
	s.queue(fade, nil, func(part float64) { s.veil = part })
	s.queue(fade, func() {
		s.light(e.Room)
		s.figure.At, s.figure.Facing, s.camera.jump = e.Tile.Mul(assets.Tile), plan.South, true
	}, func(part float64) { s.veil = 1 - part })
}

// reach has the player face a door or an item, and put out an arm.
func (s *Stage) reach(t world.Target, effect sound.Effect) {
	facing := s.game.Player().Facing
	if t.Kind == world.ADoor {
		_, facing = s.game.Plan.Threshold(t.Exit)
	}
	s.queue(130*time.Millisecond, func() {
		s.figure.Facing, s.figure.Stride = facing, 0
		s.play(effect)
	}, func(part float64) { s.figure.Reaching = part < 1 })
}

func (s *Stage) turn(e world.StateChanged) {
	isDoor := e.Target.Kind == world.ADoor
	effect := sound.Unlock
	switch {
	case e.To == house.Locked:
		effect = sound.Lock
	case e.To == house.Open && isDoor:
		effect = sound.DoorOpen
	case e.To == house.Open:
		effect = sound.LidOpen
	case e.From == house.Open && isDoor:
		effect = sound.DoorClose
	case e.From == house.Open:
		effect = sound.LidClose
	}
	door := e.Target.Exit.Door
	if _, posed := s.scene.Doors[door]; isDoor && !posed {
		s.scene.Doors[door] = picture.DoorPose{State: e.From}
	}
	if e.ByItself {
		s.sound(effect)
	} else {
		s.reach(e.Target, effect)
	}
	if isDoor {
		swings := e.From == house.Open || e.To == house.Open
		s.queue(130*time.Millisecond, nil, func(part float64) {
			s.scene.Doors[door] = picture.DoorPose{State: e.To, Ajar: swings && part < 1}
		})
	}
}

func (s *Stage) refuse(e world.Refused) {
	t := e.Command.Object
	rattles := e.Why == world.IsLocked || e.Why == world.NoKey || e.Why == world.TooHeavy || e.Why == world.WrongKey
	switch {
	case t.Kind == world.ATile || e.Why == world.Stopped:
	case t.Kind == world.ADoor && rattles:
		state := s.game.DoorState(t.Exit.Door)
		s.reach(t, sound.Rattle)
		s.queue(260*time.Millisecond, nil, func(part float64) {
			s.scene.Doors[t.Exit.Door] = picture.DoorPose{State: state, Shake: int(math.Round(1.8 * (1 - part) * math.Sin(part*7*math.Pi)))}
		})
	default:
		s.sound(sound.Refuse)
	}
}
