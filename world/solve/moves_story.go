package solve

import (
	"cmp"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// The commands that the author's rules are written for, and those that only let time pass.

// isWorthRunning reports whether a rule is still wanted to run.
func (n *node) isWorthRunning(r *rule) bool {
	return !r.IsSpent(n.state) && (n.is(r, protective) || n.is(r, helpful) && !n.isDone(r))
}

// tryGroups considers the commands of each rule that is worth running, and then looks again if that has changed anything.
func (n *node) tryGroups(groups []*group, again task, commandsOf func(*rule) []world.Command) {
	before := n.progress
	for _, g := range groups {
		n.effort.spend(len(g.rules))
		var tried []Step
		for _, r := range g.rules {
			if !n.isWorthRunning(r) {
				continue
			}
			for _, c := range commandsOf(r) {
				if step := (Step{Room: r.room, Command: c}); !slices.Contains(tried, step) {
					tried = append(tried, step)
					n.tryIn(r.room, c)
				}
			}
		}
	}
	if n.progress != before {
		n.tasks = append(n.tasks, again)
	}
}

func (n *node) tryRules(t world.Target) {
	id := n.thingOf(t.Thing())
	n.tryGroups(n.groupsOn[id], task{thingTask, id}, func(r *rule) []world.Command { return n.commandsOn(t, r) })
}

func (n *node) commandsOn(t world.Target, r *rule) []world.Command {
	if score, isScore := r.Cause.(story.Score); isScore && n.search.earnsScores && n.house.Items[t.Item].IsCabinet() {
		return []world.Command{world.ScoreReport(t.Item, score.Points)}
	}
	return n.commandsFor(t, r)
}

// commandsFor returns what can be typed to set off a rule on a thing.
func (t *tracker) commandsFor(on world.Target, r *rule) []world.Command {
	switch cause := r.Cause.(type) {
	case story.Asking:
		return []world.Command{{Verb: world.Ask, Object: on, Text: cause.Topic}}
	case story.Answer:
		return []world.Command{{Verb: world.Answer, Object: on, Text: cmp.Or(string(cause.Words), t.wrongAnswer(on))}}
	case story.Action:
		return t.actions(on, cause)
	}
	return nil
}

// wrongAnswer returns words that no rule on a thing is waiting for.
func (t *tracker) wrongAnswer(to world.Target) string {
	answer := "no idea"
	for t.game.Expects(to, answer) {
		answer += " at all"
	}
	return answer
}

func (t *tracker) actions(on world.Target, action story.Action) (commands []world.Command) {
	for _, verb := range t.wordsFor(on, action.Verb) {
		c := world.Command{Verb: verb, Object: on}
		if verb == world.Keycode {
			c.Text = t.game.LockOf(on).Code
		}
		for _, tool := range t.toolsFor(c, action) {
			c.With = tool
			commands = append(commands, c)
		}
	}
	return commands
}

// wordsFor returns the verbs that set off a rule: the author's own, the built-in of which that is a
// name, and "use", which does an item's action without picking it up or putting it down.
func (t *tracker) wordsFor(on world.Target, word house.Verb) (verbs []house.Verb) {
	isOwn := on.Kind == world.AnItem && t.game.OwnsVerb(on.Item, word) || on.Kind == world.ADoor && t.game.OwnsDoorVerb(on.Exit.Door, word)
	if isOwn {
		verbs = append(verbs, word)
	}
	if verb := world.VerbIn(t.game.Game, word); verb != nil && verb.Object&on.Kind != 0 && !slices.Contains(verbs, t.builtInWord(verb.Name, on)) {
		verbs = append(verbs, t.builtInWord(verb.Name, on))
	}
	if name := canonicalVerb(word); on.Kind == world.AnItem && t.house.Items[on.Item].Action == name && (name == world.Take || name == world.Release) {
		verbs = append(verbs, world.Use)
	}
	return verbs
}

// toolsFor returns what to name beside the object. A rule that names nothing still runs with a person or a container.
func (t *tracker) toolsFor(c world.Command, action story.Action) (tools []world.Target) {
	others := action.With
	switch verb := world.VerbIn(t.game.Game, c.Verb); {
	case len(others) > 0:
	case verb != nil && verb.ToPerson && c.Object.Kind == world.AnItem && !t.game.OwnsVerb(c.Object.Item, c.Verb):
		others = t.people
	case verb != nil && verb.Into:
		others = t.containers
		tools = []world.Target{{}}
	default:
		return []world.Target{{}}
	}
	for _, other := range others {
		tools = append(tools, world.Item(other))
	}
	return tools
}

func (n *node) tryRoom(room house.RoomID) {
	n.tryGroups(n.goingIn[room], task{doorsTask, int(room)}, func(r *rule) (commands []world.Command) {
		for _, exit := range n.exitsOf(r) {
			if !n.game.DoorHidden(exit.Door) {
				commands = append(commands, goTo(world.Door(exit)))
			}
		}
		if commands == nil {
			commands = append(commands, world.Command{Verb: world.Go, Text: r.way().Name.Shown()})
		}
		return commands
	})
	if n.isAmongBlocks(room) && !n.isOver() {
		n.tryBlocks()
	}
}

func (n *node) tryNounless() {
	before := n.progress
	n.tryGroups(n.bare, task{kind: nounlessTask}, func(r *rule) []world.Command {
		bare, _ := r.Cause.(story.Bare)
		return []world.Command{{Verb: bare.Verb}}
	})
	if n.timersMatter || n.anythingRulesMatter {
		n.try(world.Command{Verb: world.Wait})
		n.tryEverything()
	}
	if n.progress != before {
		n.tasks = append(n.tasks, task{kind: nounlessTask})
	}
}

// tryEverything tries the commands that move several things in one turn.
func (n *node) tryEverything() {
	if !n.turnsMatter {
		return
	}
	all := world.Target{Kind: world.Everything}
	n.try(world.Command{Verb: world.Take, Object: all})
	if n.done.notableContainers {
		n.try(world.Command{Verb: world.Release, Object: all})
		n.tryPutting(all)
	}
}
