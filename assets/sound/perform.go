package sound

import "strings"

// perform turns a bar into cues as a hand would play it: it leans on the first
// beat and rolls each chord.
func (l *Library) perform(p *part, b bar, start, length int) ([]cue, error) {
	const (
		rest            = "."
		offBeatDecibels = -2.5
		rollFrames      = SampleRate / 50
	)
	var cues []cue
	for i, step := range b.steps {
		if step == rest {
			continue
		}
		level := p.level
		if i > 0 {
			level += offBeatDecibels
		}
		for j, pitch := range strings.Split(step, "+") {
			note, err := l.readNote(b.line, p.instrument, pitch)
			if err != nil {
				return nil, err
			}
			offset := min(i*length/len(b.steps)+j*rollFrames, length-1)
			cues = append(cues, cue{note: note, at: start + offset, gain: amplitude(level), pan: p.pan})
		}
	}
	return cues, nil
}
