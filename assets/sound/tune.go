package sound

// Tune is a piece of music that loops.
type Tune string

// Each value is the tune's name in its score. Every theme has a tune of its own name too.
const (
	Silence   Tune = ""
	TitleTune Tune = "title" // a music-box waltz
	HouseTune Tune = "house" // quiet and sparse, for exploring
)
