package parse

import (
	"slices"
	"strings"
)

// Courtesies add nothing to a command.
var (
	leadingCourtesies = strings.Split("please,kindly,now,just,ok,okay,well,carefully,quietly,gently,slowly,quickly,lets,let me,try to,try and,go and,"+
		"i,want to,wanna,would like to,id like to,need to,will you,will,ill,can i,could i,may i,can you,could you,would you,can we", ",")
	trailingCourtesies = strings.Split("please,now,again,too,also,thanks,hard,harder,carefully,quietly,gently,slowly,quickly,closely,closer,"+
		"more closely,loudly,first,instead,for me,here,on the floor,on the ground,on floor,a bit,a little,some more,as well", ",")
)

const longestCourtesy = 3

func withoutCourtesies(words []string) []string {
	words = withoutMarks(words)
	for n := min(len(words)-1, longestCourtesy); n > 0; n-- {
		if slices.Contains(leadingCourtesies, strings.Join(words[:n], " ")) {
			return withoutCourtesies(words[n:])
		}
	}
	for n := min(len(words)-1, longestCourtesy); n > 0; n-- {
		if last := len(words) - n; slices.Contains(trailingCourtesies, strings.Join(words[last:], " ")) {
			return withoutCourtesies(words[:last])
		}
	}
	return words
}

var markRemover = strings.NewReplacer("'", "", "?", "", "!", "", " thru ", " through ")

func withoutMarks(words []string) []string {
	if !slices.ContainsFunc(words, func(word string) bool { return strings.ContainsAny(word, "'?!") || word == "thru" }) {
		return words
	}
	return strings.Fields(markRemover.Replace(strings.Join(words, " ")))
}

// askedToOpen turns "ask the door to open" into "open the door". Any other words stay as they are.
func (r *reading) askedToOpen(words []string) []string {
	const shortest = 4
	last := len(words) - 2
	if len(words) < shortest || words[0] != "ask" || !slices.Equal(words[last:], []string{"to", "open"}) || len(r.doors(words[1:last])) == 0 {
		return words
	}
	return append([]string{"open"}, words[1:last]...)
}
