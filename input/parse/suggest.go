package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

var compassWords = []string{"north", "south", "east", "west", "down", "northeast", "northwest", "southeast", "southwest"}

// names lists what could be named now.
func (r *reading) names(kinds world.Kind, withCompass bool) (names []string) {
	for _, t := range r.g.Targets() {
		if t.Kind&kinds != 0 {
			names = append(names, Name(r.g, t))
		}
	}
	if kinds&world.ADoor != 0 && withCompass {
		names = append(names, compassWords...)
	}
	for id := 0; id < len(r.g.House.Rooms) && kinds&world.ARoom != 0; id++ {
		if room := house.RoomID(id); r.g.Seen(room) && room != r.g.Player().Room {
			names = append(names, Name(r.g, world.Room(room)))
		}
	}
	return names
}

// suggestVerb returns some text with its first word changed to the verb that it is nearly, or "".
func (r *reading) suggestVerb(text string) string {
	words := strings.Fields(text)
	if len(words) == 0 || isRealWord(words[0]) {
		return ""
	}
	var known []string
	add := func(word house.Verb) {
		if first, _, _ := strings.Cut(string(word), " "); areNearInLength(first, words[0], mostEdits) {
			known = append(known, first)
		}
	}
	for _, verb := range slices.Concat(Verbs(r.g), world.Verbs()) {
		if verb.Own || world.VerbIn(r.g, verb.Name) != nil {
			add(verb.Name)
			for _, synonym := range verb.Synonyms {
				add(synonym)
			}
		}
	}
	if word := nearest(words[0], append(known, compassWords...)); word != "" {
		return strings.Join(append([]string{word}, words[1:]...), " ")
	}
	return ""
}

// polished returns a problem's suggestion if it would be understood, with any door named as the game names it.
func (r *reading) polished(p *Problem) string {
	c, problem := r.command(strings.Fields(folded(p.Suggestion)))
	switch {
	case problem != nil && !problem.IsQuestion() && !isSureSlip(p):
		return ""
	case c.Text != "" && p.Command.Object.Kind == world.AnItem:
		return "" // any words will do for a save's name, so "wave wand" is no slip for "save wand"
	case problem == nil && c.Object.Kind == world.ADoor && folded(Spell(r.g, c)) == folded(p.Suggestion):
		return Spell(r.g, c)
	}
	return p.Suggestion
}

// suggestPairing finds what the author wrote for two items that are named together, whatever the verb and their order.
func (r *reading) suggestPairing(words []string) string {
	at := slices.IndexFunc(words, isPreposition)
	if at < 1 {
		return ""
	}
	one, _ := r.mentioned(words[:at])
	other, _ := r.mentioned(words[at+1:])
	return r.pairingOf(one, other)
}

// pairingOf spells the first command that is written for two items, or returns "".
func (r *reading) pairingOf(one, other world.Target) string {
	if one.Kind != world.AnItem || other.Kind != world.AnItem {
		return ""
	}
	for _, pair := range [...][2]world.Target{{one, other}, {other, one}} {
		for _, rule := range r.g.Story.ActionsOn(pair[0].Item) {
			if slices.Contains(rule.With, pair[1].Item) {
				return Spell(r.g, world.Command{Verb: rule.Verb, Object: pair[0], With: pair[1]})
			}
		}
	}
	return ""
}

// isSureSlip reports whether a verb is so plainly mistyped that it is worth mending, whatever is wrong after it.
func isSureSlip(p *Problem) bool {
	const longVerb = 5
	typed, _, _ := strings.Cut(p.Words, " ")
	meant, _, _ := strings.Cut(p.Suggestion, " ")
	return p.Trouble == UnknownVerb && (len(meant) > longVerb || sameLetters(house.Name(typed).Key(), house.Name(meant).Key()))
}

const mostEdits = 2

// nearest returns the name that some typing is most likely a slip for, or "".
func nearest(typed string, names []string) (best string) {
	const shortest, longEnoughForTwo = 3, 6
	key, least := house.Name(typed).Key(), mostEdits+1
	for _, name := range names {
		other := house.Name(name).Key()
		edits := key.EditsTo(other, mostEdits)
		if edits == 2 && sameLetters(key, other) {
			edits = 1 // two letters changed places
		}
		if edits > 0 && edits < least && max(len(key), len(other)) >= shortest && len(other) > 1 && (edits == 1 || len(other) >= longEnoughForTwo) {
			best, least = name, edits
		}
	}
	return best
}

func sameLetters(a, b house.Key) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}
