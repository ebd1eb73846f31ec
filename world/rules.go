package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

type rulesPart struct {
	ran []bool // by rule
}

type savedRules struct {
	Ran []int `json:"heard,omitempty"` // their lines, in the text that is saved with them
}

func (p *rulesPart) start(g *Game) { p.ran = make([]bool, len(g.Story.Rules)) }

func (p *rulesPart) unshare() { p.ran = slices.Clone(p.ran) }

func (p *rulesPart) writeKey(w *keyWriter) {
	for id, ran := range p.ran {
		if ran && (w.wants(RulesRun) || w.story.Rules[id].Once) {
			w.numbers(id)
		}
	}
	w.numbers(-1)
}

func (p *rulesPart) save(g *Game, s *Snapshot) {
	for id, ran := range p.ran {
		if ran {
			s.Ran = append(s.Ran, g.Story.Rules[id].Source.Line)
		}
	}
}

func (p *rulesPart) restore(r *restorer, s *Snapshot) {
	for id := range p.ran {
		_, p.ran[id] = slices.BinarySearch(s.Ran, r.Story.Rules[id].Source.Line)
	}
}

// carry knows a rule by what it says, since its line may have moved. Of rules that say the same, the first ones have run.
func (p *rulesPart) carry(c *carrier, s *Snapshot) {
	left := map[house.Key]int{}
	for id, ran := range p.ran {
		if ran {
			left[house.Name(c.fromStory.Rules[id].Wording).Key()]++
		}
	}
	s.Ran = nil
	for _, rule := range c.fresh.Story.Rules {
		if wording := house.Name(rule.Wording).Key(); left[wording] > 0 {
			left[wording]--
			s.Ran = append(s.Ran, rule.Source.Line)
		}
	}
}

// HasRun reports whether a rule has ever been set off.
func (p *rulesPart) HasRun(rule story.RuleID) bool { return p.ran[rule] }

// Meets reports whether a condition holds now.
func (g *Game) Meets(condition story.Condition) bool { return condition.Holds(g.storyState()) }

func (g *Game) run(rule *story.Rule) {
	if rule.Once {
		change(g, &g.ran[rule.ID], true)
	}
	mark(g, &g.ran[rule.ID])
	g.rulesRun = append(g.rulesRun, rule)
	g.applyEffects(rule)
}

func (g *Game) runAll(rules []*story.Rule) {
	for _, rule := range rules {
		g.run(rule)
	}
}

// runBefore runs the rules that come before a command, and reports whether it is still to be done.
func (g *Game) runBefore(rules []*story.Rule) (goesOn bool) {
	g.runAll(rules)
	return !slices.ContainsFunc(rules, (*story.Rule).Stops) && (len(rules) == 0 || !g.IsOver())
}

// runAround does a command unless a rule stops it, and then the rules' effects if it has worked.
func (g *Game) runAround(rules []*story.Rule, do func() Reason) Reason {
	if slices.ContainsFunc(rules, (*story.Rule).Stops) {
		g.runAll(rules)
		return Stopped
	}
	why := do()
	if why == succeeded {
		g.runAll(rules)
	}
	return why
}

func (g *Game) applyEffects(rule *story.Rule) {
	for _, effect := range rule.Effects {
		effect.Apply(g.storyState())
	}
}

func (g *Game) checkGoals() {
	rules := g.Story.AfterMove()
	for i := range rules {
		if rules[i].Holds(g.storyState()) {
			g.applyEffects(&rules[i])
		}
	}
}

// goalsHoldIn reports whether the game would be won with the player in a room.
func (g *Game) goalsHoldIn(room house.RoomID) bool {
	defer func(was house.RoomID) { g.player.Room = was }(g.player.Room)
	g.player.Room = room
	return slices.ContainsFunc(g.Story.AfterMove(), func(rule story.Rule) bool { return rule.Holds(g.storyState()) && rule.Wins() })
}
