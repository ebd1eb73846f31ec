package solve

import (
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/story"
)

// job is the solving of one game.
type job struct {
	Solver
	game    *world.Game
	stage   Stage
	effort  *effort
	boards  *boards
	untimed *model   // of the story without its deadlines; nil if the house is too large
	outlook *Outlook // from the start, for a survey
}

func (s Solver) newJob(ctx context.Context, g *world.Game) *job {
	j := &job{Solver: s, game: g}
	j.effort = newEffort(ctx, s.Budget, func() {
		if s.Progress != nil {
			s.Progress(j.stage)
		}
	})
	j.boards = newBoards(j.effort.fresh(s.Budget))
	j.untimed = newModel(g, withoutDeadlines(g.Story), j.effort)
	return j
}

// decide first looks for a way that needs no arcade score, since no command can earn one. If there is none,
// or that way guesses a code whose clue may be a prize, it supposes that the player earns every score.
func (j *job) decide() Result {
	if j.untimed == nil {
		return Result{Verdict: GaveUp, Reason: OutOfWork}
	}
	plain := j.solveWithCreatures(options{})
	hasClue := func(lock story.Thing) bool { return len(j.untimed.clues[lock]) > 0 }
	if !j.game.Story.HasPrizes() || plain.Verdict == GaveUp || plain.Verdict == Solved && !slices.ContainsFunc(plain.guesses, hasClue) {
		return plain
	}
	scored := j.solveWithCreatures(options{earnsScores: true})
	if slices.ContainsFunc(scored.Commands, func(c world.Command) bool { return c.Scored }) {
		scored.Verdict = NeedsArcade
	} else if plain.Verdict == Solved {
		return plain
	}
	return scored
}

// solveWithCreatures plans without them, and then plays the plan among them.
func (j *job) solveWithCreatures(opts options) Result {
	direct := j.solveInTime(opts)
	if len(j.game.House.Creatures) == 0 || direct.Verdict != Solved || len(direct.Commands) == 0 {
		return direct
	}
	ways := j.waysPastCreatures(direct, opts)
	for _, way := range ways {
		if commands, found := getPast(j.game, way.Commands, j.effort.fresh(j.Budget/len(ways))); found {
			way.Commands = commands
			way.guesses = direct.guesses // a clue that a creature guards can still be read
			return way
		}
	}
	return Result{Verdict: GaveUp, Reason: Creatures, withoutCreatures: direct.withoutCreatures}
}

// waysPastCreatures adds a way that keeps out of their rooms, if there is one. It comes first, unless it guesses more codes.
func (j *job) waysPastCreatures(direct Result, opts options) []Result {
	opts.avoidedRooms = guardedRooms(j.game)
	if len(opts.avoidedRooms) == 0 {
		return []Result{direct}
	}
	switch cautious := j.solveInTime(opts); {
	case cautious.Verdict != Solved || slices.Equal(cautious.Commands, direct.Commands):
		return []Result{direct}
	case len(cautious.guesses) > len(direct.guesses):
		return []Result{direct, cautious}
	default:
		return []Result{cautious, direct}
	}
}

// solveInTime first leaves any deadline out, since most ways are in time, and a search that counts turns is far larger.
func (j *job) solveInTime(opts options) Result {
	untimed := j.solveReadingClues(j.untimed, opts)
	if untimed.Verdict != Solved || j.untimed.story == j.game.Story || wins(j.game.Simulate().Game, untimed.Commands) {
		return untimed
	}
	timed := newModel(j.game, j.game.Story, j.effort)
	if timed == nil {
		return Result{Verdict: GaveUp, Reason: OutOfWork}
	}
	return j.solveReadingClues(timed, opts)
}

// wins plays commands until a game is won, and reports whether it is.
func wins(g *world.Game, commands []world.Command) bool {
	return hasWon(g) || slices.ContainsFunc(commands, func(c world.Command) bool {
		g.Do(c)
		return hasWon(g)
	})
}

// solveReadingClues looks for a way that reads each code before typing it. If that search gives up, it
// falls back on typing the codes unread, which makes for fewer states.
func (j *job) solveReadingClues(m *model, opts options) Result {
	if len(m.coded) > 0 {
		reading := opts
		reading.readsClues = true
		if result := j.searchForWin(m, reading, j.effort.share(j.effort.left/2)); result.Verdict != GaveUp {
			return result
		}
	}
	return j.searchForWin(m, opts, j.effort)
}

func (j *job) searchForWin(m *model, opts options, e *effort) Result {
	w := newWants(m, e)
	w.wantToWin()
	if opts.readsClues {
		w.wantClues()
	}
	s := newSearch(w.propagate(), j.boards, e, toWin, opts)
	verdict, steps := s.run(m.start.Game)
	if verdict == Impossible && w.creaturesCouldHelp() {
		verdict, s.reason = GaveUp, Creatures
	}
	if verdict == GaveUp && !j.game.IsOver() && !j.outlookOf(m, opts.earnsScores).CanWin() {
		return Result{Verdict: Impossible}
	}
	if verdict != Solved {
		return Result{Verdict: verdict, Reason: s.reason}
	}
	return j.resultOf(s, steps)
}

// outlookOf returns a model's relaxation, evaluated from the game as it stands.
func (j *job) outlookOf(m *model, scores bool) *Outlook {
	e := j.effort.fresh(j.Budget)
	o := newOutlook(m, j.boards, scores, e)
	o.evaluate(m.start, e)
	return o
}

// resultOf tidies the steps that a search has found, and spells them out as commands.
func (j *job) resultOf(s *search, steps []Step) Result {
	r := s.newReplayer(s.start.Game, j.effort.fresh(j.Budget/10))
	steps = r.tidy(isWon, steps)
	commands, ok := r.spell(steps)
	if !ok {
		return Result{Verdict: GaveUp, Reason: Mistyped}
	}
	result := Result{Verdict: Solved, Commands: commands, withoutCreatures: commands}
	for _, step := range steps {
		if step.Guessed {
			result.guesses = append(result.guesses, step.Command.Object.Thing())
		}
	}
	return result
}

// verifyByTyping types a way into an ordinary game, and keeps its verdict only if that wins.
func (j *job) verifyByTyping(result Result) Result {
	if !result.Verdict.Winnable() {
		return result
	}
	result.end = j.game.Clone()
	for i, c := range result.Commands {
		if hasWon(result.end) {
			result.Commands = result.Commands[:i]
			break
		}
		j.effort.pacer.count(workPerCommand)
		line, read := j.Retype(result.end, c)
		if c.Scored {
			read = c
		}
		if read.Verb == "" {
			break
		}
		result.Lines = append(result.Lines, line)
		result.end.Do(read)
	}
	if !hasWon(result.end) {
		return Result{Verdict: GaveUp, Reason: Mistyped}
	}
	return result
}

// spell returns commands as they would be typed from the start, with no creature in the way.
func (j *job) spell(commands []world.Command) []string {
	lines, game := make([]string, len(commands)), j.untimed.start.Simulate()
	for i, c := range commands {
		lines[i], _ = j.Retype(game.Game, c)
		game.Do(c)
	}
	return lines
}

// hasWon reports whether a game is won. To win a house with no goal is to see every room.
func hasWon(g *world.Game) bool {
	if seen, of := g.RoomsSeen(); g.Story.OpenEnded() {
		return seen == of && !g.IsOver()
	}
	return g.Ending().Outcome == world.Won
}
