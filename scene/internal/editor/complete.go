package editor

import (
	"slices"
	"strings"

	"latchkey/world/decor"
	"latchkey/world/edit"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
	"latchkey/world/story"
)

// optionsOf has the options that each statement takes. One that ends in = has values of its own.
var optionsOf = map[syntax.Keyword]string{
	syntax.Room:    "style= light=dark",
	syntax.Door:    "key= code= hidden=yes oneway=yes needs=energy",
	syntax.Item:    "container=open container=closed container=locked surface=yes hidden=yes worn=yes key= code= icon= png= action=",
	syntax.Person:  "look= png= pronoun=he pronoun=she pronoun=they pronoun=it hidden=yes",
	syntax.Scenery: "icon= png= hidden=yes",
	syntax.Player:  "look= png=",
}

// Completions returns the word that a line ends in, and what it may be the beginning of. The source may be nil, or of an earlier text.
func Completions(upToCaret Row, source *edit.Source) (typed string, words []string) {
	const mostOffered = 8
	tokens := upToCaret.Tokens()
	if len(tokens) == 0 || source == nil {
		return "", nil
	}
	last := tokens[len(tokens)-1]
	isPastOptions := last.Role == Prose && strings.Contains(upToCaret.Text, ":")
	if isPastOptions || !strings.HasSuffix(plaintext.Fold(upToCaret.Text), last.Folded()) {
		return "", nil
	}
	for _, word := range candidates(tokens, source) {
		if folded := plaintext.Fold(word); folded == last.Folded() && !strings.HasSuffix(word, "=") {
			return "", nil // it is whole, and Enter or Tab should keep their meaning
		} else if strings.HasPrefix(folded, last.Folded()) && folded != last.Folded() && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return last.Text, words[:min(len(words), mostOffered)]
}

func candidates(tokens []Token, s *edit.Source) []string {
	last, keyword := tokens[len(tokens)-1], syntax.Keyword(tokens[0].Folded())
	switch last.Role {
	case "", Keyword:
		return words(syntax.Keywords())
	case RoomName:
		if tokens[len(tokens)-2].Role == Pair {
			return append([]string{"open", "closed", "locked"}, roomNames(s)...)
		}
		return roomNames(s)
	case PlaceName:
		return slices.Concat(roomNames(s), itemNames(s, (*house.Item).CanHold), []string{string(syntax.Player)})
	case Pair:
		return []string{"N-S", "S-N", "E-W", "W-E", "U-D", "D-U"}
	case Type:
		return words([]house.Type{house.Stationary, house.Move, house.Use})
	case Action:
		return words([]house.Verb{house.Unlock, house.Read, house.Eat, house.Drink, house.Wear, house.Light})
	case ThemeName:
		return themeNames()
	case Option:
		return append(optionValues(last.Text, s), strings.Fields(optionsOf[keyword])...)
	case Prose:
		return strings.Fields(optionsOf[keyword])
	case Effect:
		return mapped(story.Effects(), func(e story.EffectWord) string { return e.Word })
	case Name, RuleWord:
		return slices.Concat(itemNames(s, anyItem), roomNames(s), words(s.Story.Counters), ruleWords)
	default:
		return nil
	}
}

func optionValues(option string, s *edit.Source) []string {
	var values []string
	key, _, _ := strings.Cut(option, "=")
	switch theme := decor.Standard().ThemeOf(s.House); key {
	case "key":
		values = append(itemNames(s, isPortable), "none")
	case "look":
		values = words(decor.Roles())
	case "icon":
		values = mapped(theme.ThingPictures(), func(p decor.Picture) string { return string(p.Word) })
	case "style":
		values = styleNames(theme)
	}
	return mapped(values, func(value string) string { return key + "=" + value })
}
