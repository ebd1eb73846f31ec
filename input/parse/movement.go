package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// movement reads a verb that takes a direction or a place. Its words have other
// senses too: "enter 118", "climb tree", "push armchair".
func (r *reading) movement(phrase *verbPhrase) (world.Command, *Problem) {
	if way := headings(without(phrase.rest, "block", "crate", "box")); phrase.Name == world.Push && len(way) > 0 {
		return world.Command{Verb: world.Push, Object: way[0]}, nil
	}
	if last := len(phrase.rest) - 1; phrase.Name == world.Push && last > 0 && phrase.rest[last] == "open" && len(r.doors(phrase.rest[:last])) > 0 {
		return r.object(world.BuiltIn(world.Open), phrase.rest[:last])
	}
	c, problem := r.objects(phrase.Verb, phrase.rest)
	switch {
	case problem == nil || problem.Trouble == Which || len(phrase.rest) == 0 || problem.isWall() && phrase.Name == world.Go:
		return c, problem
	case phrase.word == "enter" && r.looksLikeCode(phrase.rest):
		return r.keycode(phrase.rest)
	}
	item, lead := r.mentioned(phrase.rest)
	switch {
	case item.Kind == world.Nothing && phrase.Name == world.Push && !r.g.BlockRooms().Unsolved(r.g.Player().Room):
		return r.pushWithoutBlocks(c, phrase.rest)
	case item.Kind == world.Nothing:
		return c, problem
	case r.g.OwnsVerb(item.Item, phrase.word):
		return r.phrasal(world.OwnVerb(phrase.word), phrase.rest)
	}
	c.Object = item
	if slices.Contains(lead, "to") || len(lead) == 0 && (phrase.word == world.Go || phrase.word == "goto") {
		return c, &Problem{Trouble: AlreadyNear, Command: c, Subject: Subject{Target: item}}
	}
	return c, &Problem{Trouble: CannotDo, Command: c, Words: strings.Join(append([]string{string(phrase.word)}, lead...), " ")}
}

// pushWithoutBlocks opens a door that is pushed. It never asks which way, since
// that would take the player's next move for the answer.
func (r *reading) pushWithoutBlocks(c world.Command, words []string) (world.Command, *Problem) {
	if len(r.doors(words)) > 0 {
		return r.object(world.BuiltIn(world.Open), words)
	}
	return c, r.missing(world.AnItem, c, words)
}

// mentioned finds the item that a verb's words are about, and the small words
// that lead up to it, as "up" does in "up the tree with the rope".
func (r *reading) mentioned(words []string) (item world.Target, lead []string) {
	isSmall := func(word string) bool { return isPreposition(word) || slices.Contains(particles, word) }
	if len(words) > 0 && isSmall(words[0]) {
		lead, words = words[:1], words[1:]
	}
	if end := slices.IndexFunc(words, isSmall); end > 0 && len(r.items(words)) == 0 {
		words = words[:end]
	}
	if items := r.items(words); len(items) > 0 {
		item = items[0]
	}
	return item, lead
}

func isBack(words []string) bool { return slices.Equal(words, []string{"back"}) }

// isPlainGoing reports whether words are a direction, with or without a verb.
func (r *reading) isPlainGoing(words []string) bool {
	if phrase := r.verbAt(words); phrase != nil && len(phrase.rest) > 0 {
		words = phrase.rest
	}
	return isBack(words) || len(r.exits(house.ParseDirection(nameOf(words)))) > 0 || len(r.exits(direction(words))) > 0 && !slices.Contains(words, "through")
}
