package sound

import (
	"math"
	"slices"
	"testing"
)

func TestTunesAreQuietAndLoopWithoutASeam(t *testing.T) {
	library := load(t)
	for tune, ceiling := range map[Tune]float64{TitleTune: -23, HouseTune: -28} {
		score := library.tunes[tune]
		clip := mono(record(score, score.length+frames(1)))
		if got := clip.loudness(); !(got < amplitude(ceiling) && got > amplitude(ceiling-6)) {
			t.Errorf("%s: loudness %.1f dB, want a little under %g", tune, 20*math.Log10(got), ceiling)
		}
		if got := offset(clip); got > amplitude(-80) {
			t.Errorf("%s: offset %g", tune, got)
		}
		seam := sharpestBend(clip[score.length-3 : score.length+3])
		if seam > sharpestBend(clip[:score.length])/4 {
			t.Errorf("%s clicks where it loops: %g", tune, seam)
		}
	}
}

func TestTheHouseTuneIsLong(t *testing.T) {
	if length := load(t).tunes[HouseTune].length; length < frames(75) {
		t.Errorf("it loops after %d s", length/SampleRate)
	}
}

func TestEveryNoteOfEveryTuneIsInTune(t *testing.T) {
	const tenCents = 0.1
	for tune, score := range load(t).tunes {
		checked := map[note]bool{}
		for _, cue := range score.cues {
			if checked[cue.note] {
				continue
			}
			checked[cue.note] = true
			clip := cue.render(seeded(0))
			clip = clip[:min(len(clip), frames(2))]
			flat, sharp := cue.hz*interval(-tenCents), cue.hz*interval(tenCents)
			if strengthAt(clip, cue.hz) <= max(strengthAt(clip, flat), strengthAt(clip, sharp)) {
				t.Errorf("%s: the note at %.1f Hz is out of tune", tune, cue.hz)
			}
		}
	}
}

func TestALoopSoundsLikeItsBarsWrittenOutAgain(t *testing.T) {
	library := readScore(t, `
instrument long
  tone 1 decay=3
tune looped bar=0.5
  part long
    A4 . . C5+E5
tune written bar=0.5
  part long
    A4 . . C5+E5 | A4 . . C5+E5 | A4 . . C5+E5`)
	looped, written := record(library.tunes["looped"], frames(1.5)), record(library.tunes["written"], frames(1.5))
	if !slices.Equal(looped, written) {
		t.Error("they differ")
	}
}

func TestAStreamIsTheSameInPiecesOfAnySize(t *testing.T) {
	score := load(t).tunes[TitleTune]
	whole, pieces := record(score, frames(3)), make([]Frame, frames(3))
	stream := newStream(score)
	for piece := range slices.Chunk(pieces, 77) {
		stream.Fill(piece)
	}
	if !slices.Equal(whole, pieces) {
		t.Error("they differ")
	}
}

func TestSilenceHasNoStream(t *testing.T) {
	if _, ok := load(t).Stream(Silence); ok {
		t.Error("it has one")
	}
}
