package house_test

import (
	"strings"
	"testing"

	"latchkey/world/load"
)

// BenchmarkReadHostile reads files that are within the limits, but would take
// minutes if some step compared everything with everything.
func BenchmarkReadHostile(b *testing.B) {
	long := strings.Repeat("x", 60_000)
	coins := repeat(10_000, "item coin R%[1]d MOVE container=closed")
	files := []struct{ name, text string }{
		{"rooms", repeat(100_000, "room Room_%[1]d")},
		{"undeclared rooms", repeat(50_000, "room Room_%[1]d") + repeat(49_000, "door E-W Cave_%d Cave_%d")},
		{"bad lines", twoRooms + repeat(1_000_000, "rooom R%[1]d")},
		{"long names", repeat(300, "room "+long+"%[1]d") + repeat(20_000, "item cup R%[1]d MOVE")},
		{"rules on one name", coins + strings.Repeat("on rub coin with coin: open coin\n", 10_000)},
		{"goals on one name", coins + strings.Repeat("goal put coin coin\n", 10_000)},
		{"a sprite with a long name", twoRooms + "sprite " + long + "\n" + strings.Repeat("k\n", 1_000_000)},
		{"titles", twoRooms + "title " + strings.Repeat("é", 30_000) + "\n" + strings.Repeat("title x\n", 100_000)},
		{"markers for one name", repeat(50_000, "room R%[1]d\nitem coin R%[1]d MOVE\ntiles R%[1]d c=coin\n c \nend")},
		{"semicolons", "item cup Hall MOVE\n" + strings.Repeat("on rub cup: say "+strings.Repeat("x;", 30_000)+"\n", 100)},
	}
	for _, file := range files {
		b.Run(file.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := load.Resolve(nil, strings.NewReader(file.text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
