package house

import "fmt"

// MaxFileBytes is the size of the largest house file.
const MaxFileBytes = 32 << 20

const (
	maxLineBytes    = 64 << 10
	maxRooms        = 100_000
	maxDoorsPerRoom = 64
	maxItemsPerRoom = 1000
)

// maxNesting is how many containers may lie one inside another.
const maxNesting = 32

// Refusal is the reason why a file cannot be played at all.
type Refusal struct {
	Line   int // 0 when it is the file as a whole
	Reason string
}

func (r *Refusal) Error() string {
	if r.Line == 0 {
		return r.Reason
	}
	return fmt.Sprintf("line %d: %s", r.Line, r.Reason)
}

func pastLimit(line int, what, limit string) *Refusal {
	return &Refusal{line, what + " is past the limit of " + limit}
}
