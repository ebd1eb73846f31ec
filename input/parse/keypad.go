package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// keycode reads DIR CODE, CODE on DOOR, or the code alone where there is one keypad.
func (r reading) keycode(words []string) (world.Command, *Problem) {
	door, code := r.doorAndCode(words)
	if door == nil && len(r.keypads()) == 0 {
		return world.Command{}, &Problem{Trouble: NoKeypad}
	} else if door == nil {
		door = []string{"keypad"}
	}
	c, problem := r.object(world.BuiltIn(world.Keycode), door)
	c.Text = strings.Join(code, " ")
	if problem != nil {
		problem.Command.Text = c.Text
		return c, problem
	}
	return c, r.incomplete(c)
}

// doorAndCode parts the words that name a door, if any do, from the code.
func (r reading) doorAndCode(words []string) (door, code []string) {
	const longestDoor = 4
	for n := min(len(words), longestDoor); n > 0; n-- {
		if len(r.targets(world.ADoor, words[:n])) > 0 || n == 1 && direction(words[:1]).Bearing != house.Nowhere {
			return words[:n], words[n:]
		}
	}
	if at := slices.IndexFunc(words, isPreposition); at > 0 && len(r.targets(world.ADoor, words[at+1:])) > 0 {
		return words[at+1:], words[:at]
	}
	return nil, words
}

func (r reading) keypads() (doors []world.Target) {
	for _, exit := range r.g.Exits() {
		if door := world.Door(exit); r.g.LockOf(door).Code != "" {
			doors = append(doors, door)
		}
	}
	return doors
}

// looksLikeCode reports whether words that mean nothing else are meant for a keypad here.
func (r reading) looksLikeCode(words []string) bool {
	text := strings.Join(words, " ")
	return slices.ContainsFunc(r.keypads(), func(door world.Target) bool {
		return beginsWithDigit(text) || r.isRightCode(world.Command{Verb: world.Keycode, Object: door, Text: text})
	})
}

func beginsWithDigit(text string) bool { return strings.IndexAny(text, "0123456789") == 0 }

func (r reading) isRightCode(c world.Command) bool {
	return c.Verb == world.Keycode && house.Name(c.Text).Key() == house.Name(r.g.LockOf(c.Object).Code).Key()
}
