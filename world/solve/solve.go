// Package solve wins houses by playing the real rules, or proves that they cannot be won, or that a player
// can never be stuck in them. It serves walkthroughs, hints and the checks that authors get.
//
// Rules declare what they read and write. From that the solver works out which way each fact is wanted to go
// (wants.go). It then tries commands in a simulation and compares the facts (tracker.go). A move that only gains
// is made at once (position.go), one that gains nothing is dropped, and the rest are searched (search.go), guided
// and cut short by what could happen if nothing were ever lost (outlook.go). The proof of fairness is the same
// search, with whatever may be lost for good wanted both ways (threats.go, dead_ends.go).
package solve

import (
	"cmp"
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve/internal/pushes"
	"latchkey/world/story"
)

// Verdict is what the solver found out.
type Verdict string

// The verdicts. Impossible is only ever a proof.
const (
	Solved     Verdict = "solved"
	Impossible Verdict = "impossible"
	GaveUp     Verdict = "gave up"
	// NeedsArcade says that the house can be won, but only with a score on a cabinet.
	NeedsArcade Verdict = "needs the arcade"
)

// Winnable reports whether there is a way to win, with or without the arcade.
func (v Verdict) Winnable() bool { return v == Solved || v == NeedsArcade }

// Reason is why the solver gave up.
type Reason uint8

// The reasons.
const (
	NoReason Reason = iota
	OutOfWork
	OutOfMemory
	HardBlocks
	NeverEnds // the house is an endless run
	Creatures
	Untried  // the story allows something that the search does not fully try
	Mistyped // the way that it found did not win when it was typed
)

// Solver is how to solve.
type Solver struct {
	// Budget is the work that a search may do. Block rooms and creatures each have as much again.
	Budget int
	// Retype spells a command, and reads that back as the parser would.
	Retype func(*world.Game, world.Command) (line string, read world.Command)
	// Progress, if not nil, is called many times a second.
	Progress func(Stage)
}

// Stage is what the solver is working on.
type Stage uint8

// The stages.
const (
	Winning Stage = iota
	Roaming
	Proving
)

// Step is something to do in a room, or if that is NoRoom, wherever the player is.
type Step struct {
	Room    house.RoomID
	Command world.Command
	Guessed bool       // it types a code that no clue has given
	Way     pushes.Way // the steps that then clear a block room
}

// Result is a verdict, with the way to win if there is one.
type Result struct {
	Verdict  Verdict
	Reason   Reason
	Commands []world.Command
	Lines    []string // the same, as they were typed into an ordinary game

	guesses []story.Thing   // the locks whose codes it types unread
	unaided []world.Command // Commands, less all that is for creatures
	end     *world.Game
}

// job is the solving of one game.
type job struct {
	Solver
	game     *world.Game
	stage    Stage
	effort   *effort
	boards   *boards
	timeless *model // nil if the house is too large
	outlook  *Outlook
}

func (s Solver) newJob(ctx context.Context, g *world.Game) *job {
	j := &job{Solver: s, game: g}
	j.effort = newEffort(ctx, s.Budget, func() {
		if s.Progress != nil {
			s.Progress(j.stage)
		}
	})
	j.boards = newBoards(j.effort.fresh(s.Budget))
	j.timeless = newModel(g, withoutDeadlines(g.Story), j.effort)
	return j
}

// Solve looks for a way to win from where a game stands. To win a house with no goal is to
// see every room. It gives up when ctx ends, or the budget is spent.
func (s Solver) Solve(ctx context.Context, g *world.Game) Result {
	j := s.newJob(ctx, g)
	return j.typeOut(j.decide())
}

// decide looks for a way without an arcade score, which no command can earn. Only if
// there is no fair one does it suppose that the player earns them all.
func (j *job) decide() Result {
	if j.timeless == nil {
		return Result{Verdict: GaveUp, Reason: OutOfWork}
	}
	plain := j.getPastCreatures(terms{})
	hasClue := func(lock story.Thing) bool { return len(j.timeless.clues[lock]) > 0 }
	if !j.game.Story.HasPrizes() || plain.Verdict == GaveUp || plain.Verdict == Solved && !slices.ContainsFunc(plain.guesses, hasClue) {
		return plain
	}
	scored := j.getPastCreatures(terms{scores: true})
	if slices.ContainsFunc(scored.Commands, func(c world.Command) bool { return c.Scored }) {
		scored.Verdict = NeedsArcade
	} else if plain.Verdict == Solved {
		return plain
	}
	return scored
}

// getPastCreatures first tries a way that keeps out of their rooms.
func (j *job) getPastCreatures(on terms) Result {
	direct := j.beatTheClock(on)
	if len(j.game.House.Creatures) == 0 || direct.Verdict != Solved || len(direct.Commands) == 0 {
		return direct
	}
	ways := []Result{direct}
	if on.shunned = guardedRooms(j.game); len(on.shunned) > 0 {
		ways = slices.Insert(ways, 0, j.beatTheClock(on))
	}
	ways = slices.DeleteFunc(ways, func(way Result) bool { return way.Verdict != Solved })
	slices.SortStableFunc(ways, func(a, b Result) int { return cmp.Compare(len(a.guesses), len(b.guesses)) })
	ways = slices.CompactFunc(ways, func(a, b Result) bool { return slices.Equal(a.Commands, b.Commands) })
	for _, way := range ways {
		if commands, found := getPast(j.game, way.Commands, j.effort.fresh(j.Budget/len(ways))); found {
			way.Commands = commands
			way.guesses = direct.guesses // a clue that a creature guards can still be read
			return way
		}
	}
	return Result{Verdict: GaveUp, Reason: Creatures, unaided: direct.unaided}
}

// beatTheClock first leaves any deadline out, since most ways are in time, and a search that counts turns is far larger.
func (j *job) beatTheClock(on terms) Result {
	timeless := j.findWay(j.timeless, on)
	if timeless.Verdict != Solved || j.timeless.story == j.game.Story || wins(j.game.Simulate().Game, timeless.Commands) {
		return timeless
	}
	timed := newModel(j.game, j.game.Story, j.effort)
	if timed == nil {
		return Result{Verdict: GaveUp, Reason: OutOfWork}
	}
	return j.findWay(timed, on)
}

// wins plays commands until a game is won, and reports whether it is.
func wins(g *world.Game, commands []world.Command) bool {
	return hasWon(g) || slices.ContainsFunc(commands, func(c world.Command) bool {
		g.Do(c)
		return hasWon(g)
	})
}

// findWay first reads each code before it types it. A code works unread too, and that search is smaller.
func (j *job) findWay(m *model, on terms) Result {
	if len(m.coded) > 0 {
		fair := on
		fair.readsClues = true
		if result := j.searchFor(m, fair, j.effort.share(j.effort.left/2)); result.Verdict != GaveUp {
			return result
		}
	}
	return j.searchFor(m, on, j.effort)
}

func (j *job) searchFor(m *model, on terms, e *effort) Result {
	w := newWants(m, e)
	w.wantToWin()
	if on.readsClues {
		w.wantClues()
	}
	s := newSearch(w.complete(), j.boards, e, toWin, on)
	verdict, steps := s.run(m.start.Game)
	if verdict == Impossible && w.creaturesCouldHelp() {
		verdict, s.reason = GaveUp, Creatures
	}
	if verdict == GaveUp && !j.game.IsOver() && !j.outlookOf(m, on.scores).CanWin() {
		return Result{Verdict: Impossible}
	}
	if verdict != Solved {
		return Result{Verdict: verdict, Reason: s.reason}
	}
	return j.spellOut(s, steps)
}

// outlookOf looks from the game as it stands.
func (j *job) outlookOf(m *model, scores bool) *Outlook {
	e := j.effort.fresh(j.Budget)
	o := newOutlook(m, j.boards, scores, e)
	o.lookFrom(m.start, e)
	return o
}

func (j *job) spellOut(s *search, steps []Step) Result {
	r := s.newReplayer(s.start.Game, j.effort.fresh(j.Budget/10))
	steps = r.tidy(winning, steps)
	commands, ok := r.spell(steps)
	if !ok {
		return Result{Verdict: GaveUp, Reason: Mistyped}
	}
	result := Result{Verdict: Solved, Commands: commands, unaided: commands}
	for _, step := range steps {
		if step.Guessed {
			result.guesses = append(result.guesses, step.Command.Object.Thing())
		}
	}
	return result
}

// typeOut types a way into an ordinary game, and keeps its verdict only if that wins.
func (j *job) typeOut(result Result) Result {
	if !result.Verdict.Winnable() {
		return result
	}
	result.end = j.game.Clone()
	for i, c := range result.Commands {
		if hasWon(result.end) {
			result.Commands = result.Commands[:i]
			break
		}
		j.effort.fresh(0).spend(workPerCommand)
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
	lines, game := make([]string, len(commands)), j.timeless.start.Simulate()
	for i, c := range commands {
		lines[i], _ = j.Retype(game.Game, c)
		game.Do(c)
	}
	return lines
}
