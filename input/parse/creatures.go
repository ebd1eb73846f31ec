package parse

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
	"latchkey/world/plan"
)

// creatures finds those in sight by their name, part of it, or their kind, the
// nearest first. "Goblin 2" is the second of that name in the file.
func (r *reading) creatures(words []string) (found []world.Target) {
	words = withoutArticles(words)
	for _, t := range r.g.Night().CreaturesHere() {
		declared := &r.g.House.Creatures[t.Creature]
		if nameOf(words).Key() == nameOf([]string{r.creatureName(t)}).Key() {
			return []world.Target{t}
		}
		known := append(strings.Fields(string(declared.Name.Key())), string(declared.Species))
		if areAmong(words, known) {
			found = append(found, t)
		}
	}
	// In a fight there is no time to be asked which: it is the nearest that is still up.
	if at := slices.IndexFunc(found, func(t world.Target) bool { return r.g.Night().Creature(t.Creature).Mood != world.Down }); at >= 0 {
		return found[at : at+1]
	}
	return found[:min(len(found), 1)]
}

// creatureName numbers a creature if another in sight has its name.
func (r *reading) creatureName(t world.Target) string {
	name, number, shared := Name(r.g, t), 1, false
	for _, other := range r.g.Night().CreaturesHere() {
		if other != t && Name(r.g, other) == name {
			shared = true
			if other.Creature < t.Creature {
				number++
			}
		}
	}
	if shared {
		return name + " " + strconv.Itoa(number)
	}
	return name
}

// aimed reads ITEM DIR, where the direction is a door's, a creature's or a point of the compass.
func (r *reading) aimed(verb *world.Verb, words []string) (world.Command, *Problem) {
	const longestDirection = 4
	for at := max(len(words)-longestDirection, 1); at < len(words); at++ {
		c, problem := r.object(verb, words[:at])
		if aims := r.targets(world.ADoor|world.ACreature|world.AHeading, without(words[at:], "at", "toward", "towards")); problem == nil && len(aims) > 0 {
			if doors := r.exits(direction(words[at:])); len(doors) > 0 {
				aims = doors
			}
			c.With = aims[0]
			if c.With.Kind == world.ACreature {
				c.With = world.Toward(plan.HeadingOf(r.g.Night().Creature(c.With.Creature).Tile.Sub(r.g.Player().Tile)))
			}
			return c, nil
		}
	}
	return r.objects(verb, words) // the author may have given it something to be thrown at
}
