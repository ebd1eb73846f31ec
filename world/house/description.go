package house

import (
	"regexp"
	"strings"

	"latchkey/world/house/syntax"
)

func (r *Resolver) unknownOption(o syntax.Option, known string) {
	r.warn(o.Span, "the option "+quoteOption(o)+" is ignored; this statement takes "+known)
}

func quoteOption(o syntax.Option) string { return quote(o.Key + "=" + o.Value.Text) }

// strayOption matches an option that came after the text, or has spaces round its =.
var strayOption = regexp.MustCompile(`(?i)\b(style|key|code|needs|container|hidden|icon|action|worn|surface|oneway|pronoun|look) *= *\S*`)

// description takes the free text that ends a statement, less anything that
// looks like someone's own extension to the format.
func (r *Resolver) description(fields *syntax.Fields) string {
	whole := *fields
	field, marked := fields.Text()
	text := field.Text
	if marked || text == "" {
		return text
	}
	part := func(from, to int) syntax.Field {
		words := whole.Part(from, to)
		return words.Rest()
	}
	end := len(text)
	if flag := flagIndex(text); flag >= 0 {
		end = flag
	}
	kept := strings.TrimSpace(text[:end])
	hasWords := strings.ContainsAny(kept, " 。！？，、") // Chinese and Japanese have no spaces
	if first, _, _ := strings.Cut(kept, " "); !hasWords || isCompassPair(first) {
		kept, end = "", 0
	}
	if ignored := part(end, len(text)); ignored.Text != "" {
		r.warnOfIgnored(ignored)
	}
	if !strings.Contains(kept, "=") {
		return kept
	}
	if found := strayOption.FindStringIndex(kept); found != nil {
		r.warn(part(found[0], found[1]).Span, quote(kept[found[0]:found[1]])+" is taken as part of the description; put options before the text, with no space round the =")
	}
	return kept
}

// flagIndex finds the first --flag. A dash -- set off by spaces -- is not one.
func flagIndex(text string) int {
	at := 0
	for word := range strings.SplitSeq(text, " ") {
		if len(word) > 2 && strings.HasPrefix(word, "--") && word[2] != '-' {
			return at
		}
		at += len(word) + 1
	}
	return -1
}
