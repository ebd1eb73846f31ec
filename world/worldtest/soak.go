package worldtest

import (
	"flag"
	"runtime"
	"slices"
	"testing"
)

var soak = flag.Bool("soak", false, "run the soak tests at full length")

// Length returns how long a soak test is to be: short, or full with the -soak flag.
func Length[T any](short, full T) T {
	if *soak {
		return full
	}
	return short
}

// HeapSlack is far less than a leak of one pointer for each command would come to.
const HeapSlack = 256 << 10

// LiveHeap returns the bytes in use once the garbage is gone.
func LiveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only moves what is pooled aside
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// MustLevelOff fails if memory, sampled in bytes, grows by more than some slack. It compares
// the least of the last third with the least of the middle third, since a leak lifts
// the troughs and garbage does not. The first third is for warming up.
func MustLevelOff(t testing.TB, samples []int, slack int) {
	t.Helper()
	third := len(samples) / 3
	if third == 0 {
		t.Fatalf("%d samples of memory are too few", len(samples))
	}
	warm, last := slices.Min(samples[third:2*third]), slices.Min(samples[len(samples)-third:])
	t.Logf("memory: %d KB when warm, %d KB at the end, %d KB at most", warm>>10, last>>10, slices.Max(samples)>>10)
	if last > warm+slack {
		t.Errorf("memory grows: %v", samples)
	}
}
