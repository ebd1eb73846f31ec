//go:build !js

package lettering

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// fontChooser finds the font in which to draw each letter.
type fontChooser struct {
	embedded map[*Typeface]*font.Face
	borrowed map[missingLetter]*font.Face // nil where the system has none
	system   *fontscan.FontMap
}

type missingLetter struct {
	text string
	look Look
}

// choose returns the typeface's own font if that has the letter, and for its box if no font does.
func (c *fontChooser) choose(letter string, typeface *Typeface) *font.Face {
	if !typeface.Covers(letter) {
		if face := c.borrow(missingLetter{letter, typeface.look}); face != nil {
			return face
		}
	}
	return c.own(typeface)
}

func (c *fontChooser) own(typeface *Typeface) *font.Face {
	if face := c.embedded[typeface]; face != nil {
		return face
	}
	face, err := font.ParseTTF(bytes.NewReader(typeface.ttf))
	if err != nil {
		panic(err) // the font is embedded
	}
	if c.embedded == nil {
		c.embedded = map[*Typeface]*font.Face{}
	}
	c.embedded[typeface] = face
	return face
}

func (c *fontChooser) borrow(letter missingLetter) *font.Face {
	if c.system == nil {
		c.system = systemFonts()
		c.borrowed = map[missingLetter]*font.Face{}
	}
	face, known := c.borrowed[letter]
	if !known {
		face = c.search(letter)
		c.borrowed[letter] = face
	}
	return face
}

// search prefers a font that has all of a letter, to one that lacks some of its marks.
func (c *fontChooser) search(letter missingLetter) (partial *font.Face) {
	runes := slices.DeleteFunc([]rune(letter.text), harfbuzz.IsDefaultIgnorable)
	for _, query := range letter.queries() {
		for _, r := range runes {
			c.system.SetQuery(query)
			c.system.SetScript(language.LookupScript(r))
			face := c.system.ResolveFace(r) // any font at all, if none has it
			if face == nil || !canPaint(face, runes[0]) {
				continue
			}
			if hasAll(face, runes) {
				return face
			}
			if partial == nil {
				partial = face
			}
		}
	}
	return partial
}

func hasAll(face *font.Face, runes []rune) bool {
	for _, r := range runes {
		if _, has := face.NominalGlyph(r); !has {
			return false
		}
	}
	return true
}

// queries returns what to ask the system for, the best first.
func (l missingLetter) queries() []fontscan.Query {
	text := fontscan.Query{Families: []string{fontscan.SansSerif}}
	switch l.look {
	case Bold:
		text.Aspect.Weight = font.WeightBold
	case Monospaced:
		text.Families = []string{fontscan.Monospace, fontscan.SansSerif}
	}
	if l.mayBeEmoji() {
		return []fontscan.Query{{Families: []string{fontscan.Emoji}}, text}
	}
	return []fontscan.Query{text}
}

func (l missingLetter) mayBeEmoji() bool {
	const asText, asEmoji = '\ufe0e', '\ufe0f'
	if strings.ContainsRune(l.text, asText) {
		return false
	}
	return strings.ContainsRune(l.text, asEmoji) || strings.ContainsFunc(l.text, isPictograph)
}

func isPictograph(r rune) bool {
	const firstEmoji, lastEmoji = 0x1f000, 0x1faff // with those too new for the unicode package
	return unicode.Is(unicode.So, r) || firstEmoji <= r && r <= lastEmoji
}
