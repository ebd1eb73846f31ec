package solve

import (
	"cmp"
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// Survey is all that the solver can find out about a house, for its author.
type Survey struct {
	Result
	Fairness Fairness
	DeadEnds []DeadEnd
	Deadline Deadline

	Unreachable []house.RoomID // those that no play can enter, whether or not the goal needs them
	NeverRun    []*story.Rule
	Clues       map[story.Thing][]Clue // for every lock with a code
	Guesses     []story.Thing          // the locks whose codes cannot be read before they are needed

	Outlook *Outlook // nil if the house is too large
	// Obstacle is a rule without which a house that cannot be won could be, or nil.
	Obstacle *story.Rule
}

// Survey solves a house from its start, and tries what else can be done in it.
func (s Solver) Survey(ctx context.Context, g *world.Game) Survey {
	j := s.newJob(ctx, g)
	result := j.typeOut(j.decide())
	survey := Survey{Result: result, Fairness: FairnessUnknown, Guesses: result.guesses}
	if j.timeless == nil {
		return survey
	}
	j.outlook, j.stage = j.outlookOf(j.timeless, true), Roaming
	survey.Outlook, survey.Clues = j.outlook, j.timeless.clues
	survey.Unreachable, survey.NeverRun = j.roam(result)
	j.stage = Proving
	if result.Verdict.Winnable() || result.unaided != nil {
		survey.Fairness, survey.DeadEnds = j.proveFair(result.unaided)
		survey.Deadline = j.measureDeadline(result.unaided)
	}
	if result.Verdict == Impossible && j.outlook.CanWin() {
		survey.Obstacle = j.findObstacle()
	}
	return survey
}

// roam finds the rooms that can never be entered and the rules that can never run, given a way to win that has done some.
// It plays on past any win. Where its search cannot try everything, it goes by the outlook alone.
func (j *job) roam(solution Result) (rooms []house.RoomID, rules []*story.Rule) {
	m, played, doubtful := j.timeless, cmp.Or(solution.end, j.game), map[fact]bool{}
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
	j.makeDetours(solution.unaided, doubtful)
	never := j.neverComeAbout(doubtful)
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

// neverComeAbout returns those of some facts that are proved never to be so. It uses them up.
func (j *job) neverComeAbout(facts map[fact]bool) map[fact]bool {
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
	return s.unvisited
}

// modelWithoutWins lets a search play on where the game would end. It returns nil if the effort is too little.
func (j *job) modelWithoutWins(e *effort) *model {
	return newModel(j.game, j.timeless.story.Without(func(_ *story.Rule, w story.Write) bool { return w.Wins() }), e)
}

// searchToMakeTrue returns a search that is solved once it has seen each of some facts true. It deletes them as it goes.
func (j *job) searchToMakeTrue(m *model, facts map[fact]bool, e *effort) *search {
	w := newWants(m, e)
	w.wantToWin()
	for f := range fact(len(m.kinds)) {
		if facts[f] {
			w.want(f, up, wanter{kind: untilRaised, fact: f})
		}
	}
	s := newSearch(w.complete(), j.boards, e, toRoam, terms{scores: true})
	s.unvisited = facts
	return s
}

// findObstacle takes the harm out of one rule at a time.
func (j *job) findObstacle() *story.Rule {
	const mostTried = 20
	e := j.effort.fresh(j.Budget / 4)
	suspects := j.harmfulRules(e)
	for _, suspect := range suspects[:min(len(suspects), mostTried)] {
		share := e.share(j.Budget / mostTried)
		m := newModel(j.game, j.game.Story.Without(func(r *story.Rule, w story.Write) bool { return r.ID == suspect.ID && suspect.isHarm(w) }), share)
		if m == nil {
			return nil
		}
		w := newWants(m, share)
		w.wantToWin()
		if verdict, _ := newSearch(w.complete(), j.boards, share, toWin, terms{scores: true}).run(m.start.Game); verdict == Solved {
			return &j.game.Story.Rules[suspect.ID]
		}
	}
	return nil
}

// suspect is a rule, with what tells its harmful writes from the rest.
type suspect struct {
	ID     story.RuleID
	isHarm func(story.Write) bool
}

func (j *job) harmfulRules(e *effort) (suspects []suspect) {
	m := newModel(j.game, j.game.Story, e)
	if m == nil {
		return nil
	}
	w := newWants(m, e)
	w.wantToWin()
	w.complete()
	isHarm := func(to story.Write) bool {
		for f := range w.each(to.Fact) {
			if w.isLoss(write{fact: f, dir: w.directionOf(f, to)}) || to.Kind == story.Count && w.wanted[f] == both {
				return true
			}
		}
		return to.Loses() || to.Kind == story.PlayerRoom
	}
	for _, r := range w.rules {
		if r.kind != byAnyMove && w.matters(r) && slices.ContainsFunc(r.Writes(), isHarm) {
			suspects = append(suspects, suspect{r.ID, isHarm})
		}
	}
	return suspects
}
