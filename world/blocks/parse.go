package blocks

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// RowError is a fault in one row of a grid, counted from 0.
type RowError struct {
	Row    int
	Reason string
}

func (e *RowError) Error() string { return e.Reason }

// IsMarker reports whether a letter of a grid stands for a door or an item.
func IsMarker(letter rune) bool {
	return 'a' <= letter && letter <= 'z' || '1' <= letter && letter <= '9'
}

// Parse reads a grid. A level with a wall missing round it is given one.
func Parse(rows []string) (*Level, error) {
	size := image.Pt(0, len(rows))
	for _, row := range rows {
		size.X = max(size.X, utf8.RuneCountInString(row))
	}
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	// It is read with a spare ring round it, which enclose makes wall or crops.
	size = size.Add(image.Pt(2, 2))
	l := &Level{
		Grid: Grid{size, make([]Cell, size.X*size.Y)}, Markers: map[rune]image.Point{},
		PowerTurns: usualPowerTurns, Laser: NoLaser, LaserTurns: usualLaserTurns,
	}
	for y, row := range rows {
		for x, letter := range []rune(row + strings.Repeat(" ", size.X-2-utf8.RuneCountInString(row))) {
			if err := l.readTile(image.Pt(x+1, y+1), letter); err != nil {
				return nil, &RowError{y, fmt.Sprintf("column %d %v", x+1, err)}
			}
		}
	}
	return l, l.enclose()
}

func (l *Level) readTile(p image.Point, letter rune) error {
	cell := &l.Cells[l.Index(p)]
	cell.Ground = Floor
	switch _, repeated := l.Markers[letter]; {
	case letter == '-' || letter == '_':
	case letter == pushOnPlate:
		*cell = Cell{Plate, Push}
	case letter == laserLetter:
		l.Laser = p.X
	case letter == startLetter || letter == startOnPlate:
		if l.Start != (image.Point{}) {
			return errors.New("has a second start; keep one @")
		}
		l.Start = p
		if letter == startOnPlate {
			cell.Ground = Plate
		}
	case repeated:
		return fmt.Errorf("has the marker %c again; use each once", letter)
	case IsMarker(letter):
		cell.Ground, l.Markers[letter] = Marked, p
	default:
		ground, isGround := groundOf(letter)
		block, isBlock := blockOf(letter)
		switch {
		case isGround:
			cell.Ground = ground
		case isBlock:
			cell.Block = block
		default:
			return fmt.Errorf("has %q, which is not a tile; the tiles are %s, a space, and a to z or 1 to 9 as markers", letter, drawnLetters())
		}
	}
	return nil
}

// enclose makes the floor that nobody could reach Void, walls the rest in, and crops the grid to it.
func (l *Level) enclose() error {
	if err := l.chooseStart(); err != nil {
		return err
	}
	l.voidFloorOutsideWalls()
	inside, _ := l.flood(l.Start, func(c Cell) bool { return !c.Ground.Solid() })
	for _, letter := range slices.Sorted(maps.Keys(l.Markers)) {
		if p := l.Markers[letter]; !inside[l.Index(p)] {
			return &RowError{p.Y - 1, fmt.Sprintf("walls cut the marker %c off from the rest; join it up", letter)}
		}
	}
	l.voidFloor(func(index int) bool { return !inside[index] })
	l.wallIn(inside)
	l.crop(l.extent())
	return nil
}

// chooseStart gives a grid with no @ its first marker, or else its first bare floor.
func (l *Level) chooseStart() error {
	if l.Start != (image.Point{}) {
		return nil
	}
	at := slices.IndexFunc(l.Cells, func(c Cell) bool { return c.Ground == Marked })
	if at < 0 {
		at = slices.Index(l.Cells, Cell{Ground: Floor})
	}
	if at < 0 {
		return errors.New("the grid has no floor")
	}
	l.Start = l.Point(at)
	return nil
}

// voidFloorOutsideWalls is for a marker in the outer wall. It is a way in, and does not make the floor
// outside that wall part of the room.
func (l *Level) voidFloorOutsideWalls() {
	isGap := func(c Cell) bool { return c.Ground != Wall && c.Ground != Marked }
	outside, _ := l.flood(image.Point{}, isGap)
	enclosesAny := false
	for i, cell := range l.Cells {
		enclosesAny = enclosesAny || !outside[i] && isGap(cell)
	}
	if enclosesAny && !outside[l.Index(l.Start)] {
		l.voidFloor(func(index int) bool { return outside[index] })
	}
}

// voidFloor makes some bare floor Void.
func (l *Level) voidFloor(where func(index int) bool) {
	for i, cell := range l.Cells {
		if cell == (Cell{Ground: Floor}) && where(i) {
			l.Cells[i] = Cell{}
		}
	}
}

// wallIn puts a wall wherever the room meets the void, except beside a marker, which may be a door.
func (l *Level) wallIn(inside []bool) {
	for i, cell := range l.Cells {
		if !inside[i] || cell.Ground == Marked {
			continue
		}
		for _, step := range Steps() {
			if next := l.Point(i).Add(step); l.At(next).Ground == Void {
				l.Cells[l.Index(next)].Ground = Wall
			}
		}
	}
}

// extent returns the smallest rectangle round all that is not Void.
func (l *Level) extent() (all image.Rectangle) {
	for i, cell := range l.Cells {
		if p := l.Point(i); cell.Ground != Void {
			all = all.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return all
}

func (l *Level) crop(to image.Rectangle) {
	cropped := Grid{Size: to.Size()}
	for y := to.Min.Y; y < to.Max.Y; y++ {
		cropped.Cells = append(cropped.Cells, l.Cells[l.Index(image.Pt(to.Min.X, y)):][:to.Dx()]...)
	}
	l.Grid = cropped
	l.Start = l.Start.Sub(to.Min)
	for letter, p := range l.Markers {
		l.Markers[letter] = p.Sub(to.Min)
	}
	if l.Laser != NoLaser {
		l.Laser = max(l.Laser-to.Min.X, 0)
	}
}

// drawnLetters lists the letters that an author draws with, which are those that can be painted too.
func drawnLetters() string {
	var letters []string
	for _, p := range pieces() {
		if p.colours != nil && p.letter != ' ' {
			letters = append(letters, string(p.letter))
		}
	}
	return strings.Join(letters, " ")
}
