//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/houses"
)

// BenchmarkTypingInTheManor types steadily, and then with pauses of every length, so that keys also land while the plan is drawn and the solver works.
func BenchmarkTypingInTheManor(t *testing.B) {
	const frame = 1000.0 / 60 // milliseconds
	manor, _ := houses.Named("manor")
	b := newTab(t, hostSite(t))
	b.visit(b.linkTo(strings.TrimSpace(manor.Text()) + "\n# "))
	b.press("Menu", "Edit house")
	for _, view := range []string{"play", "build"} {
		b.click("#view-" + view)
		b.append("x")
		b.reviewed()
		for name, pauses := range map[string]int{"steady": 1, "halting": 8} {
			eval[bool](b, `!!(window.delays = [], window.timing ??= !addEventListener("keydown", e => requestAnimationFrame(() => delays.push(performance.now() - e.timeStamp))))`)
			for i := range 24 {
				b.keys("x")
				time.Sleep(time.Duration(1+i%pauses) * 120 * time.Millisecond)
			}
			delays := slices.Sorted(slices.Values(eval[[]float64](b, "delays")))
			t.ReportMetric(delays[len(delays)/2]/frame, view+"-frames/"+name+"-key")
		}
		b.keys("x")
		typed := time.Now()
		b.reviewed()
		t.ReportMetric(time.Since(typed).Seconds(), view+"-s/verdict")
	}
}
