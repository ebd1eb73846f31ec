package solve

import (
	"cmp"

	"latchkey/world/house"
	"latchkey/world/story"
)

// findUnreachable returns the rooms that are proved never to be entered, and the rules that are proved never to run.
// The outlook rules out some at once. Of the others, those that neither the solution nor a detour from it comes to
// are left to a search. If that cannot try everything it adds none, so the lists may be short but are never wrong.
func (j *job) findUnreachable(solution Result) (rooms []house.RoomID, rules []*story.Rule) {
	m := j.untimed
	played := cmp.Or(solution.end, j.game)
	unconfirmed := map[fact]bool{}
	for room := range house.RoomID(len(m.house.Rooms)) {
		if !played.Seen(room) && j.outlook.CanEnter(room) {
			unconfirmed[m.roomFact(story.RoomSeen, room)] = true
		}
	}
	for _, r := range m.rules {
		if r.kind != byAnyMove && r.kind != byTimer && !played.HasRun(r.ID) && j.outlook.CanRun(r.Rule) {
			unconfirmed[m.ranFact(r)] = true
		}
	}
	j.makeDetours(solution.withoutCreatures, unconfirmed)
	never := j.proveNeverTrue(unconfirmed)
	for room := range house.RoomID(len(m.house.Rooms)) {
		if !j.outlook.CanEnter(room) || never[m.roomFact(story.RoomSeen, room)] {
			rooms = append(rooms, room)
		}
	}
	for id := range m.story.Rules {
		if r := &j.game.Story.Rules[id]; !j.outlook.CanRun(r) || never[m.fact(hasRun, id)] {
			rules = append(rules, r)
		}
	}
	return rooms, rules
}

// proveNeverTrue returns those of some facts that no play makes true, or nil if it cannot try everything.
func (j *job) proveNeverTrue(facts map[fact]bool) map[fact]bool {
	if len(facts) == 0 {
		return nil
	}
	e := j.effort.fresh(j.Budget / 20)
	m := j.modelWithoutWins(e)
	if m == nil {
		return nil
	}
	s := j.searchToMakeTrue(m, facts, e)
	if verdict, _ := s.run(m.start.Game); verdict != Impossible || s.creaturesCouldHelp() {
		return nil
	}
	return s.targets
}

// modelWithoutWins lets a search play on where the game would end. It returns nil if the effort is too little.
func (j *job) modelWithoutWins(e *effort) *model {
	return newModel(j.game, j.untimed.story.Without(func(_ *story.Rule, w story.Write) bool { return w.Wins() }), e)
}

// searchToMakeTrue returns a search that is solved once it has seen each of some facts true. It deletes them as it goes.
func (j *job) searchToMakeTrue(m *model, facts map[fact]bool, e *effort) *search {
	w := newWants(m, e)
	w.wantToWin()
	for f := range fact(len(m.kinds)) {
		if facts[f] {
			w.want(f, up, motive{kind: untilRaised, fact: f})
		}
	}
	s := newSearch(w.propagate(), j.boards, e, toReachTargets, options{earnsScores: true})
	s.targets = facts
	return s
}
