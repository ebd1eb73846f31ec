package speaker

import (
	"slices"
	"testing"

	"latchkey/assets/sound"
)

func playing(t *testing.T, tune sound.Tune) rig {
	t.Helper()
	r := newRig(t)
	r.SetTune(tune)
	return r
}

func TestTheSameTuneAgainChangesNothing(t *testing.T) {
	once, twice := playing(t, sound.TitleTune), playing(t, sound.TitleTune)
	once.listen(1)
	twice.listen(1)
	twice.SetTune(sound.TitleTune)
	if !slices.Equal(once.listen(2), twice.listen(2)) {
		t.Error("the music changed")
	}
}

func TestACrossFadeGoesFromOneTuneToTheOther(t *testing.T) {
	r, house := playing(t, sound.TitleTune), playing(t, sound.HouseTune)
	r.listen(1)
	r.SetTune(sound.HouseTune)
	if peak(r.listen(0.1)) < 0.02 {
		t.Error("the old tune was cut off")
	}
	r.listen(1.9)
	house.listen(2)
	if !slices.Equal(r.listen(1), house.listen(1)) {
		t.Error("it does not end as the new tune alone")
	}
}

func TestMusicCanBeSilenced(t *testing.T) {
	for name, silence := range map[string]func(rig){
		"by tune":   func(r rig) { r.SetTune(sound.Silence) },
		"by volume": func(r rig) { r.SetVolume(1, 0) },
	} {
		r := playing(t, sound.TitleTune)
		r.listen(1)
		silence(r)
		r.listen(2)
		if peak(r.listen(1)) != 0 {
			t.Errorf("%s: it plays on", name)
		}
	}
}

func TestChangesNeverClick(t *testing.T) {
	smooth := sharpestBend(playing(t, sound.HouseTune).listen(6))

	r := playing(t, sound.HouseTune)
	var heard []float64
	for range 10 {
		for _, change := range []func(){
			func() { r.SetVolume(1, 0) },
			func() { r.SetVolume(1, 1) },
			func() { r.SetTune(sound.Silence) },
			func() { r.SetTune(sound.HouseTune) },
		} {
			heard = append(heard, r.listen(0.17)...)
			change()
		}
	}
	if got := sharpestBend(heard); got > 1.5*smooth {
		t.Errorf("sharpest bend %g, against %g undisturbed", got, smooth)
	}
}
