package solve

import (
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
	clear(result.furthest.reached) // it has learnt nothing of how far play can get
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
