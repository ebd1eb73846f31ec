// Package speaker plays the game's effects and music.
//
// The game only ever leaves requests. The sound device pulls on a mixer, which
// collects them and does all the work, so the game never waits for sound, and
// with no device nothing is synthesised at all.
package speaker

import (
	"github.com/ebitengine/oto/v3"

	"latchkey/assets/sound"
)

// Speaker plays sounds. It is safe for concurrent use, and a nil Speaker is
// valid and silent.
type Speaker struct {
	requests *requests
	player   *oto.Player // held because oto stops a player that is garbage
}

// Open returns a speaker at full volume, and opens the device in the background.
// With no device the speaker stays silent. A process can open the device only
// once, so any later speaker is silent too.
func Open() *Speaker {
	s := &Speaker{requests: newRequests()}
	go func() {
		// The game is whole without sound, so a failure is not worth a message.
		s.player, _ = startPlayer(s.requests)
	}()
	return s
}

// Play starts an effect, over any that still sound. An effect that cannot start
// promptly, as in a browser before the first gesture, is dropped.
func (s *Speaker) Play(effect sound.Effect) {
	if s != nil {
		s.requests.play(effect)
	}
}

// SetTune cross-fades to a tune. Setting the same tune again changes nothing.
func (s *Speaker) SetTune(tune sound.Tune) {
	if s != nil {
		s.requests.setTune(tune)
	}
}

// SetVolume sets the two volumes, each from 0 to 1. A half sounds about half as loud.
func (s *Speaker) SetVolume(effects, music float64) {
	if s != nil {
		s.requests.setGains(gainFor(effects), gainFor(music))
	}
}
