package house_test

import (
	"strings"
	"testing"
)

func TestCheckExercise(t *testing.T) {
	const passing = `
door E-W open A B
door E-W locked B C
room D
room E
room F
item box A STATIONARY
item cup A MOVE
item key A USE unlock
item pie A USE eat
`
	tests := []struct{ name, from, to, says string }{
		{"all rules met", "", "", ""},
		{"closed does for locked", "locked", "closed", ""},
		{"five rooms", "room F", "", "1 error: six rooms or more, and this house has 5"},
		{"no open door", "open", "closed", "1 error: an open door"},
		{"no shut door", "locked", "open", "1 error: a closed or locked door"},
		{"nothing fixed", "STATIONARY", "MOVE", "1 error: a STATIONARY item"},
		{"a person is no item", "item box A STATIONARY", "person cook A", "1 error: a STATIONARY item"},
		{"nor is scenery", "item box A STATIONARY", "scenery view A", "1 error: a STATIONARY item"},
		{"nothing to move", "MOVE", "STATIONARY", "1 error: a MOVE item"},
		{"one action twice", "USE eat", "USE unlock", "1 error: different actions, and this house has 1"},
		{"a fixed item's action", "USE eat", "STATIONARY action=eat", "1 error: different actions"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			h, _ := read(t, strings.Replace(passing, test.from, test.to, 1))
			checkDiagnostics(t, h.CheckExercise(), test.says)
		})
	}
}
