package sample

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/house"
)

// writer builds a house's text, and remembers which directions are taken.
type writer struct {
	text  strings.Builder
	taken [][]house.Direction // by room
}

func newWriter(rooms int) *writer {
	w := &writer{taken: make([][]house.Direction, rooms)}
	w.text.WriteString("start Room_0\nitem ball Room_0 MOVE\n")
	for room := range rooms {
		fmt.Fprintf(&w.text, "room Room_%d\n", room)
	}
	return w
}

func (w *writer) door(from int, out string, to int, back string) {
	fmt.Fprintf(&w.text, "door %s-%s open Room_%d Room_%d\n", w.claim(from, out), w.claim(to, back), from, to)
}

func (w *writer) has(room int, word string) bool {
	return slices.ContainsFunc(w.taken[room], house.ParseDirection(house.Name(word)).Same)
}

// claim takes a direction out of a room, under a new number if it is taken.
func (w *writer) claim(room int, word string) string {
	stem := strings.TrimRight(word, "0123456789")
	for number := 2; w.has(room, word); number++ {
		word = stem + strconv.Itoa(number)
	}
	w.taken[room] = append(w.taken[room], house.ParseDirection(house.Name(word)))
	return word
}
