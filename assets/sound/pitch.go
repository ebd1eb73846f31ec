package sound

import "strings"

// pitchHz reads a note's name, such as A4, F#5 or Bb3.
func pitchHz(name string) (float64, bool) {
	if len(name) < 2 {
		return 0, false
	}
	letter, accidental, octave := name[0], name[1:len(name)-1], name[len(name)-1]

	semitone := strings.IndexByte("C D EF G A B", letter)
	if semitone < 0 || octave < '0' || octave > '8' {
		return 0, false
	}
	switch accidental {
	case "":
	case "#":
		semitone++
	case "b":
		semitone--
	default:
		return 0, false
	}
	const a4, a4Hz = 4*12 + 9, 440
	return a4Hz * interval(float64(int(octave-'0')*12+semitone-a4)), true
}
