package solve_test

import (
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/world/check"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// timeToCheck reads a house, lays it out, solves it and looks for dead ends, as the check command does.
func timeToCheck(b *testing.B, text string) (check.Report, time.Duration) {
	b.Helper()
	start := time.Now()
	report := check.House(b.Context(), solver, worldtest.Load(b, text))
	return report, time.Since(start)
}

func BenchmarkCheck(b *testing.B) {
	manor, _ := houses.Named("manor")
	siege, _ := houses.Named("siege")
	for name, text := range map[string]string{
		"heron": storyText(b, "heron"), "manor": manor.Text(), "siege": siege.Text(), "floor": worldtest.OpenFloor(181),
		"chain": worldtest.Chain(10_000), "tree": worldtest.Tree(10_000, 1),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if report, _ := timeToCheck(b, text); report.Verdict != solve.Solved || report.Fairness != solve.NoDeadEnds {
					b.Fatal(report.Verdict, report.Fairness)
				}
			}
		})
	}
}

func BenchmarkAdventures(b *testing.B) {
	const houses = 40
	for b.Loop() {
		var slowest time.Duration
		gaveUp, unknown := 0, 0
		for seed := range uint64(houses) {
			report, took := timeToCheck(b, worldtest.Adventure(seed, seed%2 == 1))
			slowest = max(slowest, took)
			if report.Verdict == solve.GaveUp {
				gaveUp++
			} else if report.Verdict == solve.Solved && report.Fairness == solve.FairnessUnknown {
				unknown++
			}
		}
		b.ReportMetric(slowest.Seconds(), "s/slowest")
		b.ReportMetric(float64(gaveUp), "gave-up")
		b.ReportMetric(float64(unknown), "fairness-unknown")
	}
}

func BenchmarkTenTimesTheRules(b *testing.B) {
	const small, mostRatio = 400, 20
	for name, write := range map[string]func(int) string{"risky": worldtest.Risky, "levers": worldtest.Levers} {
		b.Run(name, func(b *testing.B) {
			var took [2]time.Duration
			for b.Loop() {
				for i, size := range [...]int{small, 10 * small} {
					report, spent := timeToCheck(b, write(size))
					took[i] += spent
					if report.Fairness != solve.NoDeadEnds {
						b.Fatal(report.Verdict, report.Fairness)
					}
				}
			}
			ratio := float64(took[1]) / float64(took[0])
			b.ReportMetric(ratio, "ratio")
			if ratio > mostRatio {
				b.Errorf("the ratio is %.1f, want at most %d", ratio, mostRatio)
			}
		})
	}
}
