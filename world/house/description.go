package house

import (
	"regexp"
	"strings"
)

func (r *reader) unknownOption(line int, o option, known string) {
	r.warn(line, "the option "+quote(o.key+"="+o.value)+" is ignored; this statement takes "+known)
}

// strayOption matches an option that came after the text, or has spaces round its =.
var strayOption = regexp.MustCompile(`(?i)\b(style|key|code|needs|container|hidden|icon|action) *= *\S*`)

// description takes the free text that ends a statement, less anything that
// looks like someone's own extension to the format.
func (r *reader) description(s *statement) string {
	text, marked := s.text()
	if marked || text == "" {
		return text
	}
	kept, ignored := text, ""
	first, _, several := strings.Cut(text, " ")
	if flag := flagIndex(text); flag >= 0 {
		kept, ignored = strings.TrimSpace(text[:flag]), text[flag:]
		several = strings.Contains(kept, " ")
	}
	if !several || isCompassPair(first) {
		kept, ignored = "", text
	}
	if ignored != "" {
		r.warn(s.line, quote(ignored)+" is ignored; put a colon before it if it is a description, and join the words of a name with _")
	}
	if strings.Contains(kept, "=") && strayOption.MatchString(kept) {
		r.warn(s.line, quote(strayOption.FindString(kept))+" is taken as part of the description; put options before the text, with no space round the =")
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
