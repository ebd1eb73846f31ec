package house

import (
	"fmt"
	"strconv"

	"latchkey/world/house/syntax"
)

// newestFormat is the version of the house file that this reader knows. Every file is read in the same way, whichever it states.
const newestFormat = 2

// readFormat warns of a file from a later Latchkey, which is still read as far as it can be.
func (r *Resolver) readFormat() {
	for _, s := range r.statements[syntax.Format] {
		fields := s.Fields()
		number := fields.Next()
		switch format, err := strconv.Atoi(number.Text); {
		case err != nil || format < 1:
			r.leaveOut(number.Span, `"format" takes the version of the house file, as in format 1; begin the line with # if it is a comment`)
		case format > newestFormat:
			r.warn(number.Span, fmt.Sprintf("this house is in format %d and may be misread, as this Latchkey knows only format %d; get a newer Latchkey", format, newestFormat))
		default:
			r.ExpectEnd(&fields)
		}
	}
}
