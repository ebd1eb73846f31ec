package houses

// Examples returns short, commented games for an author to learn from, in the order in which to read them.
func Examples() []House {
	return []House{
		{Name: "examples/secret", Blurb: "A secret door and a code."},
		{Name: "examples/trade", Blurb: "Talking and trading."},
		{Name: "examples/timer", Blurb: "A timer and a counter."},
		{Name: "examples/cloak", Blurb: "Darkness, and two endings."},
	}
}
