package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// seek puts a question that the player cannot answer for themselves to whoever is here.
func (r *reading) seek(words []string) meaning {
	m := r.whereIs(words)
	if m.problem != nil && m.problem.Trouble == NotSeen {
		if asked, found := r.overheard(words); found {
			return asked
		}
	}
	return m
}

// whereIs answers from what the player has seen. What they have not and what does not exist get the same answer.
func (r *reading) whereIs(words []string) meaning {
	problem := &Problem{Trouble: NotSeen, Words: strings.Join(withoutArticles(words), " ")}
	if len(words) == 0 {
		return asCommand(world.Command{Verb: world.Show}, nil)
	}
	places := slices.Concat(r.targets(world.Things, words), r.rooms(words), r.itemsSeen(words))
	if s, found := r.subject(words); len(places) == 0 && found && s.isWhole() {
		places = append(places, s.Target)
	}
	if len(places) > 0 {
		problem.Trouble, problem.Subject = Whereabouts, Subject{Target: places[0]}
	}
	return asCommand(world.Command{}, problem)
}

func (r *reading) itemsSeen(words []string) (items []world.Target) {
	typed := stems(strings.Join(withoutArticles(words), " "))
	for id := range house.ItemID(len(r.g.House.Items)) {
		if _, known := r.g.KnownPlace(id); known && areAmong(typed, stems(string(r.g.House.Items[id].Name.Key()))) {
			items = append(items, world.Item(id))
		}
	}
	return items
}
