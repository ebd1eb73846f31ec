package sound

// read adds a score's sections to the library. Errors start with a line number.
func (l *Library) read(text string) error {
	for _, section := range splitSections(text) {
		if err := l.readSection(section); err != nil {
			return err
		}
	}
	return nil
}

func (l *Library) readSection(s section) error {
	switch kind := s.heading.words[0]; kind {
	case "instrument":
		return define(l.instruments, s, readInstrument)
	case "effect":
		return define(l.effects, s, l.readEffect)
	case "tune":
		return define(l.tunes, s, l.readTune)
	default:
		return s.heading.errorf("expected instrument, effect or tune, not %q", kind)
	}
}

// define files what read makes of a section under the name in its heading.
func define[Name ~string, T any](known map[Name]T, s section, read func(section) (T, error)) error {
	thing, err := read(s)
	if err != nil {
		return err
	}
	name := Name(s.heading.words[1])
	if _, taken := known[name]; taken {
		return s.heading.errorf("%q is defined twice", name)
	}
	if len(s.body) == 0 {
		return s.heading.errorf("%q has no indented lines under it", name)
	}
	known[name] = thing
	return nil
}

func (l *Library) readNote(where line, instrumentName, pitch string) (note, error) {
	instrument, ok := l.instruments[instrumentName]
	if !ok {
		return note{}, where.errorf("unknown instrument %q", instrumentName)
	}
	hz, ok := pitchHz(pitch)
	if !ok {
		return note{}, where.errorf("%q is not a note such as A4, F#5 or Bb3", pitch)
	}
	return note{instrument, hz}, nil
}

func decibels(value *float64) setting {
	return setting{value, -80, 0}
}
