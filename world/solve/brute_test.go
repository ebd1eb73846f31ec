package solve_test

import (
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func hasWon(g *world.Game) bool {
	seen, of := g.RoomsSeen()
	return g.Ending().Outcome == world.Won || g.Ending().Outcome == world.Playing && g.House.Endless() && seen == of
}

// bruteForce tries every command in every state, and knows nothing of what any
// of them does. It stops as soon as it wins, or else after too many states.
func bruteForce(g *world.Game) (winnable, decided bool) {
	const mostStates = 1500
	known := map[string]bool{stateOf(g): true}
	for queue := []world.Sketch{g.Sketch()}; len(queue) > 0 && len(known) < mostStates; queue = queue[1:] {
		from := queue[0]
		if hasWon(from.Game) {
			return true, true
		}
		next := from.Sketch()
		for _, c := range worldtest.Commands(from.Game) {
			if next.Do(c); next.Moves() == from.Moves() {
				continue
			}
			if state := stateOf(next.Game); !known[state] && next.Ending().Outcome != world.Lost {
				known[state], queue = true, append(queue, next)
			}
			next = from.Sketch()
		}
	}
	return false, len(known) < mostStates
}

func stateOf(g *world.Game) string {
	bit := map[bool]byte{true: 1}
	state := []byte{byte(g.Player().Room), bit[g.Energetic()], byte(g.Ending().Outcome)}
	for room := range g.House.Rooms {
		state = append(state, bit[g.Seen(house.RoomID(room))], bit[g.Dark(house.RoomID(room))])
	}
	for door := range g.House.Doors {
		state = append(state, byte(g.DoorState(house.DoorID(door))))
	}
	for id := range g.House.Items {
		item := house.ItemID(id)
		at := g.Location(item)
		state = append(state, byte(at.Where), byte(at.Room), byte(at.Container), byte(g.State(world.Item(item))), bit[g.Hidden(item)], bit[g.Burning(item)])
	}
	return string(state)
}
