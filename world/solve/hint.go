package solve

import (
	"context"
	"slices"
	"sort"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve/internal/pushes"
	"latchkey/world/story"
)

// Advice is what to do next.
type Advice struct {
	Verdict Verdict
	Reason  Reason
	Done    bool // there is nothing left to do

	// Step is the next thing worth doing. Where that lies past a room not yet seen, it is to go through the door that leads there.
	Step Step
	// Commands take the step from where the player stands. Among blocks they run to the end of the first push.
	Commands []world.Command
	// Marks are what to point at: the first door on the way, and what the step is done to.
	Marks       []world.Target
	AmongBlocks bool

	Clue Clue // for a code, what gave it
	// Anywhere says that the step is done to something held, and needs no particular room.
	Anywhere bool
	// Unread is writing that the player has passed over and that bears on the step, if there is any.
	Unread world.Target
	// Undos is how far back the game could still be won, if it cannot be now. It is 0 if that is not known.
	Undos int
	// Jammed says that the block room cannot be cleared as its pieces now lie.
	Jammed bool

	plan    []world.Command // all that is left to do
	given   int             // how much of that the advice covers
	codes   codes
	guesses int // the codes that it types unread
}

// IsUnfinished reports whether a larger budget might give better advice.
func (a Advice) IsUnfinished() bool {
	return a.Verdict == GaveUp && !a.Jammed && (a.Reason == OutOfWork || a.Reason == HardBlocks || a.Reason == Creatures)
}

// Advise works out a hint. The games must be copies that nothing else is using.
func (s Solver) Advise(ctx context.Context, g *world.Game, earlier []world.Earlier) Advice {
	j, advice := s.newJob(ctx, g), Advice{}
	if g.BlockRooms().Unsolved(g.Player().Room) && !g.IsOver() {
		found := j.boards.clearHere(g)
		advice.Jammed = found.outcome == pushes.Stuck
		if found.outcome == pushes.GaveUp {
			return Advice{Verdict: GaveUp, Reason: HardBlocks, AmongBlocks: true}
		}
		if isEndless(g) && !advice.Jammed {
			return Advice{Verdict: Solved}.following(g, commandsOf(g.Simulate(), Step{Way: found.way}))
		}
	}
	result := j.decide()
	advice.Verdict, advice.Reason = result.Verdict, result.Reason
	switch {
	case result.Verdict.Winnable():
		advice.codes = j.untimed.codes
		advice.guesses, _ = advice.try(g, result.Commands)
		return advice.following(g, result.Commands)
	case result.Verdict == Impossible || advice.Jammed:
		// A game that could be won could also be won before that, so halving finds the latest.
		if at := sort.Search(len(earlier), func(i int) bool { return s.canGoOn(ctx, earlier[i].Game) }); at < len(earlier) {
			advice.Undos = earlier[at].Undos
		}
	}
	return advice
}

func isEndless(g *world.Game) bool {
	board := g.BlockRooms().Board(g.Player().Room)
	return board != nil && board.Level.Endless
}

// canGoOn reports whether a game can be won, or in an endless run, carried on.
func (s Solver) canGoOn(ctx context.Context, g *world.Game) bool {
	j := s.newJob(ctx, g)
	if isEndless(g) {
		return j.boards.clearHere(g).outcome == pushes.Found
	}
	return j.decide().Verdict.Winnable()
}

// Again returns advice without a search, if the player is following the way that earlier advice came from.
// A fresh search might lead them back and forth.
func (a Advice) Again(g *world.Game) (Advice, bool) {
	const mostAhead = 8 // that the player may have got by themselves
	for from := min(a.given+mostAhead, len(a.plan)-1); from >= 0 && !g.IsOver(); from-- {
		if guesses, works := a.try(g, a.plan[from:]); works && guesses <= a.guesses {
			return Advice{Verdict: a.Verdict, codes: a.codes, guesses: guesses}.following(g, a.plan[from:]), true
		}
	}
	return Advice{}, false
}

// try reports whether each of some commands does something, and they win or carry an endless run on. It counts the codes typed unread.
func (a Advice) try(g *world.Game, commands []world.Command) (guesses int, works bool) {
	trial := g.Clone()
	if len(g.House.Creatures) == 0 {
		trial = g.Simulate().Game
	}
	for _, c := range commands {
		if _, isRead := a.codes.clueFound(trial, c.Object.Thing()); c.Verb == world.Keycode && !isRead {
			guesses++
		}
		moves, events := trial.Moves(), trial.Do(c)
		if hasWon(trial) {
			return guesses, true
		}
		if trial.IsOver() || !wasCarriedOut(events) && trial.Moves() == moves {
			return guesses, false
		}
	}
	chunks := func(g *world.Game) int { return g.BlockRooms().Board(g.Player().Room).Chunks }
	return guesses, isEndless(g) && isEndless(trial) && chunks(trial) > chunks(g)
}

// following fills in the advice to begin on a plan.
func (a Advice) following(g *world.Game, plan []world.Command) Advice {
	a.plan = plan
	a.Done = len(plan) == 0
	switch {
	case a.Done:
	case plan[0].Object.Kind == world.AHeading && g.BlockRooms().Unsolved(g.Player().Room):
		a.firstPush(g)
	default:
		a.firstAction(g)
	}
	return a
}

func (a *Advice) firstPush(g *world.Game) {
	tile, pushed := g.Player().Tile, world.Command{}
	for _, c := range a.plan {
		if c.Object.Kind != world.AHeading || pushed.Verb != "" && c != pushed {
			break
		}
		if pushed.Verb == "" {
			tile = tile.Add(c.Object.Heading.Step())
		}
		if c.Verb == world.Push {
			pushed = c
		}
		a.given++
	}
	a.AmongBlocks = true
	a.Commands = a.plan[:a.given]
	a.Marks = []world.Target{world.Tile(tile)}
	a.Step = Step{Room: g.Player().Room, Command: a.plan[a.given-1]}
}

// firstAction finds the first command that is more than a walk over old ground. If there is none, it is to go where the walk ends.
func (a *Advice) firstAction(g *world.Game) {
	there, walked := g.Simulate(), 0
	for walked < len(a.plan) && playIfPlainWalk(there, a.plan[walked]) {
		walked++
	}
	walk, room := a.plan[:walked], there.Player().Room
	a.given = walked
	a.Step = Step{Room: g.Player().Room, Command: goTo(world.Room(room))}
	a.Commands = slices.Clone(shortWalk(g, walk, there))
	if len(walk) > 0 && walk[0].Object.Kind == world.ADoor {
		a.Marks = append(a.Marks, walk[0].Object)
	}
	if walked == len(a.plan) {
		return
	}
	c := a.plan[walked]
	a.given = walked + 1
	a.Step = Step{Room: room, Command: c}
	a.Commands = append(a.Commands, c)
	if c.Object.Kind&world.Things != 0 {
		a.Marks = append(a.Marks, c.Object)
	}
	a.Anywhere = walked == 0 && worksAnywhere(g, c)
	a.Unread = unreadFor(g, there, c)
	if c.Verb == world.Keycode {
		clue, known := a.codes.clueFound(g, c.Object.Thing())
		a.Clue, a.Step.Guessed = clue, !known
	}
}

// playIfPlainWalk plays a command if it only leads to a room already seen, with no blocks on either side, and reports whether it did.
func playIfPlainWalk(game world.Simulation, c world.Command) bool {
	to := c.Object.Room
	if c.Object.Kind == world.ADoor {
		to = game.House.End(c.Object.Exit.Back()).Room
	}
	blocks := game.BlockRooms()
	if c.Verb != world.Go || c.Object.Kind&(world.ADoor|world.ARoom) == 0 || !game.Seen(to) || blocks.Unsolved(to) || blocks.Unsolved(game.Player().Room) {
		return false
	}
	before := game.Checkpoint()
	if world.Failed(game.Do(c)) || game.Player().Room != to {
		game.Rewind(before)
		return false
	}
	return true
}

// shortWalk returns one "go to" in place of a walk, if that comes to the same.
func shortWalk(g *world.Game, walk []world.Command, end world.Simulation) []world.Command {
	const details = world.Poses | world.Tally
	if len(walk) == 0 || len(g.House.Creatures) > 0 {
		return walk
	}
	trial, travel := g.Simulate(), goTo(world.Room(end.Player().Room))
	if world.Failed(trial.Do(travel)) || trial.Key(details) != end.Key(details) {
		return walk
	}
	return []world.Command{travel}
}

// worksAnywhere reports whether a command needs no particular room.
func worksAnywhere(g *world.Game, c world.Command) bool {
	inHand := []house.Verb{house.Eat, house.Drink, house.Read, house.Light, house.Wear, world.Examine, world.Open}
	if !slices.Contains(inHand, c.Verb) || c.Object.Kind != world.AnItem || c.With.Kind != world.Nothing || !g.Holds(c.Object.Item) {
		return false
	}
	return !slices.ContainsFunc(g.Story.ActionsOn(c.Object.Item), func(t story.ActionRule) bool { return t.Room != house.NoRoom || t.IsGuarded() })
}
