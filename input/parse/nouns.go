package parse

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// object reads the one thing that a verb is done to.
func (r *reading) object(verb *world.Verb, words []string) (world.Command, *Problem) {
	c := world.Command{Verb: verb.Name}
	suits := func(t world.Target) bool { return verb.Suits(r.g, t) }
	choices := r.targets(verb.Object, words)
	if foes := r.foes(); len(words) == 0 && verb.Object == world.ACreature && len(foes) > 0 {
		choices = foes[:1]
	} else if len(words) == 0 {
		// An author's verb needs no object when only one thing here answers to it.
		choices = slices.DeleteFunc(r.g.Targets(), func(t world.Target) bool { return !suits(t) })
		if !verb.Own || len(choices) != 1 {
			return c, &Problem{Trouble: What, Command: c}
		}
	}
	// Between N1 and N2 the player always chooses; among doors at large, sense does.
	if len(choices) > 1 && len(r.exits(direction(words))) < 2 {
		choices = r.narrow(choices, suits)
		if verb.Name == world.Open && !slices.ContainsFunc(choices, suits) {
			choices = r.narrow(choices, func(t world.Target) bool { return world.BuiltIn(house.Unlock).Suits(r.g, t) })
		}
	}
	switch len(choices) {
	case 0:
		if dir := direction(words); verb.Name == world.Go && r.isWay(dir) && r.g.Story.WatchesGoing() {
			return world.Command{Verb: world.Go, Text: string(dir.Name)}, nil
		}
		return c, r.missing(verb.Object, c, words)
	case 1:
		c.Object = choices[0]
		return c, nil
	}
	return c, &Problem{Trouble: Which, Command: c, Choices: choices}
}

func (r *reading) foes() []world.Target {
	return slices.DeleteFunc(r.g.Night().CreaturesHere(), func(t world.Target) bool { return !r.g.Night().Hostile(t.Creature) })
}

// narrow keeps the choices that pass a test, if any do, and one of each name.
func (r *reading) narrow(choices []world.Target, keep func(world.Target) bool) []world.Target {
	if slices.ContainsFunc(choices, keep) {
		choices = slices.DeleteFunc(choices, func(t world.Target) bool { return !keep(t) })
	}
	return r.distinct(choices)
}

// distinct keeps the first item of each name, since to ask which would be no help.
func (r *reading) distinct(choices []world.Target) []world.Target {
	names := map[house.Key]bool{}
	return slices.DeleteFunc(choices, func(t world.Target) bool {
		if t.Kind != world.AnItem {
			return false
		}
		key := r.g.House.Items[t.Item].Name.Key()
		isRepeat := names[key]
		names[key] = true
		return isRepeat
	})
}

// targets returns what some words may name. A whole name beats part of one.
func (r *reading) targets(kinds world.Kind, words []string) []world.Target {
	if len(words) == 0 {
		return nil
	}
	finders := [...]struct {
		kind world.Kind
		find func([]string) []world.Target
	}{
		{world.ADoor, func(words []string) []world.Target { return r.exits(house.ParseDirection(nameOf(words))) }},
		{world.AnItem, r.itemsCalled},
		{world.ACreature, r.creatures},
		{world.ARoom, r.rooms},
		{world.ADoor, r.doorsCalled},
		{world.AHeading, headings},
		{world.AnItem, r.byPronoun},
		{world.Things, r.pronoun},
		{world.Everything, everything},
		{world.AnItem, r.items},
		{world.ADoor, r.doors},
		{world.ARoom, r.roomsLike},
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

func (r *reading) pronoun(words []string) []world.Target {
	if !isPronoun(words) {
		return nil
	}
	here := append(r.g.Targets(), r.g.Night().CreaturesHere()...)
	if slices.Contains(here, r.it) {
		return []world.Target{r.it}
	}
	// After "go N", "close it" means the same door from this side.
	if behind := world.Door(r.it.Exit.Back()); r.it.Kind == world.ADoor && slices.Contains(here, behind) {
		return []world.Target{behind}
	}
	return nil
}

func isPronoun(words []string) bool {
	return len(words) == 1 && (words[0] == "it" || words[0] == "them" || words[0] == "that" || words[0] == "him" || words[0] == "her")
}

func everything(words []string) []world.Target {
	if len(words) == 1 && (words[0] == "all" || words[0] == "everything") {
		return []world.Target{{Kind: world.Everything}}
	}
	return nil
}
