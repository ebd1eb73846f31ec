package physics

// Stage is a stage of sleep.
type Stage uint8

// The stages. A sleeper passes once through N1, and then cycles through the other three.
const (
	Awake Stage = iota
	N1
	N2
	N3
	REM
)

func (s Stage) String() string { return [...]string{"awake", "N1", "N2", "N3", "REM"}[s] }

// depth returns how deep a stage is, from 0 to 1.
func (s Stage) depth() Intensity { return [...]Intensity{0, 20, 50, 80, 100}[s] }

// Wakes reports whether a noise of some loudness at the ear wakes a sleeper in this stage.
func (s Stage) Wakes(loudness Intensity) bool {
	const loudnessPerDepth = 10
	return loudness > s.depth()*loudnessPerDepth
}

// StageAfter returns a sleeper's stage after some turns, and how many more it
// lasts. Every cycle is as long as the first, but gives more of itself to REM.
func StageAfter(turns, cycles int) (stage Stage, left int) {
	const dozing, cycleLength = 12, 68
	if turns < dozing {
		return N1, dozing - turns
	}
	cycle, into := (turns-dozing)/cycleLength, (turns-dozing)%cycleLength
	n2, n3 := max(24-cycle, 8), max(32-3*cycle, 4)
	switch {
	case cycle >= cycles:
		return Awake, 0
	case into < n2:
		return N2, n2 - into
	case into < n2+n3:
		return N3, n2 + n3 - into
	}
	return REM, cycleLength - into
}
