package worldtest

import (
	"fmt"
	"strings"
)

// Chain returns a row of rooms with locked doors, each key in the room before its door.
func Chain(rooms int) string {
	return keysAndDoors(rooms, func(room int) (parent, keyRoom int) { return room - 1, room - 1 })
}

// Tree returns a random tree of rooms with locked doors, each key in some earlier room.
func Tree(rooms int, seed uint64) string {
	d := NewDice(seed)
	return keysAndDoors(rooms, func(room int) (parent, keyRoom int) { return d.IntN(room), d.IntN(room) })
}

func keysAndDoors(rooms int, place func(room int) (parent, keyRoom int)) string {
	var text strings.Builder
	text.WriteString("room R0\nstart R0\n")
	doors := make([]int, rooms)
	for room := 1; room < rooms; room++ {
		parent, keyRoom := place(room)
		wall, number := "ENS"[doors[parent]%3], doors[parent]/3+1
		doors[parent]++
		fmt.Fprintf(&text, "room R%d\ndoor %c%d-W locked R%d R%[1]d key=key%[1]d\nitem key%[1]d R%[5]d MOVE\n", room, wall, number, parent, keyRoom)
	}
	return text.String()
}
