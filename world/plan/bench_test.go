package plan_test

import (
	"fmt"
	"testing"
	"time"

	"latchkey/world/house/sample"
)

var shapes = []struct {
	name  string
	write func(rooms int) string
}{
	{"grid", sample.Grid},
	{"staircase", sample.Staircase},
	{"tree", func(rooms int) string { return sample.Tree(rooms, 1) }},
	{"twisted", func(rooms int) string { return sample.Twisted(rooms, 1) }},
}

// BenchmarkSmallHouses reads a house and lays it out, at the sizes that are drafted many ways.
func BenchmarkSmallHouses(b *testing.B) {
	for _, shape := range shapes {
		for _, rooms := range []int{30, 100, 200, 400, 600} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, rooms), func(b *testing.B) {
				text := shape.write(rooms)
				for b.Loop() {
					layOut(b, text)
				}
			})
		}
	}
}

// BenchmarkLargeHouses times 10,000 rooms. Houses of 1,000 take turns with them,
// so that the ratio holds on a machine whose speed drifts.
func BenchmarkLargeHouses(b *testing.B) {
	const smallPerLarge = 10
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			small, large := shape.write(1000), shape.write(10_000)
			var onSmall time.Duration
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				start := time.Now()
				for range smallPerLarge {
					layOut(b, small)
				}
				onSmall += time.Since(start)
				b.StartTimer()
				layOut(b, large)
			}
			b.ReportMetric(smallPerLarge*b.Elapsed().Seconds()/onSmall.Seconds(), "large/small")
		})
	}
}
