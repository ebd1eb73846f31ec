package prose

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/solve"
)

// Notable is Tell for steps that the player watches being taken: it leaves out what the picture says.
func Notable(g *world.Game, events []world.Event) []Line {
	return Tell(g, slices.DeleteFunc(slices.Clone(events), func(event world.Event) bool {
		played, isTurn := event.(world.BoardChanged)
		_, isRefusal := event.(world.Refused)
		return isRefusal || isTurn && played.Turn.After.Fate == played.Turn.Before.Fate
	}))
}

func (t teller) boardChanged(e world.BoardChanged) (lines []Line) {
	turn := e.Turn
	if n := len(turn.Pushed); n == 1 {
		lines = plain("You push the block {}.", verbatim(plan.HeadingOf(turn.Step).String()))
	} else if n > 1 {
		lines = plain("You push {} {}.", verbatim(Count(n, "block")), verbatim(plan.HeadingOf(turn.Step).String()))
	}
	say := func(when bool, tone Tone, text string) {
		if when {
			lines = append(lines, Say(tone, text))
		}
	}
	say(turn.Filled, Plain, "A block drops into the pit and fills it.")
	say(len(turn.Pushed) > 0 && turn.After.Uncovered < turn.Before.Uncovered, Plain, "A plate sinks with a click.")
	say(turn.Trodden == blocks.Pickup, Plain, "You pick up a gem.")
	say(turn.Trodden == blocks.PowerUp, Plain, "For "+Count(turn.After.Power, "turn")+" you can push any block.")
	say(turn.Before.Power == 1 && turn.After.Power == 0, Plain, "The power has run out.")
	say(turn.Trodden == blocks.SpeedPad && turn.After.Speed > turn.Before.Speed, Refusal, "The pad clicks, and the laser speeds up.")
	say(turn.Before.Fate == blocks.Live && turn.After.Fate == blocks.Cleared && !t.Story.WinsByClearing(t.House.Rooms[e.Room].Tiles),
		Triumph, "That has done it. The pieces sink into the floor, and the room is clear.")
	return lines
}

// stepped confirms a step or a wait, unless what came of it has, and says where the laser is.
func (t teller) stepped(confirmation string, events []world.Event) (lines []Line) {
	spoken := slices.ContainsFunc(events, func(event world.Event) bool {
		played, isTurn := event.(world.BoardChanged)
		return isTurn && (len(t.boardChanged(played)) > 0 || played.Turn.After.Fate == blocks.Shocked)
	})
	if !spoken {
		lines = plain(confirmation)
	}
	if b := t.BlockRooms().Board(t.Player().Room); t.BlockRooms().OnBoard() && b.Speed > 0 && b.Fate == blocks.Live {
		lines = append(lines, plain("The laser is {} behind you.", verbatim(Count(b.Player.X-b.LaserColumn(), "tile")))...)
	}
	return lines
}

// grid draws an unsolved room, or the part of a large one that is round the player.
func (t teller) grid() (lines []Line) {
	room := t.Player().Room
	if !t.BlockRooms().Unsolved(room) {
		return nil
	}
	b, tiles := t.BlockRooms().Board(room), t.House.Rooms[room].Tiles
	part := partShown(b)
	rows := b.Rows(part)
	key, absent := blocks.Key(rows), t.emptyMarkers(room)
	for _, row := range rows {
		lines = append(lines, Say(Grid, strings.Map(func(letter rune) rune { return cmp.Or(absent[letter], letter) }, row)))
	}
	for _, letter := range slices.Sorted(maps.Keys(tiles.Ties)) {
		if absent[letter] == 0 {
			key = append(key, string(letter)+" "+tiles.Ties[letter].Shown())
		}
	}
	lines = append(lines, Say(GridKey, strings.Join(key, ", ")+"."))
	if part != b.Bounds() && !b.Level.Endless {
		lines = append(lines, Say(GridKey, fmt.Sprintf("The grid is cut to the part round you: columns %d to %d of %d, and rows %d to %d of %d.",
			part.Min.X+1, part.Max.X, b.Size.X, part.Min.Y+1, part.Max.Y, b.Size.Y)))
	}
	if b.Power > 0 {
		lines = append(lines, plain("You can push any block for {}.", verbatim(Count(b.Power, "more turn")))...)
	}
	return lines
}

// partShown is all of a puzzle of any usual size. In a race with a laser, only what is near matters.
func partShown(b *blocks.Board) image.Rectangle {
	most := image.Pt(100, 100)
	if b.Level.Laser != blocks.NoLaser {
		most = image.Pt(64, 32)
	}
	size := image.Pt(min(b.Size.X, most.X), min(b.Size.Y, most.Y))
	corner := image.Pt(min(max(b.Player.X-size.X/4, 0), b.Size.X-size.X), min(max(b.Player.Y-size.Y/2, 0), b.Size.Y-size.Y))
	return image.Rectangle{corner, corner.Add(size)}
}

// emptyMarkers maps to a blank the letter of each marker whose item is hidden, or no longer there.
func (t teller) emptyMarkers(room house.RoomID) map[rune]rune {
	tiles, blanks := t.House.Rooms[room].Tiles, map[rune]rune{}
	for item, at := range tiles.Spots {
		isThere := !t.Hidden(item) && t.Location(item) == world.Floor(room) && t.Spot(item).Foot.Min == at.Add(t.Plan.Furnishing(room).Origin)
		for letter, marked := range tiles.Markers {
			if marked == at && !isThere {
				blanks[letter] = ' '
			}
		}
	}
	return blanks
}

// EndingText returns the words for how a game ended: the author's, or what a block room did.
func EndingText(e world.Ending) string {
	if e.Slain {
		return "That blow was one too many, and everything goes dark."
	}
	switch e.Fate {
	case blocks.Fell:
		return "You fall into the pit."
	case blocks.Shocked:
		return "You touch the hazard block, and that is that."
	case blocks.Burnt:
		return "The laser has caught up with you."
	default:
		return e.Text
	}
}

// puzzleHint is a hint among blocks: that there is a way, then which block, then the steps.
func (t teller) puzzleHint(a solve.Advice, depth Depth) Line {
	aim := "Head for the tile"
	if a.Step.Command.Verb == world.Push {
		aim = "Move the block"
	}
	switch offset := a.Marks[0].Tile.Sub(t.Player().Tile); {
	case depth == Nudge:
		return Compose(Plain, "There is a way through from here. Ask for another {} to learn where to begin.", typed(world.Hint))
	case depth == Place && offset != image.Point{}:
		return Compose(Plain, "{} {} of you. One more {} gives the steps.", verbatim(aim), verbatim(bearing(offset)), typed(world.Hint))
	}
	return Compose(Plain, "Type: {}", typed(t.spellAll(a.Commands)))
}

// bearing says "2 north and 1 east".
func bearing(offset image.Point) string {
	var parts []string
	for _, part := range [...]image.Point{{0, offset.Y}, {offset.X, 0}} {
		if tiles := plan.Distance(part, image.Point{}); tiles > 0 {
			parts = append(parts, fmt.Sprint(tiles, " ", plan.HeadingOf(part)))
		}
	}
	return strings.Join(parts, " and ")
}

// Gems says how many of a board's have been picked up, as in "2 of 4". The endless run has no total.
func Gems(b *blocks.Board) string {
	if b.Level.Endless {
		return strconv.Itoa(b.Pickups)
	}
	return fmt.Sprintf("%d of %d", b.Pickups, b.Level.Count(blocks.Pickup))
}
