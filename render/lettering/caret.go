package lettering

import "math"

// Span is some of a line's width, in pixels from its left end.
type Span struct{ Left, Right int }

// Split returns where a caret stands after some bytes of a line, and where the rest of the
// line lies. That may be on both sides of the caret, as the letters are not in reading order.
func (s *Setter) Split(line Line, face Face, bytes int) (caret int, rest []Span) {
	left := 0.0
	for _, part := range line.stretches() {
		right := left + s.pen.advance(part.Line, face)
		count := min(max(bytes-part.start, 0), len(part.Text))
		read := s.pen.advance(Line{part.Text[:count], part.Direction}, face)

		edge := pixel(left + read)
		unread := Span{edge, pixel(right)}
		if part.Direction == RightToLeft {
			edge = pixel(right - read)
			unread = Span{pixel(left), edge}
		}
		if part.holdsCaret(bytes) {
			caret = edge
		}
		if count < len(part.Text) {
			rest = append(rest, unread)
		}
		left = right
	}
	return caret, rest
}

// holdsCaret keeps the caret with the letter before it, or else with the line's first.
func (s stretch) holdsCaret(bytes int) bool {
	previous := max(bytes-1, 0)
	return s.start <= previous && previous < s.start+len(s.Text)
}

func pixel(x float64) int { return int(math.Round(x)) }
