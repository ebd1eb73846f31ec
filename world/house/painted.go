package house

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	"latchkey/world/blocks"
)

// paintedGrid is a tiles statement whose rows came from PNG files.
type paintedGrid struct {
	line    int
	room    Name
	options []option
	rows    []string
}

// stitch joins the grids of some PNG files from west to east. Only the first start and laser count.
func (r *reader) stitch(files []string) (rows []string, err error) {
	for _, file := range files {
		if file == "" {
			return nil, errors.New("png= takes names with commas between them and no spaces, as in png=a.png,b.png")
		}
		piece, err := r.readPainted(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if rows == nil {
			rows = make([]string, len(piece))
		}
		if len(piece) != len(rows) {
			return nil, fmt.Errorf("%s is %d pixels high and %s is %d; make them the same", file, len(piece), files[0], len(rows))
		}
		if err := blocks.CheckSize(image.Pt(len(rows[0])+len(piece[0]), len(rows))); err != nil {
			return nil, err
		}
		var again []string
		if soFar := strings.Join(rows, ""); strings.ContainsAny(soFar, "@+") {
			again = append(again, "@", " ", "+", ".")
		}
		if strings.Contains(strings.Join(rows, ""), "L") {
			again = append(again, "L", " ")
		}
		for y := range rows {
			rows[y] += strings.NewReplacer(again...).Replace(piece[y])
		}
	}
	return rows, nil
}

func (r *reader) readPainted(name string) ([]string, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, ":"):
		return nil, errors.New("a picture must be inside the house's folder")
	case r.folder == nil:
		return nil, errors.New("pictures can be read only beside a house file on disk; save a game of it on a desktop and open the save here, or build a site with --house")
	}
	file, err := r.folder.Open(name)
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return nil, pathError.Err
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return blocks.ReadPNG(file)
}

// withPaintedRows returns a house's text with its pictures written out as grids,
// so that it needs no other file. They go at the end, where they move no line.
func (r *reader) withPaintedRows(text string) string {
	if len(r.painted) == 0 {
		return text
	}
	lines := strings.Split(text, "\n")
	for _, grid := range r.painted {
		lines[grid.line-1] = "# " + lines[grid.line-1]
		header := []string{"tiles", string(grid.room)}
		for _, o := range grid.options {
			if o.key != "png" {
				header = append(header, o.key+"="+o.value)
			}
		}
		lines = append(append(append(lines, strings.Join(header, " ")), grid.rows...), "end")
	}
	return strings.Join(lines, "\n") + "\n"
}
