package house

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/blocks"
)

const tilesKeyword keyword = "tiles"

// takeRows gives a tiles statement the lines up to its "end", and returns how
// many it took. With no end, it takes those that are plainly not statements.
func (s *statement) takeRows(lines []string) int {
	line := s.fields
	line.name()
	if slices.ContainsFunc(line.options(), func(o option) bool { return o.key == "png" || o.key == "endless" }) {
		if len(lines) > 0 && firstWord(lines[0]) == "end" {
			return 1
		}
		return 0
	}
	for n, row := range lines {
		switch word := firstWord(row); {
		case word == "end":
			s.rows, s.ended = lines[:n], true
			return n + 1
		case slices.ContainsFunc(passes(), func(p pass) bool { return p.keyword == word }):
			s.rows = lines[:n]
			return n
		}
	}
	s.rows = lines
	return len(lines)
}

func firstWord(line string) keyword { return keyword(fold((&fields{rest: line}).next())) }

func (r *reader) readTiles(statements []statement) {
	const mostTiles = 4 << 20
	total := 0
	for _, s := range statements {
		err := r.readGrid(s)
		if row := (*blocks.RowError)(nil); errors.As(err, &row) && s.rows != nil {
			r.leaveOut(s.line+1+row.Row, row.Reason+" (the room is left plain)")
		} else if err != nil {
			r.leaveOut(s.line, err.Error()+" (the room is left plain)")
		} else if room, _ := r.RoomNamed(s.name()); r.Rooms[room].Tiles != nil {
			if total += len(r.Rooms[room].Tiles.Cells); total > mostTiles {
				r.refusal = pastLimit(s.line, "the house", "4 million tiles")
				return
			}
		}
	}
}

func (r *reader) readGrid(s statement) error {
	name := s.name()
	id, err := r.knownRoom(name)
	if err != nil {
		return err
	}
	if earlier := r.Rooms[id].Tiles; earlier != nil {
		r.warn(s.line, fmt.Sprintf("%s has tiles on line %d already, and those are used; keep one grid", quote(name), earlier.Line))
		return nil
	}
	options := s.options()
	level, rows, err := r.levelOf(s, options)
	if err != nil {
		return err
	}
	t := &Tiles{Level: level, Gates: map[Exit]Gate{}, Spots: map[ItemID]image.Point{}, Ties: map[rune]Name{}, Line: s.line}
	if level.Endless && len(r.Rooms[id].Exits)+len(r.Rooms[id].Items) > 0 {
		return errors.New("an endless room can have no door and no item")
	}
	for _, o := range options {
		if err := r.applyTilesOption(t, id, o); err != nil {
			return err
		}
	}
	for _, letter := range slices.Sorted(maps.Keys(level.Markers)) {
		if t.Ties[letter] == "" {
			r.warn(s.line, fmt.Sprintf("the marker %c stands for nothing; add %[1]c=DIR or %[1]c=ITEM to this line", letter))
		}
	}
	if r.expectEnd(&s); r.Rooms[id].Dark {
		r.Rooms[id].Dark = false
		r.warn(s.line, "a block room is always lit; remove light=dark from the room")
	}
	r.gateTheRest(t, id)
	t.Wins = len(t.Opens)+len(r.Goals) == 0 && (level.Has(blocks.Plate) || level.Has(blocks.Exit))
	r.tiled, r.tilesEnd = true, r.tilesEnd || t.Wins || t.Endless
	if r.Rooms[id].Tiles = t; s.rows == nil && !level.Endless {
		r.painted = append(r.painted, paintedGrid{s.line, name, options, rows})
	}
	return nil
}

func (r *reader) levelOf(s statement, options []option) (level *blocks.Level, rows []string, err error) {
	rows = s.rows
	for _, o := range options {
		switch o.key {
		case "endless":
			seed, err := strconv.ParseUint(o.value, 10, 64)
			if err != nil {
				return nil, nil, errors.New("endless= takes a whole number, the seed of the run")
			}
			return blocks.EndlessLevel(seed), nil, nil
		case "png":
			if rows, err = r.stitch(strings.Split(o.value, ",")); err != nil {
				return nil, nil, err
			}
		}
	}
	if s.rows != nil && !s.ended {
		r.warn(s.line, `this grid has no "end", so it is taken to stop at the next statement; add the line`)
	}
	level, err = blocks.Parse(rows)
	return level, rows, err
}

func (r *reader) applyTilesOption(t *Tiles, room RoomID, o option) (err error) {
	const mostTurns = 1000
	letters := []rune(o.key)
	switch {
	case o.key == "png" || o.key == "endless":
	case o.key == "opens":
		for dir := range strings.SplitSeq(o.value, ",") {
			exit, err := r.knownExit(r.Rooms[room].Name, Name(dir))
			if t.Opens = append(t.Opens, exit); err != nil {
				return err
			}
		}
	case (o.key == "power" || o.key == "laser") && !t.Endless:
		turns, err := strconv.Atoi(o.value)
		if err != nil || turns < 1 || turns > mostTurns {
			return fmt.Errorf("%s= takes a number of turns from 1 to 1,000", o.key)
		}
		if o.key == "power" {
			t.PowerTurns = turns
		} else {
			t.LaserTurns, t.Laser = turns, max(t.Laser, 0)
		}
	case len(letters) == 1 && blocks.IsMarker(letters[0]):
		return r.tie(t, room, letters[0], Name(o.value))
	default:
		r.unknownOption(t.Line, o, "opens=DIR, power=TURNS, laser=TURNS, png=FILE,FILE, endless=SEED and a marker's letter")
	}
	return nil
}

// tie makes a marker the place of one of the room's doors or items.
func (r *reader) tie(t *Tiles, room RoomID, letter rune, name Name) error {
	at, drawn := t.Markers[letter]
	if t.Ties[letter] = name; !drawn {
		return fmt.Errorf("the grid has no marker %c; draw it, or remove %[1]c=", letter)
	}
	if exits := r.ExitsToward(room, ParseDirection(name)); len(exits) == 1 {
		outward := r.End(exits[0]).Dir.Bearing.outward()
		if r.End(exits[0]).Dir.Bearing == Nowhere {
			outward = nearestSide(at, t.Size)
		}
		if t.OpensOnto(at, outward) {
			return fmt.Errorf("the marker %c is not on the side of the grid that the door %s is on; move it there", letter, quote(name))
		}
		t.Gates[exits[0]] = Gate{t.Tunnel(at, outward), outward}
		return nil
	}
	for _, item := range r.ItemsNamed(name) {
		if _, placed := t.Spots[item]; r.Items[item].Place == InRoom(room) && !placed {
			t.Spots[item] = at
			return nil
		}
	}
	return errors.New(quote(r.Rooms[room].Name) + " has no door or item " + quote(name))
}

func nearestSide(at, size image.Point) image.Point {
	distances := []int{at.Y, size.X - 1 - at.X, size.Y - 1 - at.Y, at.X}
	return blocks.Steps()[slices.Index(distances, slices.Min(distances))]
}

// gateTheRest cuts a gate for each door that has no marker.
func (r *reader) gateTheRest(t *Tiles, room RoomID) {
	for i, exit := range r.Rooms[room].Exits {
		if _, marked := t.Gates[exit]; marked {
			continue
		}
		outward := r.End(exit).Dir.Bearing.outward()
		if r.End(exit).Dir.Bearing == Nowhere {
			sides := blocks.Steps()
			outward = sides[i%len(sides)]
		}
		t.Gates[exit] = Gate{t.Tunnel(t.Outermost(outward).Add(outward), outward), outward}
	}
}
