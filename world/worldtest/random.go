package worldtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Size is the most that a random house has of each thing.
type Size struct {
	Rooms, Items, Rules int
	Dark                bool // it may have dark rooms, lamps and effects that light them
	Story               bool // it has people, flags and all the rest of the story language
}

// The names are awkward on purpose: they hold the parser's own words and marks.
var (
	roomNames  = []string{"Hall", "Dr._Who's_den", "Up", "Here_and_there", "Room_2", "Kitchen", "Garden", "The_Vault"}
	itemNames  = []string{"key", "brass_key", "coin", "salt_and_pepper", "St._John's_wort", "now_and_then", "cat_in_hat", "map", "north", "the_box", "sofa", "etc."}
	directions = []string{"N", "S", "E", "W", "N2", "up", "down", "NE", "hatch", "exit"}
	actions    = []string{"unlock", "unlock", "unlock", "eat", "drink", "read 1871", "read", "shake", "open", "search", "take"}
	verbs      = []string{"pull", "pull", "shake", "move", "take", "get", "release", "put", "open", "close", "lock", "unlock", "examine", "search", "read", "eat", "use"}
)

// writer writes one random house.
type writer struct {
	Dice
	lines                    []string
	rooms, items, containers []string
	exits                    []string // each is ROOM DIR
	dark, hasStory           bool
}

// RandomHouse returns the text of a house that may use every extension, and
// may or may not be possible to win.
func RandomHouse(seed uint64, most Size) string {
	w := &writer{Dice: NewDice(seed), dark: most.Dark, hasStory: most.Story}
	w.rooms = roomNames[:2+w.IntN(most.Rooms-1)]
	for range 2 + w.IntN(most.Items-1) {
		w.items = append(w.items, w.pick(itemNames...))
	}
	for i, room := range w.rooms {
		w.write("room", room, w.inTheDark(2, "light=dark"))
		if i > 0 {
			w.door(w.pick(w.rooms[:i]...), room)
		}
	}
	if w.OneIn(4) {
		w.door(w.pick(w.rooms...), w.pick(w.rooms...))
	}
	for _, item := range w.items {
		w.item(item)
	}
	if most.Story {
		w.cast()
		w.story(2 * most.Rules)
	}
	for range w.IntN(most.Rules + 1) {
		w.rule()
	}
	for range w.IntN(3) {
		w.goal()
	}
	w.write("start", w.rooms[0])
	return strings.Join(w.lines, "\n") + "\n"
}

func (w *writer) write(fields ...string) {
	w.lines = append(w.lines, strings.Join(strings.Fields(strings.Join(fields, " ")), " "))
}

func (w *writer) pick(choices ...string) string { return Pick(w.Dice, choices...) }

func (w *writer) maybe(oneIn int, text string) string {
	if w.OneIn(oneIn) {
		return text
	}
	return ""
}

func (w *writer) inTheDark(oneIn int, text string) string {
	if !w.dark {
		return ""
	}
	return w.maybe(oneIn, text)
}

func (w *writer) anyItem() string { return w.pick(w.items...) }

func (w *writer) anyPlace() string {
	return w.pick(slices.Concat(w.rooms[:1], w.rooms, w.containers)...)
}

func (w *writer) freeDirection(room string) string {
	for {
		if dir := w.pick(directions...); !slices.Contains(w.exits, room+" "+dir) {
			w.exits = append(w.exits, room+" "+dir)
			return dir
		}
	}
}

func (w *writer) door(from, to string) {
	state, lock := w.pick("open", "closed", "locked", "locked"), w.pick("", "key="+w.anyItem(), "key=none", "code=1871")
	if w.hasStory {
		state = w.pick(state, "open", "open")
		lock += w.maybe(6, " hidden=yes") + w.maybe(6, " oneway=yes")
	}
	w.write("door", w.freeDirection(from)+"-"+w.freeDirection(to), state, from, to, lock, w.maybe(6, "needs=energy"))
}

func (w *writer) item(name string) {
	place, container := w.anyPlace(), ""
	if w.OneIn(3) {
		container = "container=" + w.pick("open", "closed", "locked", "locked key="+w.anyItem())
		w.containers = append(w.containers, name)
	}
	kind := w.pick("STATIONARY", "MOVE", "USE", "USE")
	detail := w.pick("", "", "It says 1871.")
	if kind == "USE" {
		detail = cmp.Or(w.inTheDark(2, "light"), w.pick(actions...))
	} else if kind == "STATIONARY" && w.OneIn(4) {
		detail = "action=" + w.pick("drink", "shake", "read")
	}
	w.write("item", name, place, kind, container, w.maybe(6, "hidden=yes"), detail)
}

func (w *writer) rule() {
	effects := []string{w.effect()}
	for w.OneIn(2) {
		effects = append(effects, w.effect())
	}
	cause := fmt.Sprint(w.pick(verbs...), " ", w.anyItem(), w.maybe(4, " with "+w.anyItem()), w.maybe(4, " in "+w.pick(w.rooms...)))
	w.write("on", cause+":", strings.Join(effects, "; "))
}

func (w *writer) effect() string {
	if w.dark && w.OneIn(3) {
		return "light " + w.pick(slices.Concat(w.rooms, w.items)...)
	}
	lock := w.pick(slices.Concat(w.exits, w.containers, w.containers)...)
	return w.pick("open "+lock, "open "+lock, "unlock "+lock, "reveal "+w.anyItem(), "reveal "+w.anyItem(),
		"remove "+w.anyItem(), "remove "+w.anyItem(), "say Try 1871.", w.pick("win", "lose", "lose"))
}

func (w *writer) goal() {
	last := w.rooms[len(w.rooms)-1]
	w.write("goal", w.pick("reach "+last, "reach "+last, "hold "+w.anyItem(), "put "+w.anyItem()+" "+w.anyPlace()))
}
