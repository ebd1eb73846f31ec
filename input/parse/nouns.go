package parse

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// object reads the one thing that a verb is done to.
func (r reading) object(verb *world.Verb, words []string) (world.Command, *Problem) {
	c := world.Command{Verb: verb.Name}
	suits := func(t world.Target) bool { return verb.Suits(r.g, t) }
	choices := r.targets(verb.Object, words)
	if len(words) == 0 {
		// An author's verb needs no object when only one thing here answers to it.
		if choices = slices.DeleteFunc(r.g.Targets(), func(t world.Target) bool { return !suits(t) }); !verb.Own || len(choices) != 1 {
			return c, &Problem{Trouble: What, Command: c}
		}
	}
	// Between N1 and N2 the player always chooses; among doors at large, sense does.
	if len(r.exits(direction(words))) < 2 {
		if choices = r.narrow(choices, suits); verb.Name == world.Open && !slices.ContainsFunc(choices, suits) {
			choices = r.narrow(choices, func(t world.Target) bool { return world.BuiltIn(house.Unlock).Suits(r.g, t) })
		}
	}
	switch len(choices) {
	case 0:
		return c, r.missing(verb.Object, c, words)
	case 1:
		c.Object = choices[0]
		return c, nil
	}
	return c, &Problem{Trouble: Which, Command: c, Choices: choices}
}

// narrow keeps the choices that pass a test, if any do, and one of each name.
func (r reading) narrow(choices []world.Target, keep func(world.Target) bool) []world.Target {
	if slices.ContainsFunc(choices, keep) {
		choices = slices.DeleteFunc(choices, func(t world.Target) bool { return !keep(t) })
	}
	names := map[house.Key]bool{}
	return slices.DeleteFunc(choices, func(t world.Target) bool {
		if t.Kind != world.AnItem {
			return false
		}
		key := r.g.House.Items[t.Item].Name.Key()
		defer func() { names[key] = true }()
		return names[key]
	})
}

// targets returns what some words may name. A whole name beats part of one.
func (r reading) targets(kinds world.Kind, words []string) []world.Target {
	if len(words) == 0 {
		return nil
	}
	finders := [...]struct {
		kind world.Kind
		find func([]string) []world.Target
	}{
		{world.ADoor, func(words []string) []world.Target { return r.exits(house.ParseDirection(nameOf(words))) }},
		{world.AnItem, r.itemsCalled},
		{world.ARoom, r.rooms},
		{world.AHeading, headings},
		{world.AnItem | world.ADoor, r.pronoun},
		{world.Everything, everything},
		{world.AnItem, r.items},
		{world.ADoor, r.doors},
	}
	for _, finder := range finders {
		if kinds&finder.kind == 0 {
			continue
		}
		if found := finder.find(words); len(found) > 0 && found[0].Kind&kinds != 0 {
			return found
		}
	}
	return nil
}

func nameOf(words []string) house.Name { return house.Name(strings.Join(words, " ")) }

func without(words []string, noise ...string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(noise, word) })
}

func withoutArticles(words []string) []string {
	return without(words, "the", "a", "an", "my", "some", "that", "this")
}

var doorWords = []string{"door", "doors", "doorway", "gate", "archway"}

// direction reads "the east door" or "to the north".
func direction(words []string) house.Direction {
	if kept := without(without(withoutArticles(words), doorWords...), "to", "through"); len(kept) > 0 {
		words = kept
	}
	return house.ParseDirection(nameOf(words))
}

func (r reading) exits(dir house.Direction) (doors []world.Target) {
	for _, exit := range r.g.House.ExitsToward(r.g.Player().Room, dir) {
		doors = append(doors, world.Door(exit))
	}
	return doors
}

// doors finds doors by direction, by the room behind them, or as "door".
func (r reading) doors(words []string) []world.Target {
	if len(words) > 1 && words[0] == "door" {
		if doors := r.exits(house.ParseDirection(nameOf(words[1:]))); len(doors) > 0 {
			return doors
		}
	}
	doors := r.exits(direction(words))
	if len(doors) > 0 {
		return doors
	}
	bare := without(withoutArticles(words), "to", "through")
	rest := without(bare, doorWords...)
	behind := r.rooms(rest)
	for _, exit := range r.g.Exits() {
		switch {
		case len(rest) == 0 && len(bare) > 0,
			slices.Equal(rest, []string{"stairs"}) && r.g.Plan.Opening(exit).Climb != 0,
			slices.Contains(behind, world.Room(r.g.House.End(exit.Back()).Room)):
			doors = append(doors, world.Door(exit))
		}
	}
	return doors
}

func (r reading) rooms(words []string) []world.Target {
	for skip := 0; skip < min(len(words), 4); skip++ {
		from := (skip + 1) % min(len(words), 4) // "to Hall" is tried as Hall first
		if len(without(withoutArticles(words[:from]), "to", "back", "into")) > 0 {
			continue
		}
		if room, ok := r.g.House.RoomNamed(nameOf(words[from:])); ok && r.g.Seen(room) {
			return []world.Target{world.Room(room)}
		}
	}
	return nil
}

func headings(words []string) []world.Target {
	switch bearing := direction(words).Bearing; bearing {
	case house.North, house.East, house.South, house.West:
		heading, _ := plan.Facing(bearing)
		return []world.Target{world.Toward(heading)}
	default:
		return nil
	}
}

func (r reading) pronoun(words []string) []world.Target {
	if !isPronoun(words) || !slices.Contains(r.g.Targets(), r.it) {
		return nil
	}
	return []world.Target{r.it}
}

func isPronoun(words []string) bool {
	return len(words) == 1 && (words[0] == "it" || words[0] == "them" || words[0] == "that")
}

func everything(words []string) []world.Target {
	if len(words) == 1 && (words[0] == "all" || words[0] == "everything") {
		return []world.Target{{Kind: world.Everything}}
	}
	return nil
}

// itemsCalled finds items by their whole name, or one of several by "coin 2".
func (r reading) itemsCalled(words []string) []world.Target {
	items := r.namesakes(nameOf(words).Key())
	if n, err := strconv.Atoi(words[len(words)-1]); err == nil && len(items) == 0 && len(words) > 1 {
		if items = r.namesakes(nameOf(words[:len(words)-1]).Key()); n >= 1 && n <= len(items) {
			return items[n-1 : n]
		}
		return nil
	}
	return items
}

func (r reading) namesakes(key house.Key) (items []world.Target) {
	for _, item := range r.g.House.ItemsNamed(house.Name(key)) {
		if r.g.InReach(item) {
			items = append(items, world.Item(item))
		}
	}
	return items
}

// items finds items by a looser name: with an article, run together, in the
// other number, or by some of its words.
func (r reading) items(words []string) []world.Target {
	if words = withoutArticles(words); len(words) == 0 {
		return nil
	}
	if whole := r.itemsCalled(words); len(whole) > 0 {
		return whole
	}
	typed := stems(strings.Join(words, " "))
	var joined, partial []world.Target
	for item := range r.g.ItemsInReach() {
		name := stems(string(r.g.House.Items[item].Name.Key()))
		switch {
		case len(typed) == 0:
		case strings.Join(name, "") == strings.Join(typed, ""):
			joined = append(joined, world.Item(item))
		case !slices.ContainsFunc(typed, func(word string) bool { return !slices.Contains(name, word) }):
			partial = append(partial, world.Item(item))
		}
	}
	if len(joined) > 0 {
		return joined
	}
	return partial
}

// stems splits text into words without their marks or a final s.
func stems(text string) []string {
	words := strings.FieldsFunc(strings.ReplaceAll(text, "'", ""), func(r rune) bool { return r == ' ' || r == '-' || unicode.Is(unicode.Quotation_Mark, r) })
	for i, word := range words {
		if len(word) > 2 {
			words[i] = strings.TrimRight(word, "s?")
		}
	}
	return words
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}

// choose reads the answer to "which?": a name, part of one, or a number.
func (r reading) choose(choices []world.Target, words []string) (world.Target, bool) {
	for _, tried := range [...][]string{words, without(words, "one")} {
		named := slices.DeleteFunc(r.targets(world.ADoor|world.AnItem, tried), func(t world.Target) bool { return !slices.Contains(choices, t) })
		if named = r.narrow(named, func(world.Target) bool { return true }); len(named) == 1 {
			return named[0], true
		}
	}
	answer := string(nameOf(without(withoutArticles(words), "one")))
	number, err := strconv.Atoi(answer)
	for _, t := range choices {
		if err == nil && t.Kind == world.ADoor && r.g.House.End(t.Exit).Dir.Number == number {
			return t, true
		}
	}
	if err != nil {
		number = slices.Index(ordinals, answer) + 1
	}
	if number < 1 || number > len(choices) {
		return world.Target{}, false
	}
	return choices[number-1], true
}
