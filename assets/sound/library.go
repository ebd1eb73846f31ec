package sound

import (
	"embed"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
)

//go:embed scores/*.score
var embedded embed.FS

// Library is the scores, and the effects made from them so far. It is not safe
// for concurrent use.
type Library struct {
	instruments map[string]*instrument
	effects     map[Effect]*effectScore
	tunes       map[Tune]*tuneScore
	random      *rand.Rand
}

// Load reads the embedded scores. It synthesises nothing.
func Load() (*Library, error) {
	library := newLibrary()
	// Instruments come first, since the other scores name them.
	const instruments = "scores/instruments.score"
	files, _ := fs.Glob(embedded, "scores/*.score") // the pattern is well formed
	others := slices.DeleteFunc(files, func(file string) bool { return file == instruments })
	for _, file := range slices.Insert(others, 0, instruments) {
		text, err := embedded.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if err := library.read(string(text)); err != nil {
			return nil, fmt.Errorf("%s:%w", file, err)
		}
	}
	return library, nil
}

func newLibrary() *Library {
	return &Library{
		instruments: map[string]*instrument{},
		effects:     map[Effect]*effectScore{},
		tunes:       map[Tune]*tuneScore{},
		random:      seeded(0),
	}
}

// Clip returns a take of an effect, which the caller must not change. An
// unknown effect is empty.
func (l *Library) Clip(effect Effect) Clip {
	score, ok := l.effects[effect]
	if !ok {
		return nil
	}
	return score.nextTake(l.random)
}

// Stream starts a tune from its beginning. It reports false for Silence and for
// an unknown tune.
func (l *Library) Stream(tune Tune) (*Stream, bool) {
	score, ok := l.tunes[tune]
	if !ok {
		return nil, false
	}
	return newStream(score), true
}
