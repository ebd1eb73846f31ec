package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// meanings returns the names that the author has given these words for.
func (r *reading) meanings(words []string) []house.Key {
	if len(r.g.Story.Synonyms) == 0 {
		return nil
	}
	return r.g.Story.Meanings(nameOf(words).Key())
}

// byOtherVerb reads a command that begins with the author's other word for a verb.
func (r *reading) byOtherVerb(words []string) (c world.Command, problem *Problem, found bool) {
	for n := min(len(words), longestVerb); n > 0; n-- {
		for _, name := range r.meanings(words[:n]) {
			if verb := house.Verb(name); world.VerbIn(r.g, verb) != nil || r.houseHas(verb) || r.g.OwnsBareVerb(verb) {
				c, problem = r.plainCommand(slices.Concat(strings.Fields(string(name)), words[n:]))
				return c, problem, true
			}
		}
	}
	return c, nil, false
}

func (r *reading) byOtherName(words []string) (items []world.Target) {
	for _, name := range r.meanings(words) {
		items = append(items, r.namesakes(name)...)
	}
	return items
}

// doorsCalled finds doors by the author's words for them, as in "through the wicket" and "the oak door".
func (r *reading) doorsCalled(words []string) (doors []world.Target) {
	if len(r.g.Story.Synonyms) == 0 {
		return nil
	}
	bare := without(withoutArticles(words), "to", "through")
	names := []house.Key{nameOf(words).Key(), nameOf(bare).Key(), nameOf(without(bare, doorWords...)).Key()}
	for _, exit := range r.g.Exits() {
		if slices.ContainsFunc(r.g.Story.WordsFor(exit.Door), func(word house.Key) bool { return slices.Contains(names, word) }) {
			doors = append(doors, world.Door(exit))
		}
	}
	return doors
}

// roomCalled finds a room by its name, or by another word for it.
func (r *reading) roomCalled(words []string) (house.RoomID, bool) {
	for _, name := range append([]house.Key{nameOf(words).Key()}, r.meanings(words)...) {
		if room, found := r.g.House.RoomNamed(house.Name(name)); found && r.g.Seen(room) {
			return room, true
		}
	}
	return house.NoRoom, false
}
