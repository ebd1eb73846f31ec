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
	Ran []int `json:"heard,omitempty"` // their lines
}

func (p *rulesPart) start(g *Game) { p.ran = make([]bool, len(g.Story.Rules)) }

func (p *rulesPart) unshare() { p.ran = slices.Clone(p.ran) }

func (p *rulesPart) writeKey(w *keyWriter) {
	if w.wants(RulesRun) {
		for some := range slices.Chunk(p.ran, 8) {
			w.flags(some...)
		}
	}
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

// carry drops them all, since the lines have moved.
func (*rulesPart) carry(_ *carrier, s *Snapshot) { s.Ran = nil }

// HasRun reports whether a rule has ever been set off.
func (p *rulesPart) HasRun(rule story.RuleID) bool { return p.ran[rule] }

// Meets reports whether a condition holds now.
func (g *Game) Meets(condition story.Condition) bool { return condition.Holds(g.storyState()) }

func (g *Game) run(rule *story.Rule) {
	mark(g, &g.ran[rule.ID])
	g.rulesRun = append(g.rulesRun, rule)
	g.applyEffects(rule)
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
