// Package sample writes house files of any size for tests and benchmarks.
//
// Every house has the rooms Room_0, Room_1 and so on, all joined by open doors.
// It starts in Room_0, where its one item, the MOVE item ball, lies. It reads
// with no diagnostic, and the same arguments always give the same text.
package sample

import "math/rand/v2"

// Grid is a square of rooms with a door between all neighbours. Rooms are
// numbered row by row from the north-west corner. The last row is short unless
// rooms is a square number.
func Grid(rooms int) string {
	side := 1
	for side*side < rooms {
		side++
	}
	w := newWriter(rooms)
	for room := range rooms {
		if east := room + 1; east%side != 0 && east < rooms {
			w.door(room, "E", east, "W")
		}
		if south := room + side; south < rooms {
			w.door(room, "S", south, "N")
		}
	}
	return w.text.String()
}

// Staircase is one path that leads east and south by turns, so that its
// bounding box is as large as a house of that many rooms can have.
func Staircase(rooms int) string {
	w := newWriter(rooms)
	for room := 1; room < rooms; room++ {
		if room%2 == 1 {
			w.door(room-1, "E", room, "W")
		} else {
			w.door(room-1, "S", room, "N")
		}
	}
	return w.text.String()
}

// Tree is a random tree of N-S and E-W doors, at most one to a wall. It is
// grown with no regard to geometry, so that many rooms want the same cell.
func Tree(rooms int, seed uint64) string {
	walls := [...]string{"N", "E", "S", "W"}
	random, w := newRandom(seed), newWriter(rooms)
	for room := 1; room < rooms; {
		parent, wall := random.IntN(room), random.IntN(len(walls))
		if !w.has(parent, walls[wall]) {
			w.door(parent, walls[wall], room, walls[(wall+2)%len(walls)])
			room++
		}
	}
	return w.text.String()
}

// Twisted is a random graph with about 1.5 doors a room, self-loops and
// repeated pairs included. Its directions are of every sort, and half of its
// doors have ends that are not opposite.
func Twisted(rooms int, seed uint64) string {
	pairs := [...][2]string{
		{"N", "S"}, {"E", "W"}, {"north", "south"}, {"east", "west"}, {"N1", "S1"}, {"E2", "W2"},
		{"NE", "SW"}, {"NW", "SE"}, {"up", "down"}, {"left", "right"}, {"hatch", "ladder"},
	}
	random, w := newRandom(seed), newWriter(rooms)
	join := func(from, to int) {
		pair, side := pairs[random.IntN(len(pairs))], random.IntN(2)
		out, back := pair[side], pair[1-side]
		if random.IntN(2) == 0 {
			back = pairs[random.IntN(len(pairs))][random.IntN(2)]
		}
		w.door(from, out, to, back)
	}
	for room := 1; room < rooms; room++ {
		join(random.IntN(room), room)
	}
	for range rooms / 2 {
		join(random.IntN(rooms), random.IntN(rooms))
	}
	return w.text.String()
}

func newRandom(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}
