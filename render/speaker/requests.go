package speaker

import (
	"slices"
	"sync"
	"time"

	"latchkey/assets/sound"
)

// patience is how long an effect waits for the device. Any later it would no
// longer belong to its action, and a device that woke would play a burst.
const patience = 200 * time.Millisecond

// requests carries what the game asks for to the mixer's goroutine.
type requests struct {
	mu       sync.Mutex
	settings settings
	waiting  []request // oldest first, each effect at most once
}

type settings struct {
	tune                   sound.Tune
	effectsGain, musicGain float32
}

type request struct {
	effect sound.Effect
	made   time.Time
}

func newRequests() *requests {
	return &requests{settings: settings{effectsGain: 1, musicGain: 1}}
}

func (r *requests) play(effect sound.Effect) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Two of one effect in the same instant would only be twice as loud.
	r.waiting = slices.DeleteFunc(r.waiting, func(old request) bool { return old.effect == effect })
	if len(r.waiting) == maxVoices {
		r.waiting = slices.Delete(r.waiting, 0, 1)
	}
	r.waiting = append(r.waiting, request{effect, time.Now()})
}

func (r *requests) setTune(tune sound.Tune) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.settings.tune = tune
}

func (r *requests) setGains(effects, music float32) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.settings.effectsGain, r.settings.musicGain = effects, music
}

// collect returns the settings, and takes the effects that are still fresh.
func (r *requests) collect() (settings, []sound.Effect) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var fresh []sound.Effect
	for _, request := range r.waiting {
		if time.Since(request.made) <= patience {
			fresh = append(fresh, request.effect)
		}
	}
	r.waiting = r.waiting[:0]
	return r.settings, fresh
}
