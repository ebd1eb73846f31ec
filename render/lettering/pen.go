//go:build !js

package lettering

import (
	"image"
	"image/color"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapedSize is the size at which all text is shaped, to be scaled after. The shaper knows only whole sizes.
const shapedSize = 1024

// pen shapes text in the embedded fonts and the system's, and paints it in software.
type pen struct {
	fonts  fontChooser
	shaper shaping.HarfbuzzShaper
}

func (p *pen) advance(part Line, face Face) (width float64) {
	for _, run := range p.shape(part, face.Typeface) {
		width += face.scaled(run.Advance)
	}
	return width
}

func (p *pen) draw(dst *image.RGBA, dot position, part Line, face Face, colour color.RGBA) {
	for _, run := range p.shape(part, face.Typeface) {
		for _, shaped := range run.Glyphs {
			origin := position{dot.x + face.scaled(shaped.XOffset), dot.y - face.scaled(shaped.YOffset)}
			glyph{shaped, run.Face, face, origin}.paint(dst, colour)
			dot.x += face.scaled(shaped.Advance)
		}
	}
}

// scaled turns a length of the shaper's into pixels.
func (f Face) scaled(length fixed.Int26_6) float64 {
	return float64(length) / float64(fixed.I(shapedSize)) * f.Size
}

// shape returns the glyphs of a stretch, from left to right.
func (p *pen) shape(part Line, typeface *Typeface) (shaped []shaping.Output) {
	for _, run := range p.runs(part, typeface) {
		shaped = append(shaped, p.shaper.Shape(run))
	}
	if part.Direction == RightToLeft {
		slices.Reverse(shaped)
	}
	return shaped
}

// runs cuts a stretch where its font or its script changes. It goes by whole letters,
// as the shaper's own cutting does not, so that an emoji of several characters stays in one font.
func (p *pen) runs(part Line, typeface *Typeface) (runs []shaping.Input) {
	next := shaping.Input{Text: []rune(part.Text), Size: fixed.I(shapedSize), Direction: di.DirectionLTR}
	if part.Direction == RightToLeft {
		next.Direction = di.DirectionRTL
	}
	for _, letter := range Letters(part.Text) {
		runes := []rune(letter)
		next.RunStart = next.RunEnd
		next.RunEnd += len(runes)
		next.Face = p.fonts.choose(letter, typeface)
		next.Script = language.LookupScript(runes[0])
		if last := len(runs) - 1; last >= 0 && continues(runs[last], next) {
			runs[last].RunEnd = next.RunEnd
		} else {
			runs = append(runs, next)
		}
	}
	return runs
}

func continues(run, next shaping.Input) bool {
	return next.Face == run.Face && (next.Script == run.Script || !next.Script.Strong())
}
