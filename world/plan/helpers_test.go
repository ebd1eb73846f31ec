package plan_test

import (
	"fmt"
	"strings"

	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plan"
)

// failer is what testing.T, testing.B and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// layOut reads a house in which no line may be left out, and lays it out.
func layOut(t failer, text string) *plan.Plan {
	t.Helper()
	h, err := load.Resolve(nil, strings.NewReader(text))
	diagnostics := h.Diagnostics
	if err != nil || house.Count(diagnostics, house.Error) > 0 {
		t.Fatalf("the house does not read: %v %v", err, diagnostics)
	}
	return plan.Make(h.House)
}

// repeat writes a line count times. In its format, %[1]d counts from 0 and %[2]d from 1.
func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+"\n", i, i+1)
	}
	return text.String()
}

func countLinks(p *plan.Plan) links {
	counts := links{}
	for _, door := range p.Doors {
		counts[door.Link]++
	}
	return counts
}

type links = map[plan.Link]int
