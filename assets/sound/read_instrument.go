package sound

func readInstrument(s section) (*instrument, error) {
	if err := s.heading.readSettings("instrument NAME", nil); err != nil {
		return nil, err
	}
	var made instrument
	for _, line := range s.body {
		layer, err := readLayer(line)
		if err != nil {
			return nil, err
		}
		made.layers = append(made.layers, layer)
	}
	return &made, nil
}

func readLayer(from line) (layer, error) {
	l := layer{material: material(from.words[0]), attack: 0.002, decay: 0.1, q: 1, rate: 100}
	switch l.material {
	case toneLayer, noiseLayer, crackleLayer, creakLayer:
	default:
		return l, from.errorf("expected tone, noise, crackle or creak, not %q", l.material)
	}
	err := from.readSettings("MATERIAL RATIO", settings{
		"level":  decibels(&l.level),
		"attack": {&l.attack, 0.0005, 10},
		"decay":  {&l.decay, 0.005, 20},
		"glide":  {&l.glide, -48, 48},
		"q":      {&l.q, 0.3, 100},
		"rate":   {&l.rate, 1, 2000},
	})
	if err != nil {
		return l, err
	}
	err = from.readNumber(from.words[1], setting{&l.ratio, 0.1, 100})
	return l, err
}
