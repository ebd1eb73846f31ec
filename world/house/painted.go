package house

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"latchkey/world/blocks"
	"latchkey/world/house/syntax"
)

// paintedGrid is a tiles statement whose rows came from PNG files.
type paintedGrid struct {
	source  syntax.Span
	room    string
	options []syntax.Option
	rows    []string
}

// stitch joins the grids of some PNG files from west to east. Only the first start and laser count.
func (r *Resolver) stitch(files []string) (rows []string, err error) {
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
		withoutRepeats := repeatRemover(strings.Join(rows, ""))
		for y := range rows {
			rows[y] += withoutRepeats.Replace(piece[y])
		}
	}
	return rows, nil
}

// repeatRemover takes the start and the laser out of a piece, where the grid so far has them.
func repeatRemover(soFar string) *strings.Replacer {
	var pairs []string
	if strings.ContainsAny(soFar, "@+") {
		pairs = append(pairs, "@", " ", "+", ".")
	}
	if strings.Contains(soFar, "L") {
		pairs = append(pairs, "L", " ")
	}
	return strings.NewReplacer(pairs...)
}

func (r *Resolver) readPainted(name string) ([]string, error) {
	picture, err := r.readPicture(name, blocks.CheckSize)
	if err != nil {
		return nil, err
	}
	return blocks.RowsOf(picture)
}

// WithPaintedRows returns a house's text with its pictures written out as grids and sprites,
// so that it needs no other file. They go at the end, where they move no line.
func (r *Resolver) WithPaintedRows(text string) string {
	if len(r.painted)+len(r.paintedSprites) == 0 {
		return text
	}
	var edits []syntax.Edit
	var grids []string
	for _, grid := range r.painted {
		edits = append(edits, syntax.InsertBefore(syntax.Span{Line: grid.source.Line, Column: 1, End: grid.source.End}, "# "))
		header := []string{string(syntax.Tiles), grid.room}
		for _, o := range grid.options {
			if o.Key != "png" {
				header = append(header, o.Key+"="+o.Value.Text)
			}
		}
		grids = appendGrid(grids, strings.Join(header, " "), grid.rows)
	}
	for _, sprite := range r.paintedSprites {
		grids = appendGrid(grids, string(syntax.Sprite)+" "+sprite.Name, sprite.Lines())
	}
	if strings.HasSuffix(text, "\n") { // saves are matched by their text, which has an empty line here
		grids = slices.Insert(grids, 0, "")
	}
	return syntax.Parse(text).Apply(edits...).Append(grids...).String()
}

func appendGrid(lines []string, header string, rows []string) []string {
	lines = append(lines, header)
	lines = append(lines, rows...)
	return append(lines, "end")
}
