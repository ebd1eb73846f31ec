package solve_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"latchkey/input/parse" //nolint:depguard // the oracle types its commands
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/story"
)

// oracle types every command into an ordinary game in every state, and knows nothing of what any of them does.
type oracle struct {
	start    *world.Game
	states   map[string]int
	edges    []edge
	winnable []bool // by state
	spoken   map[int]bool
	seen     map[house.RoomID]bool
}

// edge is a command that changes the game, and does not lose it.
type edge struct {
	from, to    int
	line        string
	suspects    []int // the lines that it could be blamed on
	amongBlocks bool
}

func hasWon(g *world.Game) bool {
	seen, of := g.RoomsSeen()
	return g.Ending().Outcome == world.Won || !g.IsOver() && g.Story.OpenEnded() && seen == of
}

// consult returns nil if the house has too many states.
func consult(loaded *load.House, mostStates int) *oracle {
	g := world.New(loaded)
	o := &oracle{start: g, states: map[string]int{stateOf(g): 0}, spoken: map[int]bool{}, seen: map[house.RoomID]bool{}}
	o.hear(g, g.Opening())
	games := []*world.Game{g.Clone()}
	for from := 0; from < len(games); from++ {
		if len(games) > mostStates {
			return nil
		}
		o.winnable = append(o.winnable, hasWon(games[from]))
		if !o.winnable[from] && !games[from].IsOver() {
			games = o.expand(games, from)
		}
		games[from] = nil
	}
	for more := true; more; {
		more = false
		for _, e := range slices.Backward(o.edges) {
			if o.winnable[e.to] && !o.winnable[e.from] {
				o.winnable[e.from], more = true, true
			}
		}
	}
	return o
}

func (o *oracle) expand(games []*world.Game, from int) []*world.Game {
	g := games[from]
	amongBlocks := g.BlockRooms().Unsolved(g.Player().Room)
	for _, line := range linesToTry(g) {
		c, events := typeLine(g, line)
		suspects := o.hear(g, events)
		if g.Undoable() == 0 {
			continue
		}
		if key := stateOf(g); g.Ending().Outcome != world.Lost {
			if _, known := o.states[key]; !known {
				o.states[key], games = len(games), append(games, g.Clone())
			}
			o.edges = append(o.edges, edge{from, o.states[key], line, append(suspects, linesOf(g, c)...), amongBlocks})
		}
		g.Do(world.Command{Verb: world.Undo})
	}
	return games
}

// aScore stands for a game on a cabinet, which is the one thing that cannot be typed.
const aScore = "play cabinet"

func typeLine(g *world.Game, line string) (world.Command, []world.Event) {
	c, problem, _ := new(parse.Parser).Next(g, line)
	if problem != nil {
		return c, nil
	}
	if line == aScore {
		c = world.ScoreReport(c.Object.Item, 100)
	}
	return c, g.Do(c)
}

// hear returns the lines of the rules that have run.
func (o *oracle) hear(g *world.Game, events []world.Event) (lines []int) {
	o.seen[g.Player().Room] = true
	for _, event := range events {
		if said, is := event.(world.Said); is && strings.HasPrefix(said.Text, "line ") {
			line, _ := strconv.Atoi(strings.TrimPrefix(said.Text, "line "))
			lines, o.spoken[line] = append(lines, line), true
		}
	}
	return lines
}

// linesOf returns those of what a command names, and of every rule for a certain turn.
func linesOf(g *world.Game, c world.Command) (lines []int) {
	switch c.Object.Kind {
	case world.ADoor:
		lines = append(lines, g.House.Doors[c.Object.Exit.Door].Source.Line)
	case world.AnItem:
		lines = append(lines, g.House.Items[c.Object.Item].Source.Line)
	case world.Everything:
		for _, item := range g.House.Items {
			lines = append(lines, item.Source.Line)
		}
	}
	for _, rule := range g.Story.Rules {
		if timer, is := rule.Cause.(story.Timer); is && timer.Turn > 1 {
			lines = append(lines, rule.Source.Line)
		}
	}
	return lines
}

// stateOf tells turns and counters apart only as far as a small house can.
func stateOf(g *world.Game) string {
	const mostCounted = 6
	s, lastTimer, period := g.Simulate(), 0, 1
	for id := range story.CounterID(len(g.Story.Counters)) {
		s.StoryState().SetCounter(id, min(s.StoryState().Counter(id), mostCounted))
	}
	for _, rule := range g.Story.Rules {
		if timer, _ := rule.Cause.(story.Timer); timer.Repeats {
			period = max(period, timer.Turn)
		} else {
			lastTimer = max(lastTimer, timer.Turn)
		}
	}
	key := s.Key(world.Poses|world.Tally|world.RulesRun|world.TextsRead|world.Clock) + strconv.Itoa(min(s.Turn(), lastTimer)*period+s.Turn()%period)
	if g.BlockRooms().Unsolved(g.Player().Room) {
		key += g.Player().Tile.String()
	}
	for id := range house.ItemID(len(g.House.Items)) {
		if at := g.Location(id); at.Where == world.OnFloor && g.BlockRooms().Unsolved(at.Room) {
			key += g.Spot(id).Foot.String()
		}
	}
	return key
}

// linesToTry has each verb that a small house can have a use for, on everything in reach.
func linesToTry(g *world.Game) []string {
	lines := []string{"wait", "go SW", "take all", "drop all"}
	for _, verb := range g.Story.BareVerbs() {
		lines = append(lines, string(verb))
	}
	for _, exit := range g.House.Rooms[g.Player().Room].Exits {
		way := g.House.End(exit).Dir.Name
		for _, pattern := range [...]string{"go %s", "open %s", "close %s", "unlock %s", "lock %s", "knock %s", "keycode %s 1871", "answer echo to %s", "answer bosh to %s"} {
			lines = append(lines, fmt.Sprintf(pattern, way))
		}
		if key := g.KeyFor(world.Door(exit)); key.Kind != world.Nothing {
			lines = append(lines, fmt.Sprintf("open %s with %s", way, parse.Name(g, key)))
		}
	}
	if g.BlockRooms().Unsolved(g.Player().Room) {
		lines = append(lines, "step N", "step S", "step E", "step W")
	}
	for id := range house.ItemID(len(g.House.Items)) {
		if g.InReach(id) {
			lines = append(lines, linesFor(g, id)...)
		}
	}
	return lines
}

func linesFor(g *world.Game, id house.ItemID) (lines []string) {
	item := &g.House.Items[id]
	verbs := []house.Verb{"take", "drop", item.Action}
	for _, rule := range g.Story.ActionsOn(id) {
		verbs = append(verbs, rule.Verb, "use")
	}
	switch {
	case item.HasLid():
		verbs = append(verbs, "open", "close", "unlock", "lock")
		lines = append(lines, "keycode "+string(item.Name)+" 1871", "open "+string(item.Name)+" with key")
	case item.Action == house.Light || item.Action == house.Wear:
		verbs = append(verbs, "douse", "remove")
	case item.Role == house.Person:
		lines = append(lines, "talk to cook", "ask cook about soup")
	case item.IsCabinet():
		lines = append(lines, aScore)
	}
	if item.Container {
		lines = append(lines, "put all in "+string(item.Name))
	}
	slices.Sort(verbs)
	for _, verb := range slices.Compact(verbs) {
		lines = append(lines, string(verb)+" "+string(item.Name))
	}
	for other := range g.ItemsInReach() {
		name := g.House.Items[other].Name
		switch {
		case item.Fixed || other == id:
		case name == "cook":
			lines = append(lines, fmt.Sprint("give ", item.Name, " to cook"), fmt.Sprint("show ", item.Name, " to cook"))
		case name == "lever":
			lines = append(lines, fmt.Sprint("push lever with ", item.Name), fmt.Sprint("put ", item.Name, " in lever"))
		case g.House.Items[other].Container:
			lines = append(lines, fmt.Sprint("put ", item.Name, " in ", name))
		}
	}
	return lines
}

// deadEnds returns the commands by which a game that can be won goes on, and cannot. Those given among blocks are left out.
func (o *oracle) deadEnds() []edge {
	return slices.DeleteFunc(slices.Clone(o.edges), func(e edge) bool { return !o.winnable[e.from] || o.winnable[e.to] || e.amongBlocks })
}

// follow types some lines from the start, and returns the last of them as an edge.
func (o *oracle) follow(lines []string) (last edge, known bool) {
	g := o.start.Clone()
	for _, line := range lines {
		last.from = last.to
		c, events := typeLine(g, line)
		last.suspects = append(o.hear(g, events), linesOf(g, c)...)
		if last.to, known = o.states[stateOf(g)]; !known {
			break
		}
	}
	return last, known
}

// wayTo returns the fewest lines that lead to a state.
func (o *oracle) wayTo(state int) []string {
	if state == 0 {
		return nil
	}
	e := o.edges[slices.IndexFunc(o.edges, func(e edge) bool { return e.to == state })]
	return append(o.wayTo(e.from), e.line)
}
