package sound

// Tune is a piece of music that loops.
type Tune string

// The tunes. Each value is the tune's name in its score.
const (
	Silence   Tune = ""
	TitleTune Tune = "title" // a music-box waltz
	HouseTune Tune = "house" // quiet and sparse, for exploring
)
