package worldtest

import (
	"bytes"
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

// Risky returns a row of rooms in which the lever that opens each door also destroys a key.
func Risky(rooms int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "room R0\nstart R0\ngoal reach R%d\n", rooms)
	for i := range rooms {
		fmt.Fprintf(&text, "room R%[2]d\ndoor E-W locked R%[1]d R%[2]d key=none\nitem l%[1]d R%[1]d STATIONARY\nitem k%[1]d R%[1]d USE unlock\n", i, i+1)
		fmt.Fprintf(&text, "on pull l%[1]d: open R%[1]d E; remove k%[1]d\n", i)
	}
	return text.String()
}

// Levers returns a row of rooms with ten levers each. Each lever reveals the next, and their rules are written last first.
func Levers(count int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "room R0\nstart R0\nitem l0 R0 STATIONARY\non pull l%d: win\n", count-1)
	for i := count - 1; i > 0; i-- {
		if i%10 == 0 {
			fmt.Fprintf(&text, "room R%[2]d\ndoor E-W R%[1]d R%[2]d\n", i/10-1, i/10)
		}
		fmt.Fprintf(&text, "item l%[2]d R%[3]d STATIONARY hidden=yes\non pull l%[1]d: reveal l%[2]d\n", i-1, i, i/10)
	}
	return text.String()
}

// OpenFloor returns a square block room with nothing in it but three crates, far from their plates.
func OpenFloor(side int) string {
	rows := make([][]byte, side)
	for y := range rows {
		rows[y] = []byte("#" + strings.Repeat(" ", side-2) + "#")
	}
	rows[0], rows[side-1] = bytes.Repeat([]byte("#"), side), bytes.Repeat([]byte("#"), side)
	rows[1][1] = '@'
	for crate := range 3 {
		rows[3+2*crate][3], rows[side-3-2*crate][side-3] = '$', '.'
	}
	return fmt.Sprintf("room S\nstart S\ntiles S\n%s\nend\n", bytes.Join(rows, []byte("\n")))
}
