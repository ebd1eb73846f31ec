// Package physics holds the small models behind a dark house: light and sound,
// sleep, and blows against armour. docs/dark.md gives each formula.
//
// All of it is whole numbers, so that a game is the same on every platform.
package physics

// Intensity is a brightness or a loudness, in hundredths.
type Intensity int

// Unit is an intensity of 1.
const Unit Intensity = 100

// Falloff returns k/d² for a source of strength k, and k on the source's own tile.
func Falloff(k Intensity, distanceSquared int) Intensity {
	return k / Intensity(max(distanceSquared, 1))
}

// Range returns the greatest distance at which a source is still as strong as least.
func Range(k, least Intensity) (tiles int) {
	for Falloff(k, (tiles+1)*(tiles+1)) >= least {
		tiles++
	}
	return tiles
}

// The strengths of light, and the least that can be seen by.
const (
	Lamplight = 49 * Unit
	Spill     = 7 * Unit // through the open door of a lit room
	Visible   = Unit
)

// The loudness of things, and the least that someone awake can hear.
const (
	Sneaking = 4 * Unit
	Handling = 7 * Unit // taking something, or lifting a lid
	Footstep = 16 * Unit
	Creak    = 25 * Unit
	Thud     = 30 * Unit
	Scrape   = 40 * Unit
	Breath   = 60 * Unit // to someone who stops to listen
	Clash    = 100 * Unit
	Clatter  = 120 * Unit
	Audible  = Unit / 5

	// DoorMuffling is the tiles that a closed door adds to a sound's way.
	DoorMuffling = 8
)

// Random is a generator whose whole state is one number, which a save can hold.
type Random uint64

// Below returns a number from 0 to n-1, and the generator after it. It is SplitMix64.
func (r Random) Below(n int) (int, Random) {
	r += 0x9e3779b97f4a7c15
	z := uint64(r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n)), r
}
