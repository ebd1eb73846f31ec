package sound

func (l *Library) readEffect(s section) (*effectScore, error) {
	loudness, takes := -24.0, 1.0
	err := s.heading.readSettings("effect NAME", settings{
		"loudness": decibels(&loudness),
		"takes":    {&takes, 1, 16},
	})
	if err != nil {
		return nil, err
	}
	score := &effectScore{loudness: loudness, takes: make([]Clip, int(takes))}
	for _, line := range s.body {
		cue, err := l.readCue(line)
		if err != nil {
			return nil, err
		}
		score.cues = append(score.cues, cue)
	}
	return score, nil
}

func (l *Library) readCue(from line) (cue, error) {
	var seconds, level float64
	if err := from.readSettings("SECONDS INSTRUMENT NOTE", settings{"level": decibels(&level)}); err != nil {
		return cue{}, err
	}
	if err := from.readNumber(from.words[0], setting{&seconds, 0, 10}); err != nil {
		return cue{}, err
	}
	note, err := l.readNote(from, from.words[1], from.words[2])
	return cue{note: note, at: frames(seconds), gain: amplitude(level)}, err
}
