package prose

import "time"

// Ago says roughly how long before now something happened. The zero time is one that is not known.
func Ago(then, now time.Time) string {
	const day = 24 * time.Hour
	switch age := now.Sub(then); {
	case then.IsZero():
		return "a while ago"
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return Count(int(age/time.Minute), "minute") + " ago"
	case age < 2*day:
		return Count(int(age/time.Hour), "hour") + " ago"
	default:
		return Count(int(age/day), "day") + " ago"
	}
}
