package sound

import (
	"cmp"
	"slices"
	"strings"
)

// A part is one instrument's bars in a tune.
type part struct {
	heading    line
	instrument string
	level, pan float64
	bars       []bar
}

// A bar is steps of equal length, each a note, a chord or a rest.
type bar struct {
	line  line
	steps []string
}

func (l *Library) readTune(s section) (*tuneScore, error) {
	barSeconds, echoSeconds := 2.0, 0.4
	err := s.heading.readSettings("tune NAME", settings{
		"bar":  {&barSeconds, 0.2, 20},
		"echo": {&echoSeconds, 0.01, 2},
	})
	if err != nil {
		return nil, err
	}
	parts, err := readParts(s.body)
	if err != nil {
		return nil, err
	}
	if len(parts) == 0 || len(parts[0].bars) == 0 {
		return nil, s.heading.errorf("a tune needs a part with some bars")
	}

	bars, barLength := len(parts[0].bars), frames(barSeconds)
	score := &tuneScore{length: bars * barLength, echo: frames(echoSeconds)}
	for _, part := range parts {
		if len(part.bars) != bars {
			return nil, part.heading.errorf("this part has %d bars, but the first has %d", len(part.bars), bars)
		}
		for i, bar := range part.bars {
			cues, err := l.perform(part, bar, i*barLength, barLength)
			if err != nil {
				return nil, err
			}
			score.cues = append(score.cues, cues...)
		}
	}
	slices.SortStableFunc(score.cues, func(a, b cue) int { return cmp.Compare(a.at, b.at) })
	return score, nil
}

func readParts(lines []line) ([]*part, error) {
	var parts []*part
	for _, line := range lines {
		switch {
		case line.words[0] == "part":
			p := &part{heading: line, level: -24}
			known := settings{"level": decibels(&p.level), "pan": {&p.pan, -1, 1}}
			if err := line.readSettings("part INSTRUMENT", known); err != nil {
				return nil, err
			}
			p.instrument = line.words[1]
			parts = append(parts, p)
		case len(parts) == 0:
			return nil, line.errorf("expected part INSTRUMENT")
		default:
			parts[len(parts)-1].addBars(line)
		}
	}
	return parts, nil
}

func (p *part) addBars(from line) {
	for text := range strings.SplitSeq(strings.Join(from.words, " "), "|") {
		if steps := strings.Fields(text); len(steps) > 0 {
			p.bars = append(p.bars, bar{from, steps})
		}
	}
}
