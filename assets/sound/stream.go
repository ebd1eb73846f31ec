package sound

import (
	"math"
	"slices"
)

// tuneScore is a tune as written.
type tuneScore struct {
	cues   []cue // in order of time
	length int   // frames until it loops
	echo   int   // frames between repeats of the echo
}

// Stream plays a tune without end. Notes and echoes ring on across the point
// where it loops, so there is no seam.
type Stream struct {
	score    *tuneScore
	rendered map[note]Clip
	ringing  []ringingNote
	echo     echo
	position int // the frame reached in this time round
	nextCue  int
}

type ringingNote struct {
	rest Clip
	gain Frame
}

func newStream(score *tuneScore) *Stream {
	return &Stream{score: score, rendered: map[note]Clip{}, echo: newEcho(score.echo)}
}

// Fill overwrites out with the tune's next frames.
func (s *Stream) Fill(out []Frame) {
	clear(out)
	for rest := out; len(rest) > 0; {
		length := min(len(rest), s.startDueNotes())
		s.ring(rest[:length])
		s.position += length
		rest = rest[length:]
	}
	s.echo.apply(out)
}

// startDueNotes returns the number of frames until it needs calling again.
func (s *Stream) startDueNotes() int {
	if s.position == s.score.length {
		s.position, s.nextCue = 0, 0
	}
	for _, cue := range s.score.cues[s.nextCue:] {
		if cue.at > s.position {
			return cue.at - s.position
		}
		s.start(cue)
		s.nextCue++
	}
	return s.score.length - s.position
}

func (s *Stream) start(c cue) {
	if s.rendered[c.note] == nil {
		s.rendered[c.note] = c.render(seeded(0))
	}
	right, left := math.Sincos((c.pan + 1) * math.Pi / 4) // equally loud at any pan
	gain := Frame{float32(left * c.gain), float32(right * c.gain)}
	s.ringing = append(s.ringing, ringingNote{s.rendered[c.note], gain})
}

func (s *Stream) ring(out []Frame) {
	for i, note := range s.ringing {
		length := min(len(out), len(note.rest))
		for j, sample := range note.rest[:length] {
			out[j].Left += sample * note.gain.Left
			out[j].Right += sample * note.gain.Right
		}
		s.ringing[i].rest = note.rest[length:]
	}
	s.ringing = slices.DeleteFunc(s.ringing, func(n ringingNote) bool { return len(n.rest) == 0 })
}
