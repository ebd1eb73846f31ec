package house_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/world/house"
	"latchkey/world/load"
)

// twoRooms reads with no message, and leaves every point of the compass free.
const twoRooms = `
room Hall
room Kitchen
door hatch-ladder Hall Kitchen
start Hall
`

// row is some lines of a house file, and how they should be read.
type row struct {
	name string
	text string
	want string // as describe writes it, with <text> in angle brackets
	says string // a line for each diagnostic: "LINE severity: part of the message"
}

// checkRows puts each row's text before a base, and checks what that adds to it.
func checkRows(t *testing.T, base string, rows []row) {
	var inBase []string
	if base != "" {
		h, _ := read(t, base)
		inBase = describe(h)
	}
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			h, diagnostics := read(t, row.text+base)
			added := slices.DeleteFunc(describe(h), func(line string) bool { return slices.Contains(inBase, line) })
			if diff := cmp.Diff(row.want, strings.Join(added, "\n")); diff != "" {
				t.Errorf("house (-want +got):\n%s", diff)
			}
			checkDiagnostics(t, diagnostics, row.says)
		})
	}
}

func checkDiagnostics(t *testing.T, got []house.Diagnostic, says string) {
	t.Helper()
	matches := func(d house.Diagnostic, want string) bool {
		where, part, _ := strings.Cut(strings.TrimSpace(want), ": ")
		return where == fmt.Sprint(d.Line, " ", d.Severity) && strings.Contains(d.Message, part)
	}
	if !slices.EqualFunc(got, slices.Collect(strings.Lines(says)), matches) {
		t.Errorf("diagnostics:\n%v\nwant:\n%s", got, says)
	}
}

func read(t *testing.T, text string) (load.Resolved, []house.Diagnostic) {
	t.Helper()
	h, err := load.Resolve(nil, strings.NewReader(text))
	diagnostics := h.Diagnostics
	if err != nil {
		t.Fatalf("refused: %v", err)
	}
	return h, diagnostics
}

// repeat writes a line count times. In its format, %[1]d counts from 0 and %[2]d from 1.
func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+"\n", i, i+1)
	}
	return text.String()
}
