package house_test

import (
	"errors"
	"strings"
	"testing"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

func refusalOf(t *testing.T, text string) *syntax.Refusal {
	t.Helper()
	h, err := load.Resolve(nil, strings.NewReader(text))
	refusal, refused := errors.AsType[*syntax.Refusal](err)
	if !refused || h.House != nil {
		t.Fatalf("the error is %v; want a refusal and no house", err)
	}
	return refusal
}

func TestLimits(t *testing.T) {
	tests := []struct {
		name  string
		limit int
		write func(n int) string
		line  int
		says  string
	}{
		{"file", 32 << 20, func(n int) string {
			comments := strings.Repeat("#"+strings.Repeat("x", 1022)+"\n", n/1024+1)
			return (twoRooms + comments)[:n]
		}, 0, "32 MiB"},
		{"line", 64 << 10, func(n int) string { return "room " + strings.Repeat("x", n-len("room ")) }, 1, "64 KiB a line"},
		{"rooms", 100_000, func(n int) string { return repeat(n, "room R%[1]d") }, 100_001, "100,000 rooms"},
		{"undeclared rooms", 100_000, func(n int) string { return repeat(n-1, "door E-W open R%d R%d") }, 100_000, "100,000 rooms"},
		{"doors", 64, func(n int) string { return repeat(n, "door N%[2]d-S Hall R%[2]d") }, 65, "64 doors a room"},
		{"items", 1000, func(n int) string { return repeat(n, "item i%[1]d Hall MOVE") }, 1001, "1,000 items a room"},
		{"items in containers", 1000, func(n int) string {
			return "item box Hall MOVE container=open\n" + repeat(n-1, "item i%[1]d box MOVE")
		}, 1001, "1,000 items a room"},
		{"nesting", 32, func(n int) string {
			return "item c0 Hall MOVE container=open\n" + repeat(n, "item c%[2]d c%[1]d MOVE container=open")
		}, 34, "containers 32 deep"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if _, diagnostics := read(t, test.write(test.limit)); house.Count(diagnostics, house.Error) > 0 {
				t.Errorf("lines are left out at the limit")
			}
			if got := refusalOf(t, test.write(test.limit+1)); got.Line != test.line || !strings.Contains(got.Reason, test.says) {
				t.Errorf("got %q; want line %d and %q", got, test.line, test.says)
			}
		})
	}
}

func TestFilesThatAreNoHouse(t *testing.T) {
	tests := []struct{ name, text, says string }{
		{"empty", "", "no room"},
		{"only comments", "# to do\n", "no room"},
		{"only a start", "start Hall\n", "no room"},
		{"a numbered list", "My house\n1. room Hall\n2. start Hall\n", `no room, since on line 2 "1." is not a statement; remove it`},
		{"a misspelt room", "rom Hall\n", `no room, since on line 1 "rom" is not a statement; did you mean "room"?`},
		{"prose", "Dear diary,\nit rained.\n", "no room"},
		{"an old Word document", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a word processor's document"},
		{"a picture", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00\x00\x00\x01\x00\x08\x06\x00\x00\x00", "not a text file"},
	}
	for _, test := range tests {
		if got := refusalOf(t, test.text); !strings.Contains(got.Error(), test.says) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.says)
		}
	}
}

// endless is a file that never ends, such as a device.
type endless struct{ served int }

func (e *endless) Read(p []byte) (int, error) {
	e.served += len(p)
	return len(p), nil
}

func TestReadingStopsAtTheFileLimit(t *testing.T) {
	var file endless
	if _, err := load.Resolve(nil, &file); err == nil || file.served != syntax.MaxFileBytes+1 {
		t.Errorf("took %d bytes, with the error %v; want a refusal one byte past the limit", file.served, err)
	}
}

func TestOnlyAMillionErrorsAreListed(t *testing.T) {
	t.Parallel()
	const million = 1_000_000
	_, diagnostics := read(t, strings.Repeat("x\n", million+50)+twoRooms)
	checkDiagnostics(t, diagnostics[million-1:], "1000000 error: not a statement\n1000001 error: the rest are not listed")
}

// A list for each item would hold a hundred million entries in a file of this kind.
func TestItemsOfOneNameShareTheirTriggers(t *testing.T) {
	h, _ := read(t, twoRooms+strings.Repeat("item coin Hall MOVE\non flip coin: win\n", 1000))
	first, last := h.Story.ActionsOn(0), h.Story.ActionsOn(999)
	if len(first) != 1000 || len(last) != 1000 || &first[0] != &last[0] {
		t.Errorf("got lists of %d and %d rules; want one list of 1000", len(first), len(last))
	}
}
