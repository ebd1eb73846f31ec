package sokoban

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// notes are the lines between two grids, the empty ones too.
type notes []string

// credited finds the titles and authors in the notes before each level and after the last.
func credited(levels []Level, between []notes) Collection {
	for i, n := range between {
		between[i] = n.withoutLongComments()
	}
	header, footer := between[0], between[len(levels)]
	title, titles := valuesFor("title", between)
	author, authors := valuesFor("author", between)
	namesFollow := len(footer) > 0 && strings.HasPrefix(footer[0], ";") && (len(header) == 0 || header[len(header)-1] == "")
	for i := range levels {
		name := between[i].heading()
		if after := between[i+1]; namesFollow {
			name = after[:min(len(after), 1)].heading()
		} else if i > 0 && between[i].endsAtFirstGap() {
			name = ""
		}
		levels[i].Title, levels[i].Author = cmp.Or(titles[i], name), authors[i]
	}
	named := slices.Concat(header.values("collection"), header.values("set"), []string{title, header.banner()})
	return Collection{cmp.Or(named...), author, levels}
}

// valuesFor returns a key's value for the collection and for each level. Most
// files put "Title:" and "Author:" below a level's grid, and some above.
func valuesFor(key string, between []notes) (whole string, each []string) {
	last := len(between) - 1
	has := func(n notes) bool { return len(n.values(key)) > 0 }
	hangsBelow := func(n notes) bool { return slices.Contains(n, "") && has(n[:slices.Index(n, "")]) }
	middle := between[1:last]
	above := !has(between[last]) && slices.ContainsFunc(middle, has) && !slices.ContainsFunc(middle, hangsBelow) &&
		(has(between[0]) || slices.ContainsFunc(middle, func(n notes) bool { return has(n.lastParagraph()) && n[len(n)-1] != "" }))
	each = make([]string, last)
	for i := range each {
		if !above {
			each[i] = cmp.Or(between[i+1].values(key)...)
		} else if values := between[i].values(key); len(values) > 0 {
			each[i] = values[len(values)-1]
		}
	}
	header := between[0].values(key)
	if above && len(header) < 2 {
		return "", each
	}
	if last == 1 {
		each[0] = cmp.Or(each[0], cmp.Or(header...))
	}
	return cmp.Or(header...), each
}

var keyed = regexp.MustCompile(`(?i)^[; ]*(title|author|collection|set|comments?|comment[-_ ]end|date[a-z ]*|e-?mail|url|copyright|solution[a-z/ ]*) *: *(.*)`)

func keyOf(line string) (key, value string) {
	if match := keyed.FindStringSubmatch(line); match != nil {
		return strings.ToLower(match[1]), match[2]
	}
	return "", ""
}

func (n notes) values(wanted string) (values []string) {
	for _, line := range n {
		if key, value := keyOf(line); key == wanted {
			values = append(values, value)
		}
	}
	return values
}

// withoutLongComments drops what lies between "Comment:" and "Comment-End:", and the lines that explain the SOK form.
func (n notes) withoutLongComments() (kept notes) {
	opened := -1
	for _, line := range n {
		switch key, _ := keyOf(line); {
		case strings.HasPrefix(line, "::"):
			continue
		case key == "comment":
			opened = len(kept)
		case opened >= 0 && strings.HasPrefix(key, "comment") && strings.HasSuffix(key, "end"):
			kept, opened = kept[:opened], -1
		}
		kept = append(kept, line)
	}
	return kept
}

func (n notes) trimmed() notes {
	for len(n) > 0 && n[len(n)-1] == "" {
		n = n[:len(n)-1]
	}
	return n
}

func (n notes) lastParagraph() notes {
	n = n.trimmed()
	start := len(n)
	for start > 0 && n[start-1] != "" {
		start--
	}
	return n[start:]
}

// endsAtFirstGap reports whether all the words hang from the grid above, and an empty line parts them from the one below.
func (n notes) endsAtFirstGap() bool { return slices.Index(n, "") == len(n.trimmed()) }

// heading returns the name that stands over a grid, if the last paragraph is short enough to be one.
func (n notes) heading() string {
	const mostLines = 2 // a number and a name
	lines := slices.DeleteFunc(slices.Clone(n.lastParagraph()), func(line string) bool { return asName(line) == "" })
	if len(lines) == 0 || len(lines) > mostLines {
		return ""
	}
	return asName(lines[len(lines)-1])
}

// banner returns the name with which a file begins, unless that is its first level's.
func (n notes) banner() string {
	for _, line := range n[:len(n.trimmed())-len(n.lastParagraph())] {
		if strings.ContainsFunc(line, unicode.IsLetter) {
			return asName(line)
		}
	}
	return ""
}

// asName returns a line's words, unless they are a key, a ruler, a solution or a long remark.
func asName(line string) string {
	const longestName, longestWord = 60, 8
	name := strings.Trim(line, ";#%=*- ")
	key, _ := keyOf(line)
	isSolution := strings.EqualFold(name, "solution") || len(name) > longestWord && strings.Trim(name, "lurdLURD"+digits) == ""
	hasWords := strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	if key != "" || isSolution || !hasWords || utf8.RuneCountInString(name) > longestName {
		return ""
	}
	return name
}

var numbered = regexp.MustCompile(`(?i)^(?:(?:level|maze|puzzle|screen|no\.?)[ :#]*|#)?0*(\d+)(?:[ .:)-]+|$)`)

// withoutNumber makes Stroll of 2 'Stroll', and nothing of "Level 2".
func withoutNumber(title string, number int) string {
	if match := numbered.FindStringSubmatch(title); match != nil && match[1] == strconv.Itoa(number) {
		title = title[len(match[0]):]
	}
	for _, quote := range [...]string{`'`, `"`} {
		if len(title) > 1 && strings.HasPrefix(title, quote) && strings.HasSuffix(title, quote) {
			return title[1 : len(title)-1]
		}
	}
	return title
}
