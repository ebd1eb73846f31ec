package worldtest

import "flag"

// FixRapidSeed makes every run of a package's property tests try the same cases. Call it from
// TestMain. The command line still wins: -rapid.seed=0 -rapid.checks=5000 tries new ones.
func FixRapidSeed() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
