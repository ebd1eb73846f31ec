// Package solve is a planner for houses. It finds commands that win a game ([Solver.Solve]), gives hints
// ([Solver.Advise]), and tells an author about dead ends and rules that never run ([Solver.Survey]).
//
// It has no rules of its own. It learns what a command does by playing it in a [world.Simulation], and what a
// rule could do from the facts that the rule declares that it reads and writes. A search that runs out of
// budget, or leaves anything untried, gives up: Impossible and NoDeadEnds are only ever proofs.
//
// # Finding a way to win
//
// job.go drives these steps. Each of their types embeds the one before it: model, wants, tracker, node.
//
//  1. Grounding (model.go, facts.go, triggers.go, groups.go). The state is a vector of numbered facts,
//     and each rule is a trigger, some tests and some writes.
//  2. Relevance analysis (wants.go, roles.go, wants_means.go). Regression from the goal finds the directions,
//     up or down, in which each fact is wanted to change. A want has a motive, which may lapse (payoffs.go).
//  3. Abstraction (abstraction.go, values.go, counters.go, clock.go). Facts that are not wanted are left out of
//     a state's key. Rooms, counts and turns that no rule can tell apart are merged.
//  4. Successors (moves.go, moves_story.go, tracker.go). A trial plays one command and compares the facts.
//     It gains if one changes as wanted, and loses if one changes against a want.
//  5. Partial-order reduction (safe_moves.go, region.go). A safe move gains and does not lose. The state after it
//     dominates the state before, so it is made at once. A move that gains nothing is pruned. Only the rest,
//     the choices, are branched on. Rooms between which walking changes nothing are one region.
//  6. Greedy best-first search over the choices (search.go, frontier.go). The heuristic is the length of a
//     relaxed plan, with preferred operators, as in the FF planner. The delete relaxation is called the
//     [Outlook] (outlook*.go, circuit.go). A state from which even that cannot win is pruned.
//  7. Finishing (tidy.go, replay.go). Needless steps are dropped, the walking is filled in, and the plan is
//     typed into an ordinary game to verify it.
//
// Deadlines (deadline.go) and creatures (creatures.go) are left out at first, and brought in afterwards.
// Clearing a block room is one move (blocks.go), which package pushes finds.
//
// # Surveying a house
//
// threats.go lists whatever can be lost for good. With no threat there is no dead end. Otherwise dead_ends.go
// wants the facts at risk in both directions, so that harmful moves become choices too. It visits the states
// breadth first, and searches for a win from each. If those are too many, dead_end_probes.go tries the
// likeliest places. unreachable.go finds the rooms and the rules that no play comes to, and obstacle.go
// the rule that makes a house impossible.
package solve
