package parse

import (
	"cmp"
	"regexp"
	"strings"

	"latchkey/world"
)

// cut is one way to take a first command off a line.
type cut struct {
	head, tail string
	lists      bool // the mark was "and" or a comma, which may go on with the same verb
	spans      bool // the head holds a mark that stood apart from the words
}

var (
	marks        = regexp.MustCompile(`[,.;]* (?:and )?then(?: |$)|,? and |[.;!,]+ ?|\?+$`)
	leadingMarks = regexp.MustCompile(`^(?:[.;!,]+ |and |then |please )+`)
)

// cutsOf returns the first few ways to cut a line, shortest head first.
func cutsOf(line string) []cut {
	const mostMarksInAName = 6
	if !strings.ContainsAny(line, ".,;!?") && !containsAny(line, "and ", "then", "please ") {
		return []cut{{head: line}}
	}
	var cuts []cut
	line = cmp.Or(leadingMarks.ReplaceAllString(line, ""), line)
	spans := false
	for _, at := range marks.FindAllStringIndex(line, mostMarksInAName) {
		mark := line[at[0]:at[1]]
		if at[0] > 0 {
			lists := strings.Trim(mark, ", ") == "" || strings.Trim(mark, ", ") == "and"
			cuts = append(cuts, cut{line[:at[0]], line[at[1]:], lists, spans})
		}
		spans = spans || strings.Contains(mark, " ") || at[1] == len(line)
		// A name may itself end in a full stop.
		if at[0] > 0 && mark[0] != ' ' && at[1] < len(line) {
			cuts = append(cuts, cut{line[:at[0]+1], line[at[1]:], false, true})
		}
	}
	return append(cuts, cut{head: line, spans: spans})
}

// allows keeps free text, such as a save's name, from swallowing the next command.
func (r *reading) allows(c world.Command, within cut) bool {
	return c.Text == "" || !within.spans || r.isRightCode(c) ||
		c.Verb == world.Answer && r.g.Expects(c.Object, c.Text) || c.Verb == world.Ask && r.g.IsTopic(c)
}
