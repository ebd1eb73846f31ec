package stage

import (
	"image"
	"maps"
	"slices"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
)

// holdBoards keeps a copy of each board that some events change, as it was
// before them, for the picture to show until their turns have been played.
func (s *Stage) holdBoards(events []world.Event) {
	held := map[house.RoomID]*blocks.Board{}
	for _, event := range slices.Backward(events) {
		if e, ok := event.(world.BoardChanged); ok && s.scene.Boards[e.Room] == nil {
			if held[e.Room] == nil {
				held[e.Room] = s.game.BlockRooms().Board(e.Room).Copy()
			}
			held[e.Room].Revert(e.Turn)
		}
	}
	maps.Copy(s.scene.Boards, held)
}

// playTurn slides the player and whatever they push, and then makes the turn on the held board.
func (s *Stage) playTurn(e world.BoardChanged) {
	turn, origin := e.Turn, s.game.Plan.Furnishing(e.Room).Origin
	slide := func(part float64) { s.scene.Slide = picture.Slide{Room: e.Room, Turn: turn, Part: part} }
	if len(turn.Pushed) > 0 {
		s.sound(sound.Push)
	}
	switch {
	case turn.Step != image.Point{} && turn.After.Fate != blocks.Shocked:
		s.walk(e.Room, []image.Point{turn.Before.Player.Add(turn.Step).Add(origin)})
		step := &s.cues[len(s.cues)-1]
		move := step.show
		step.show = func(part float64) {
			move(part)
			slide(part)
			s.figure.Reaching = len(turn.Pushed) > 0 && part < 1
		}
	case turn.After.Progress > turn.Before.Progress:
		s.queue(StepTime, nil, slide)
	}
	s.queue(0, func() {
		s.scene.Boards[e.Room].Apply(turn)
		s.scene.Slide = picture.Slide{}
		moved := turn.Scrolled * assets.Tile
		s.figure.At.X, s.camera.centre.x = s.figure.At.X-moved, s.camera.centre.x-float64(moved)
		for _, cell := range turn.Destroyed {
			s.sparks = append(s.sparks, spark{tile: cell.Add(origin).Sub(image.Pt(turn.Scrolled, 0)), frames: "puff_"})
		}
		if turn.After.Fate > blocks.Cleared {
			s.sparks = append(s.sparks, spark{tile: turn.After.Player.Add(origin), frames: "puff_"})
		}
		for _, effect := range soundsOf(turn) {
			s.play(effect)
		}
	}, nil)
}

func soundsOf(turn *blocks.Turn) (effects []sound.Effect) {
	when := func(happened bool, effect sound.Effect) {
		if happened {
			effects = append(effects, effect)
		}
	}
	fate := turn.After.Fate
	when(turn.Filled, sound.Fill)
	when(len(turn.Pushed) > 0 && turn.After.Uncovered < turn.Before.Uncovered, sound.Plate)
	when(turn.Trodden == blocks.Pickup, sound.Pickup)
	when(turn.Trodden == blocks.PowerUp, sound.Power)
	when(turn.Trodden == blocks.SpeedPad, sound.Speed)
	when(fate == blocks.Burnt || fate == blocks.Live && len(turn.Destroyed) > 0, sound.Burn)
	when(fate == blocks.Fell, sound.Fall)
	when(fate == blocks.Shocked, sound.Shock)
	when(fate == blocks.Cleared && turn.Before.Fate == blocks.Cleared && turn.Step == image.Point{} && turn.Before.Player == turn.After.Player, sound.Cleared)
	return effects
}

// puzzleSize returns how many tiles of a block room must be seen at once, or none for another room.
func (s *Stage) puzzleSize() image.Point {
	switch b := s.game.BlockRooms().Board(s.scene.Lit); {
	case b == nil:
		return image.Point{}
	case b.Level.Laser != blocks.NoLaser:
		return image.Pt(16, b.Size.Y+1)
	}
	size := s.game.Plan.Rooms[s.scene.Lit].Area.Size().Add(image.Pt(0, 1))
	if len(s.game.House.Rooms[s.scene.Lit].Exits) == 0 {
		size.X = max(size.X-1, 1) // a narrow view may cut a level's side walls in half
	}
	return size
}
