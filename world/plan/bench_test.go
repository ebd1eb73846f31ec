package plan_test

import (
	"fmt"
	"testing"

	"latchkey/world/house/sample"
)

// BenchmarkLoad reads a house and lays it out. The sizes up to 600 show the
// cost of drafting a small house many ways.
func BenchmarkLoad(b *testing.B) {
	shapes := []struct {
		name  string
		write func(rooms int) string
	}{
		{"grid", sample.Grid},
		{"staircase", sample.Staircase},
		{"tree", func(rooms int) string { return sample.Tree(rooms, 1) }},
		{"twisted", func(rooms int) string { return sample.Twisted(rooms, 1) }},
	}
	for _, shape := range shapes {
		for _, rooms := range []int{30, 100, 200, 400, 600, 1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, rooms), func(b *testing.B) {
				text := shape.write(rooms)
				b.ReportAllocs()
				for b.Loop() {
					layOut(b, text)
				}
			})
		}
	}
}
