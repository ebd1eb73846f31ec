package solve

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// playthrough is a breadth-first search over commands, for a story in which their order and
// the player's route matter. It tries only the likely ones, so it may win but proves nothing.
type playthrough struct {
	*search
	thorough bool // it also puts things down anywhere, shuts things, and lets time pass
	places   map[house.ItemID][]house.Place
	seen     map[string]bool
}

// node is a state of a playthrough, and the last of the steps that led there.
type node struct {
	game   world.Simulation
	step   Step
	before *node
}

// playThrough tries the fewest kinds of command first, and guesses codes last.
func (s search) playThrough(g *world.Game) Result {
	result := Result{Verdict: GaveUp, furthest: s.begin(g), played: true}
	if g.IsOver() && !s.won(g) {
		result.Verdict = Impossible
		return result
	}
	tries := []struct{ thorough, guessing bool }{{false, false}, {true, false}, {false, true}}
	if len(s.clues) == 0 {
		tries = tries[:2]
	}
	for _, try := range tries {
		share := s
		share.budget, share.guessing = s.budget/len(tries), try.guessing
		p := playthrough{&share, try.thorough, s.placesAskedFor(), map[string]bool{}}
		if end := p.run(g); end != nil {
			result.Verdict, result.steps = Solved, end.steps()
			break
		}
	}
	return result
}

func (n *node) steps() (steps []Step) {
	for ; n.before != nil; n = n.before {
		steps = append(steps, n.step)
	}
	slices.Reverse(steps)
	return steps
}

// placesAskedFor returns the places that any condition or goal asks whether an item is in.
func (f *facts) placesAskedFor() map[house.ItemID][]house.Place {
	places := map[house.ItemID][]house.Place{}
	for condition := range f.conditions() {
		for _, placement := range story.Placements(condition) {
			for _, item := range placement.Items {
				places[item] = append(places[item], placement.Place)
			}
		}
	}
	return places
}

// withoutIdleCounters returns the story less the counting that decides nothing but what is said, which would multiply the states.
func (f *facts) withoutIdleCounters() *story.Story {
	var deciding []*story.Rule
	writers := make([][]*story.Rule, len(f.story.Counters))
	for i := range f.story.Rules {
		rule := &f.story.Rules[i]
		decides := rule.IsForCommand() || f.tellsCode[rule.ID]
		for _, w := range rule.Writes() {
			if w.Kind == story.Count {
				writers[w.Counter] = append(writers[w.Counter], rule)
			}
			decides = decides || w.Kind != story.Count && w.Kind != story.Points
		}
		if decides {
			deciding = append(deciding, rule)
		}
	}
	needed := make([]bool, len(writers))
	for ; len(deciding) > 0; deciding = deciding[1:] {
		if deciding[0].Condition == nil {
			continue
		}
		for _, fact := range deciding[0].Condition.Reads() {
			if fact.Kind == story.Count && !needed[fact.Counter] {
				needed[fact.Counter], deciding = true, append(deciding, writers[fact.Counter]...)
			}
		}
	}
	return f.story.Without(func(w story.Write) bool { return w.Kind == story.Points || w.Kind == story.Count && !needed[w.Counter] })
}

func (p *playthrough) run(g *world.Game) *node {
	const workPerCommand = 200
	size := len(p.house.Rooms) + len(p.house.Doors) + 4*len(p.house.Items) + len(p.story.Rules) + len(p.story.Counters)
	start := &node{game: g.Simulate()}
	start.game.Story = p.withoutIdleCounters()
	if p.won(g) {
		return start
	}
	for queue := []*node{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, step := range p.likelySteps(from.game.Game) {
			p.spend(workPerCommand + size)
			if p.budget <= 0 {
				return nil
			}
			next := &node{from.game.Simulate(), step, from}
			next.game.Do(step.Command)
			if p.won(next.game.Game) {
				return next
			}
			if p.isNew(next.game.Game) {
				queue = append(queue, next)
			}
		}
		from.game = world.Simulation{} // only its step is needed now
	}
	return nil
}

func (p *playthrough) isNew(g *world.Game) bool {
	if g.IsOver() || g.BlockRooms().Unsolved(g.Player().Room) {
		return false
	}
	ignored := world.Poses | world.Tally | world.RulesRun | world.TextsRead
	if !p.thorough {
		ignored |= world.Clock
	}
	key := []byte(g.Key(ignored))
	for _, lock := range p.coded {
		_, known := p.knowsCode(g, lock)
		key = strconv.AppendBool(key, known)
	}
	isNew := !p.seen[string(key)]
	p.seen[string(key)] = true
	return isNew
}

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
