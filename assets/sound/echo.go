package sound

// echo repeats a sound from ear to ear, fainter and duller each time.
type echo struct {
	line   []Frame // a ring of what will come back
	at     int
	dulled Frame
}

func newEcho(delay int) echo {
	return echo{line: make([]Frame, delay)}
}

func (e *echo) apply(out []Frame) {
	const (
		send       = 0.14 // of each ear into the first repeat
		feedback   = 0.5
		brightness = 0.4 // a low-pass filter at about 2 kHz
	)
	for i, dry := range out {
		e.dulled.Left += brightness * (e.line[e.at].Left - e.dulled.Left)
		e.dulled.Right += brightness * (e.line[e.at].Right - e.dulled.Right)
		out[i] = Frame{dry.Left + e.dulled.Left, dry.Right + e.dulled.Right}

		e.line[e.at] = Frame{
			Left:  send*(dry.Left+dry.Right) + feedback*e.dulled.Right,
			Right: feedback * e.dulled.Left,
		}
		e.at++
		if e.at == len(e.line) {
			e.at = 0
		}
	}
}
