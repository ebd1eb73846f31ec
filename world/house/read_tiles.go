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
	"latchkey/world/house/syntax"
)

func (r *Resolver) readTiles() {
	total := 0
	for _, s := range r.statements[syntax.Tiles] {
		tiles, mistake := r.readGrid(s)
		if mistake != nil {
			mistake.Message += " (the room is left plain)"
			r.Report(mistake)
		} else if tiles != nil {
			total += len(tiles.Cells)
		}
		if total > maxTiles {
			r.refuse(s.Span(), "the house", "4 million tiles")
			return
		}
	}
}

// readGrid returns neither tiles nor an error for a room that has them already.
func (r *Resolver) readGrid(s syntax.Statement) (*Tiles, *Diagnostic) {
	fields := s.Fields()
	name := fields.Name()
	id, mistake := r.FindRoom(name)
	if mistake != nil {
		return nil, mistake
	}
	room := &r.Rooms[id]
	if room.Tiles != nil {
		r.warn(name.Span, fmt.Sprintf("%s has tiles on line %d already, and those are used; keep one grid", quote(name.Text), room.Tiles.Source.Line))
		return nil, nil
	}
	options := fields.Options()
	level, paintedRows, mistake := r.levelOf(s, options)
	if mistake != nil {
		return nil, mistake
	}
	t := &Tiles{Level: level, Gates: map[Exit]Gate{}, Spots: map[ItemID]image.Point{}, Ties: map[rune]Name{}, Source: s.Span()}
	if level.Endless && len(room.Exits)+len(room.Items) > 0 {
		return nil, ErrorAt(name.Span, "an endless room can have no door and no item")
	}
	for _, o := range options {
		if mistake := r.applyTilesOption(t, id, o); mistake != nil {
			return nil, mistake
		}
	}
	r.warnOfLooseMarkers(t)
	r.ExpectEnd(&fields)
	if room.Dark {
		room.Dark = false
		r.warn(name.Span, "a block room is always lit; remove light=dark from the room")
	}
	r.gateTheRest(t, id)
	t.Final = len(t.Opens) == 0 && (level.Has(blocks.Plate) || level.Has(blocks.Exit))
	room.Tiles, r.tiled = t, true
	if paintedRows != nil {
		r.painted = append(r.painted, paintedGrid{t.Source, name.Text, options, paintedRows})
	}
	return t, nil
}

func (r *Resolver) warnOfLooseMarkers(t *Tiles) {
	for _, letter := range slices.Sorted(maps.Keys(t.Markers)) {
		if t.Ties[letter] == "" {
			r.warn(t.Source, fmt.Sprintf("the marker %c stands for nothing; add %[1]c=DIR or %[1]c=ITEM to this line", letter))
		}
	}
}

// levelOf also returns the rows, if they came from pictures.
func (r *Resolver) levelOf(s syntax.Statement, options []syntax.Option) (level *blocks.Level, paintedRows []string, mistake *Diagnostic) {
	var err error
	for _, o := range options {
		switch o.Key {
		case "endless":
			seed, err := strconv.ParseUint(o.Value.Text, 10, 64)
			if err != nil {
				return nil, nil, ErrorAt(o.Span, "endless= takes a whole number, the seed of the run")
			}
			return blocks.EndlessLevel(seed), nil, nil
		case "png":
			paintedRows, err = r.stitch(strings.Split(o.Value.Text, ","))
			if err != nil {
				return nil, nil, ErrorAt(o.Span, err.Error())
			}
		}
	}
	rows, ended := s.Rows()
	if paintedRows != nil {
		rows = paintedRows
	} else if !ended {
		r.warn(s.Span(), `this grid has no "end", so it is taken to stop at the next statement; add the line`)
	}
	level, err = blocks.Parse(rows)
	if row, inRow := errors.AsType[*blocks.RowError](err); inRow && paintedRows == nil {
		return nil, nil, ErrorAt(s.RowSpan(row.Row), row.Reason)
	} else if err != nil {
		return nil, nil, ErrorAt(s.Span(), err.Error())
	}
	return level, paintedRows, nil
}

func (r *Resolver) applyTilesOption(t *Tiles, room RoomID, o syntax.Option) *Diagnostic {
	const mostTurns = 1000
	letters := []rune(o.Key)
	switch {
	case o.Key == "png" || o.Key == "endless":
	case o.Key == "opens":
		for dir := range strings.SplitSeq(o.Value.Text, ",") {
			exit, mistake := r.FindExit(syntax.Field{Text: string(r.Rooms[room].Name)}, syntax.Field{Text: dir, Span: o.Value.Span})
			if mistake != nil {
				return mistake
			}
			t.Opens = append(t.Opens, exit)
		}
	case (o.Key == "power" || o.Key == "laser") && !t.Endless:
		turns, err := strconv.Atoi(o.Value.Text)
		if err != nil || turns < 1 || turns > mostTurns {
			return ErrorAt(o.Span, o.Key+"= takes a number of turns from 1 to 1,000")
		}
		if o.Key == "power" {
			t.PowerTurns = turns
		} else {
			t.LaserTurns, t.Laser = turns, max(t.Laser, 0)
		}
	case len(letters) == 1 && blocks.IsMarker(letters[0]):
		if err := r.tie(t, room, letters[0], Name(o.Value.Text)); err != nil {
			return ErrorAt(o.Span, err.Error())
		}
		if len(r.ItemsNamed(Name(o.Value.Text))) > 0 {
			r.Note(AnItem, o.Value)
		}
	default:
		r.unknownOption(o, "opens=DIR, power=TURNS, laser=TURNS, png=FILE,FILE, endless=SEED and a marker's letter")
	}
	return nil
}

// tie makes a marker the place of one of the room's doors or items.
func (r *Resolver) tie(t *Tiles, room RoomID, letter rune, name Name) error {
	at, drawn := t.Markers[letter]
	t.Ties[letter] = name
	if !drawn {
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
	for _, item := range r.Rooms[room].Items {
		if _, placed := t.Spots[item]; !placed && r.Items[item].Name.Key() == name.Key() {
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
func (r *Resolver) gateTheRest(t *Tiles, room RoomID) {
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
