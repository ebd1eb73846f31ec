package house

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Pronoun is how a person is spoken of. It is empty if the author has not said.
type Pronoun string

// The pronouns.
const (
	He   Pronoun = "he"
	She  Pronoun = "she"
	They Pronoun = "they"
	It   Pronoun = "it"
)

// PronounOf reads any form of a pronoun, such as "her". It is empty for another word.
func PronounOf(word string) Pronoun {
	return map[string]Pronoun{"he": He, "him": He, "she": She, "her": She, "they": They, "them": They, "it": It}[word]
}

// Character is who the player is.
type Character struct {
	Name, Look Name
	Text       string
	Art        Art
	png        Name
	LookSource syntax.Span
}

// IsPlayer reports whether a name stands for the player. A room or an item of that name wins.
func (h *House) IsPlayer(name Name) bool {
	_, isRoom := h.RoomNamed(name)
	isCalled := name.Key() == Key(syntax.Player) || h.Player.Name != "" && name.Key() == h.Player.Name.Key()
	return isCalled && !isRoom && len(h.ItemsNamed(name)) == 0
}

func (r *Resolver) readPlayer() {
	s, found := r.onlyOne(r.statements[syntax.Player])
	if !found {
		return
	}
	fields := s.Fields()
	if beginsWithName(fields) {
		r.Player.Name = Name(fields.Name().Text)
	}
	for _, o := range fields.Options() {
		switch o.Key {
		case "look":
			r.Player.Look, r.Player.LookSource = Name(o.Value.Text), o.Span
		case "png":
			r.Player.png = r.readPNGOption(o)
		default:
			r.unknownOption(o, "look=NAME and png=FILE")
		}
	}
	text, _ := fields.Text()
	r.Player.Text = text.Text
}

// beginsWithName tells "player Mira A cadet." from "player A cadet.", by whether a
// sentence, an option or nothing follows the first word.
func beginsWithName(fields syntax.Fields) bool {
	if fields.InText() || len(fields.Options()) > 0 || slices.Contains([]string{"", "a", "an", "the", "you", "i"}, fields.Name().Folded()) {
		return false
	}
	next := fields.Peek()
	return next.Text == "" || len(fields.Options()) > 0 || plaintext.Capitalised(next.Text) == next.Text
}

func (r *Resolver) readPeopleAndScenery() (lines []itemLine) {
	statements := slices.Concat(r.statements[syntax.Person], r.statements[syntax.Scenery])
	slices.SortStableFunc(statements, func(a, b syntax.Statement) int { return cmp.Compare(a.Line(), b.Line()) })
	for _, s := range statements {
		line := itemLine{Item: Item{Role: Scenery, Fixed: true, Source: s.Span()}, fields: s.Fields()}
		if s.Keyword() == syntax.Person {
			line.Role, line.Lid = Person, Closed // what they carry does not show
		}
		name := line.fields.Name()
		line.Name, line.place = Name(name.Text), line.fields.Name()
		r.Note(AnItem, name)
		if line.place.Text == "" {
			r.leaveOut(line.place.Span, fmt.Sprintf("a name and a room are needed; write it as %s NAME ROOM TEXT", s.Keyword()))
			continue
		}
		for _, o := range line.fields.Options() {
			r.readRoleOption(&line.Item, o)
		}
		line.Text = r.description(&line.fields)
		lines = append(lines, line)
	}
	return lines
}

func (r *Resolver) readRoleOption(item *Item, o syntax.Option) {
	yes, isYesOrNo := yesOrNo(o.Value.Text)
	pronoun, _, _ := strings.Cut(o.Value.Folded(), "/")
	switch isPerson := item.Role == Person; {
	case o.Key == "hidden" && isYesOrNo:
		item.Hidden = yes
	case o.Key == "png":
		item.png = r.readPNGOption(o)
	case o.Key == "look" && isPerson:
		item.Look, item.IconSource = Name(o.Value.Text), o.Span
	case o.Key == "pronoun" && isPerson && PronounOf(pronoun) != "":
		item.Pronoun = PronounOf(pronoun)
	case isPerson:
		r.unknownOption(o, "look=NAME, png=FILE, pronoun=he|she|they|it and hidden=yes")
	case o.Key == "icon":
		item.Icon, item.IconSource = Name(o.Value.Text), o.Span
	default:
		r.unknownOption(o, "icon=NAME, png=FILE and hidden=yes")
	}
}
