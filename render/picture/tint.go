package picture

// tint multiplies red, green and blue. 128 leaves a channel as it is.
type tint [3]uint8

var (
	plain   = tint{128, 128, 128}
	shadow  = tint{92, 88, 104}
	outline = tint{56, 56, 64}
)

func (t tint) times(other tint) tint {
	if other == plain {
		return t
	}
	return tint{scale(t[0], other[0]), scale(t[1], other[1]), scale(t[2], other[2])}
}

func (t tint) apply(dst, src []byte) {
	dst[0], dst[1], dst[2] = scale(src[0], t[0]), scale(src[1], t[1]), scale(src[2], t[2])
}

func (t tint) toward(other tint, part float64) (mixed tint) {
	for i := range mixed {
		mixed[i] = uint8(float64(t[i]) + (float64(other[i])-float64(t[i]))*part)
	}
	return mixed
}

// evenly is the light for stamp that gives every pixel this tint.
func (t tint) evenly(int, int, []byte) tint { return t }

func scale(value, by uint8) uint8 {
	return uint8(min(uint(value)*uint(by)>>7, 0xff))
}
