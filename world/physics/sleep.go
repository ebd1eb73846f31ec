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

const dozing, cycleLength = 12, 68 // in turns

// Sleeper is one creature's clock.
type Sleeper struct {
	Cycles int // how long it sleeps
	Lead   int // how many turns ahead its stages run
}

// LeadOf returns a lead for the nth creature of a house. No two of 68 in a row share one, and neighbours are far apart.
func LeadOf(nth int) int {
	const stride = 25
	return nth * stride % cycleLength
}

// StageAfter returns a sleeper's stage after some turns, and how many more it lasts. A lead does not shorten the sleep.
func (s Sleeper) StageAfter(turns int) (stage Stage, left int) {
	untilWaking := dozing + s.Cycles*cycleLength - turns
	if untilWaking <= 0 {
		return Awake, 0
	}
	stage, left = stageAt(turns + s.Lead)
	return stage, min(left, untilWaking)
}

// stageAt is a sleep with no end. Every cycle is as long as the first, but gives more of itself to REM.
func stageAt(turns int) (stage Stage, left int) {
	if turns < dozing {
		return N1, dozing - turns
	}
	cycle, into := (turns-dozing)/cycleLength, (turns-dozing)%cycleLength
	n2, n3 := max(24-cycle, 8), max(32-3*cycle, 4)
	switch {
	case into < n2:
		return N2, n2 - into
	case into < n2+n3:
		return N3, n2 + n3 - into
	}
	return REM, cycleLength - into
}
