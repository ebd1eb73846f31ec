package house

import (
	"slices"
	"strings"
)

// leastFields is how many words follow each keyword at the least. Until a
// statement has them, a word such as "door" is a name and not a new statement.
var leastFields = map[keyword]int{"room": 1, "door": 3, "item": 3, "start": 1, "title": 1, "intro": 1, "goal": 2, "ending": 1}

// asPasted reads text whose line breaks moved or were lost. It returns nil
// unless that mends the plain reading r.
func (r *reader) asPasted(text string) *reader {
	pastLimit := r.refusal != nil && r.refusal.Line != 0
	if pastLimit || r.tiled || len(r.Creatures) > 0 || len(r.Doors) > 0 && r.errors == 0 {
		return nil
	}
	statements, firstMoved := splitAtKeywords(text)
	again := interpret(slices.Values(statements), nil)
	inventedRooms := len(again.Rooms) > len(again.declared)
	if again.refusal != nil || len(again.Doors) == 0 || again.errors > 0 || inventedRooms {
		return nil
	}
	// A stray line that merely became a description is still the author's mistake.
	if again.things() <= r.things() && (again.prose() > r.prose() || again.warnings > r.warnings) {
		return nil
	}
	again.warn(firstMoved, "the line breaks seem to have moved, so the text was split again at its keywords; put one statement on each line")
	return again
}

func (r *reader) things() int {
	return len(r.declared) + len(r.Doors) + len(r.Items)
}

// prose is the length of all the free text.
func (r *reader) prose() int {
	n := len(r.Title) + len(r.Intro) + len(r.Ending)
	for _, room := range r.Rooms {
		n += len(room.Text)
	}
	for _, door := range r.Doors {
		n += len(door.Text)
	}
	for _, item := range r.Items {
		n += len(item.Text)
	}
	return n
}

// splitAtKeywords ignores line breaks. It also returns the first line on which
// that made a difference.
func splitAtKeywords(text string) (statements []statement, firstMoved int) {
	var words []string
	begunOn, number, inComment := 0, 0, false
	flush := func() {
		if s, ok := newStatement(strings.Join(words, " "), begunOn); ok {
			statements = append(statements, s)
		}
		words = words[:0]
	}
	for line := range strings.SplitSeq(text, "\n") {
		number++
		for i, word := range strings.Fields(line) {
			if word == "#" {
				break
			}
			_, isKeyword := leastFields[keyword(fold(word))]
			isKeyword = isKeyword || i == 0 && fold(word) == "on"
			begins := isKeyword && (len(words) == 0 || len(words) > leastFields[keyword(fold(words[0]))])
			if begins {
				flush()
			}
			if inComment = word[0] == '#' || inComment && !isKeyword; inComment {
				continue
			}
			if len(words) == 0 {
				begunOn = number
			}
			if words = append(words, word); firstMoved == 0 && begins != (i == 0) {
				firstMoved = number
			}
		}
	}
	flush()
	return statements, max(firstMoved, 1)
}
