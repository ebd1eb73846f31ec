package solve

import (
	"cmp"

	"latchkey/world/house"
	"latchkey/world/story"
)

// findUnreachable finds the rooms that can never be entered and the rules that can never run, given a way to win that has done some.
// It plays on past any win. Where its search cannot try everything, it goes by the outlook alone.
func (j *job) findUnreachable(solution Result) (rooms []house.RoomID, rules []*story.Rule) {
	m, played, doubtful := j.untimed, cmp.Or(solution.end, j.game), map[fact]bool{}
	for room := range house.RoomID(len(m.house.Rooms)) {
		if !played.Seen(room) && j.outlook.CanEnter(room) {
			doubtful[m.roomFact(story.RoomSeen, room)] = true
		}
	}
	for _, r := range m.rules {
		if r.kind != byAnyMove && r.kind != byTimer && !played.HasRun(r.ID) && j.outlook.CanRun(r.Rule) {
			doubtful[m.ranFact(r)] = true
		}
	}
	j.makeDetours(solution.withoutCreatures, doubtful)
	never := j.proveNeverTrue(doubtful)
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

// proveNeverTrue returns those of some facts that are proved never to be so. It uses them up.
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
