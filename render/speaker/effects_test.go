package speaker

import (
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"latchkey/assets/sound"
)

// withRig stops the clock, so that no effect goes stale on a slow machine.
func withRig(t *testing.T, test func(*testing.T, rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, newRig(t)) })
}

func alone(t *testing.T, effect sound.Effect) []float64 {
	t.Helper()
	r := newRig(t)
	r.Play(effect)
	return r.listen(1)
}

func TestANilSpeakerIsValid(t *testing.T) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("it panics: %v", cause)
		}
	}()
	var s *Speaker
	s.Play(sound.Click)
	s.SetTune(sound.TitleTune)
	s.SetVolume(1, 1)
}

func TestAnEffectStartsInTheNextBlockAndEnds(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		if peak(r.listen(0.1)) != 0 {
			t.Error("sound before any effect")
		}
		r.Play(sound.Click)
		if peak(r.listen(0.01)) < 0.05 {
			t.Error("the effect is late")
		}
		r.listen(0.5)
		if peak(r.listen(0.1)) != 0 {
			t.Error("the effect goes on")
		}
	})
}

func TestEffectsOverlapButDoNotDouble(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		r.Play(sound.Take)
		r.Play(sound.Hint)
		r.Play(sound.Take)
		r.Play("unknown")
		take, hint := alone(t, sound.Take), alone(t, sound.Hint)
		for i, got := range r.listen(1) {
			if want := take[i] + hint[i]; math.Abs(got-want) > 1e-6 {
				t.Fatalf("frame %d is %g, want %g", i, got, want)
			}
		}
	})
}

func TestAPileOfEffectsIsBoundedAndNeverClips(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		for range 200 {
			r.Play(sound.Win)
			r.Play(sound.Beep)
			if got := peak(r.listen(0.01)); got >= 1 {
				t.Fatalf("peak %g", got)
			}
			if got := len(r.mixer.voices.sounding); got > maxVoices {
				t.Fatalf("%d voices", got)
			}
		}
	})
}

func TestTheLimiterRisesSteadilyAndStaysInRange(t *testing.T) {
	before := float32(-1)
	for sample := float32(-8); sample < 8; sample += 0.01 {
		got := limit(sample)
		if got <= before || got >= 1 {
			t.Fatalf("limit(%g) = %g, after %g", sample, got, before)
		}
		before = got
	}
}

func TestADeviceThatWakesLatePlaysTheTuneButNoOldEffects(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		r.SetTune(sound.TitleTune)
		r.Play(sound.Win)
		r.Play(sound.Rattle)
		time.Sleep(time.Second)

		prompt := newRig(t)
		prompt.SetTune(sound.TitleTune)
		if !slices.Equal(r.listen(1), prompt.listen(1)) {
			t.Error("it does not sound like the tune alone")
		}
	})
}

func TestEffectsVolume(t *testing.T) {
	for volume, want := range map[float64]float64{0: 0, 0.5: 0.25, 1: 1, 7: 1, -1: 0, math.NaN(): 0} {
		withRig(t, func(t *testing.T, r rig) {
			r.SetVolume(volume, 1)
			r.Play(sound.Take)
			if got := peak(r.listen(1)) / peak(alone(t, sound.Take)); got != want {
				t.Errorf("volume %g gives gain %g, want %g", volume, got, want)
			}
		})
	}
}
