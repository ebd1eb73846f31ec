package scene

import (
	"context"
	"slices"
	"strings"
	"time"

	"latchkey/assets/sound"
	"latchkey/houses"
	"latchkey/render/stage"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
)

// demo is a robot that plays houses on a loop. It has no session and no store,
// so it cannot touch a save or a record.
type demo struct {
	houses []*load.House
	turn   int
	game   *world.Game
	stage  *stage.Stage
	solved chan []world.Command // not nil until the solver has answered
	script []world.Command
	rest   time.Duration
}

// newDemo plays only what spoils nothing: houses with no puzzle, and those that
// the player has finished. It begins with any that it is given.
func newDemo(s *shippedHouses, records store.Records, first ...*load.House) *demo {
	d := &demo{houses: first}
	for _, h := range houses.All() {
		id := load.ID(h.Name)
		if (h.Public || records.Houses[id].Finished()) && !slices.ContainsFunc(first, func(loaded *load.House) bool { return loaded.ID == id }) {
			d.houses = append(d.houses, s.shelf().find(id))
		}
	}
	// A way past creatures takes too long to find for a title screen.
	d.houses = slices.DeleteFunc(d.houses, func(loaded *load.House) bool { return len(loaded.Plan.House.Creatures) > 0 })
	d.begin()
	return d
}

func (d *demo) house() *load.House { return d.houses[d.turn%len(d.houses)] }

func (d *demo) begin() {
	d.game = world.New(d.house())
	d.stage = stage.New(d.game, func(sound.Effect) {})
	solved, start := make(chan []world.Command, 1), d.game.Clone()
	d.solved, d.rest = solved, 0
	go func() { solved <- session.Solver().Solve(context.Background(), start).Commands }()
}

func (d *demo) update(elapsed time.Duration) bool {
	const betweenMoves, betweenHouses = 500 * time.Millisecond, 3 * time.Second
	select {
	case d.script = <-d.solved:
		d.solved = nil
	default:
	}
	if d.stage.Backlog() == 0 && d.solved == nil {
		d.rest += elapsed
	}
	switch {
	case len(d.script) > 0 && d.rest >= betweenMoves:
		d.stage.Show(d.game.Do(d.script[0]))
		d.script, d.rest = d.script[1:], 0
	case d.rest >= betweenHouses:
		d.turn++
		d.begin()
	}
	return d.stage.Advance(elapsed)
}

func (d *demo) caption() string {
	return "The robot is playing " + strings.TrimRight(d.house().Title(), ".") + "."
}
