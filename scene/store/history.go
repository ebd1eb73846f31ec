package store

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A history is documents whose names are a prefix, a serial number and a random
// part. They list in the order in which they were begun, whatever the clock says,
// and no two sittings choose the same name.

// nextName returns a name, less its ending, for a new document of a history.
func (s *Store) nextName(prefix string) string {
	last := 0
	for _, name := range s.list(prefix + "*.json") {
		serial, _, _ := strings.Cut(strings.TrimPrefix(name, prefix), "-")
		number, _ := strconv.Atoi(serial) // a name with none comes first
		last = max(last, number)
	}
	return fmt.Sprintf("%s%07d-%s", prefix, last+1, randomID())
}

func randomID() string { return fmt.Sprintf("%012x", rand.Uint64N(1<<48)) }

// trim removes the oldest documents of a history, given the newest first, beyond
// some number or beyond historyBytes. The newest two stay, however large.
func (s *Store) trim(names []string, most int) {
	const least = 2
	size := 0
	for i, name := range names {
		data, _ := s.drive.Read(name) // what has gone takes no room
		size += len(data)
		if i >= most || i >= least && size > historyBytes {
			s.drive.RemoveUnclaimed(name)
		}
	}
}
