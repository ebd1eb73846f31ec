package solve

import (
	"cmp"
	"math"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// likelySteps returns the commands that a playthrough tries.
func (p *playthrough) likelySteps(g *world.Game) (steps []Step) {
	add := func(commands ...world.Command) {
		for _, c := range commands {
			step := Step{Room: g.Player().Room, Command: c}
			if c.Verb == world.Keycode {
				_, known := p.knowsCode(g, c.Object.Thing())
				step.Command.Text, step.Guessed = g.LockOf(c.Object).Code, !known
			}
			if !step.Guessed || p.guessing {
				steps = append(steps, step)
			}
		}
	}
	for _, t := range g.Targets() {
		add(slices.DeleteFunc(g.Offers(t), func(c world.Command) bool { return c.Object != t || !p.isLikely(g, c) })...)
		add(p.speech(g, t)...)
		add(p.unoffered(g, t)...)
	}
	add(p.nounless(g)...)
	return steps
}

// isLikely picks among what a menu offers, leaving aside what it offers only for a rule.
func (p *playthrough) isLikely(g *world.Game, c world.Command) bool {
	item := c.Object.Item
	switch c.Verb {
	case world.Go, world.Open, house.Unlock, world.Keycode, house.Light:
		return true
	case world.Take:
		return p.wanted(item) || g.Story.OpenEnded() && p.thorough
	case house.Eat, house.Drink:
		return p.heavy && !g.Energetic() || p.thorough && p.wanted(item)
	case house.Read, world.Examine:
		return c.Object.Kind == world.AnItem && p.isClue[item] && !g.Noticed(item)
	case world.Release:
		return slices.Contains(p.places[item], house.InRoom(g.Player().Room)) || p.thorough && len(p.places[item]) > 0
	case world.Put:
		return c.With.Kind == world.AnItem && slices.Contains(p.places[item], house.Inside(c.With.Item))
	case house.Wear, world.TakeOff:
		return p.wanted(item)
	case world.Close, world.Lock, world.Douse:
		return p.thorough
	}
	return false
}

// unoffered returns the commands that rules are written for, whether or not a menu has them.
func (p *playthrough) unoffered(g *world.Game, t world.Target) (commands []world.Command) {
	for _, rule := range g.Story.Actions(t.Thing()) {
		c := world.Command{Verb: builtInName(rule.Verb), Object: t}
		if t.Kind == world.AnItem && g.OwnsVerb(t.Item, rule.Verb) || t.Kind == world.ADoor && g.OwnsDoorVerb(t.Exit.Door, rule.Verb) {
			c.Verb = rule.Verb
		}
		if len(rule.With) == 0 && !g.NeedsContainer(c) && c.Verb != world.Keycode {
			commands = append(commands, c)
		}
		for _, tool := range rule.With {
			if c.With = world.Item(tool); g.InReach(tool) {
				commands = append(commands, c)
			}
		}
	}
	if t.Kind == world.ADoor && g.Story.WatchesGoing() {
		commands = append(commands, goTo(t))
	}
	for _, prize := range g.Story.PrizesFor(t.Item, math.MaxInt) {
		if score, _ := prize.Cause.(story.Score); p.scoring && t.Kind == world.AnItem {
			commands = append(commands, world.ScoreReport(t.Item, score.Points))
		}
	}
	return commands
}

func (p *playthrough) speech(g *world.Game, t world.Target) (commands []world.Command) {
	if g.IsPerson(t) {
		for _, topic := range g.Topics(t.Item) {
			commands = append(commands, topic.Ask)
		}
	}
	for _, words := range g.Story.Answers(t.Thing()) {
		commands = append(commands, world.Command{Verb: world.Answer, Object: t, Text: cmp.Or(string(words), "no idea")})
	}
	return commands
}

func (p *playthrough) nounless(g *world.Game) (commands []world.Command) {
	for _, verb := range g.Story.BareVerbs() {
		if builtIn := world.VerbIn(g, verb); g.BareVerbWorks(verb) {
			commands = append(commands, world.Command{Verb: verb})
		} else if builtIn != nil && builtIn.Object == 0 && !builtIn.AboutGame {
			commands = append(commands, world.Command{Verb: builtIn.Name})
		}
	}
	for _, dir := range g.Story.DoorlessWays() {
		if len(g.ExitsToward(dir)) == 0 {
			commands = append(commands, world.Command{Verb: world.Go, Text: dir.Name.Shown()})
		}
	}
	return append(commands, world.Command{Verb: world.Wait})
}
