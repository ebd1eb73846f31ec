package prose

import (
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
)

// doorAdvice spells out what a click would have done with a door that is in the way.
func (t teller) doorAdvice(e world.Refused) []Span {
	door := e.Command.Object
	if e.Command.Verb != world.Go || door.Kind != world.ADoor || e.Why != world.IsClosed && (e.Why != world.IsLocked || t.KeyFor(door).Kind == world.Nothing) {
		return nil
	}
	return t.youCould(t.Obvious(door)...)
}

// takingAdvice offers to pick up what has to be held first.
func (t teller) takingAdvice(e world.Refused) []Span {
	c := e.Command
	if e.Why != world.NotHeld || c.Verb == world.Release || !world.BuiltIn(world.Take).Suits(t.Game, c.Object) {
		return nil
	}
	return t.youCould(world.Command{Verb: world.Take, Object: c.Object}, c)
}

// keypadAdvice says how to get past a door that has refused for want of its code.
func (t teller) keypadAdvice(e world.Refused) []Span {
	door := e.Command.Object
	if e.Why != world.IsLocked && e.Why != world.NeedsCode || door.Kind&(world.ADoor|world.AnItem) == 0 || t.LockOf(door).Code == "" {
		return nil
	}
	pattern := " Type {} and the code."
	if e.Why == world.IsLocked {
		pattern = " It has a keypad: type {} and the code."
	}
	return Compose(Plain, pattern, typed(parse.Spell(t.Game, world.Command{Verb: world.Keycode, Object: door}))).Spans
}

func (t teller) youCould(commands ...world.Command) []Span {
	var words []string
	for _, c := range commands {
		words = append(words, parse.Spell(t.Game, c))
	}
	return Compose(Plain, " You could {}.", typed(strings.Join(words, " then "))).Spans
}
