package house

import (
	"fmt"
	"strconv"
)

// newestFormat is the version of the house file that this reader knows. A file that states none is of format 1.
const newestFormat = 1

// readFormat warns of a file from a later Latchkey, which is still read as far as it can be.
func (r *reader) readFormat(statements []statement) {
	for _, s := range statements {
		switch format, err := strconv.Atoi(s.next()); {
		case err != nil || format < 1:
			r.leaveOut(s.line, `"format" takes the version of the house file, as in format 1; begin the line with # if it is a comment`)
		case format > newestFormat:
			r.warn(s.line, fmt.Sprintf("this house is in format %d and may be misread, as this Latchkey knows only format %d; get a newer Latchkey", format, newestFormat))
		default:
			r.expectEnd(&s)
		}
	}
}
