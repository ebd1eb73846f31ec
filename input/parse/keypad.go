package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// keycode reads DIR CODE, CODE on DOOR, or the code alone where there is one keypad. A container is named as a door is.
func (r *reading) keycode(words []string) (world.Command, *Problem) {
	door, code := r.doorAndCode(words)
	if door == nil && len(r.keypads()) == 0 {
		return world.Command{}, &Problem{Trouble: NoKeypad}
	}
	c, problem := r.keypadNamed(door)
	c.Text = strings.Join(code, " ")
	if problem != nil {
		problem.Command.Text = c.Text
		return c, problem
	}
	return c, r.incomplete(c)
}

// keypadNamed takes no words, or the word "keypad", for any of them.
func (r *reading) keypadNamed(words []string) (world.Command, *Problem) {
	verb := world.BuiltIn(world.Keycode)
	if words != nil && !slices.Equal(withoutArticles(words), []string{"keypad"}) {
		return r.object(verb, words)
	}
	c := world.Command{Verb: verb.Name}
	choices := r.narrow(r.keypads(), func(t world.Target) bool { return verb.Suits(r.g, t) })
	if len(choices) != 1 {
		return c, &Problem{Trouble: Which, Command: c, Choices: choices}
	}
	c.Object = choices[0]
	return c, nil
}

// namesALock reports whether words name a door, or anything with a keypad.
func (r *reading) namesALock(words []string) bool {
	hasKeypad := func(t world.Target) bool { return r.g.LockOf(t).Code != "" }
	return len(r.targets(world.ADoor, words)) > 0 || slices.ContainsFunc(r.targets(world.AnItem, words), hasKeypad) ||
		slices.Equal(words, []string{"keypad"}) && len(r.keypads()) > 0
}

// doorAndCode parts the words that name a door, if any do, from the code.
func (r *reading) doorAndCode(words []string) (door, code []string) {
	const longestDoor = 4
	for n := 1; n <= min(len(words), longestDoor); n++ {
		if r.opensWith(words[:n], words[n:]) {
			return words[:n], words[n:]
		}
	}
	for n := min(len(words), longestDoor); n > 0; n-- {
		if r.namesALock(words[:n]) || n == 1 && direction(words[:1]).Bearing != house.Nowhere {
			return words[:n], words[n:]
		}
	}
	if at := slices.IndexFunc(words, isPreposition); at > 0 && r.namesALock(words[at+1:]) {
		return words[at+1:], words[:at]
	}
	return nil, words
}

// opensWith reports whether some words name a lock, and others are its code, which may itself begin like a name.
func (r *reading) opensWith(lock, code []string) bool {
	return len(code) > 0 && slices.ContainsFunc(r.targets(world.ADoor|world.AnItem, lock), func(t world.Target) bool {
		return r.isRightCode(world.Command{Verb: world.Keycode, Object: t, Text: strings.Join(code, " ")})
	})
}

func (r *reading) keypads() []world.Target {
	return slices.DeleteFunc(r.g.Targets(), func(t world.Target) bool { return r.g.LockOf(t).Code == "" })
}

// looksLikeCode reports whether words that mean nothing else are meant for a keypad here.
func (r *reading) looksLikeCode(words []string) bool {
	text := strings.Join(words, " ")
	return slices.ContainsFunc(r.keypads(), func(door world.Target) bool {
		return beginsWithDigit(text) || r.isRightCode(world.Command{Verb: world.Keycode, Object: door, Text: text})
	})
}

func beginsWithDigit(text string) bool { return strings.IndexAny(text, "0123456789") == 0 }

func (r *reading) isRightCode(c world.Command) bool {
	return c.Verb == world.Keycode && house.Name(c.Text).Key() == house.Name(r.g.LockOf(c.Object).Code).Key()
}
