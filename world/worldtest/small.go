package worldtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// smallWriter writes a house that has so few names that its rules get in each other's way.
type smallWriter struct {
	writer
	blockRoom                  string
	portables, lidded, persons []string
}

// SmallHouse returns a house with few enough states to visit them all. Between them, such houses use
// every statement. Each rule says "line" and the number of its line when it runs.
func SmallHouse(seed uint64) string {
	w := &smallWriter{writer: writer{Dice: NewDice(seed)}}
	w.dark = w.OneIn(3)
	w.layOut()
	w.furnish()
	for range 1 + w.IntN(5) {
		w.smallRule()
	}
	for range Pick(w.Dice, 0, 1, 1, 1, 1, 2) {
		last := w.rooms[len(w.rooms)-1]
		w.write("goal", w.pick("reach "+last, "reach "+last, "hold "+w.portable(), "put "+w.portable()+" "+w.anyPlace()))
	}
	w.write(w.pick("title A trial", "intro It begins.", "ending It ends.", "player Mira A cadet.", "words lever handle", "describe lever if "+w.smallCondition()+": It is bent."))
	w.write("start Hall")
	w.write(w.maybe(25, "creature "+w.pick("rat", "cat", "goblin")+" "+w.pick(w.openRooms()...)+w.maybe(2, " state=asleep")))
	return strings.Join(w.lines, "\n") + "\n"
}

func (w *smallWriter) layOut() {
	w.rooms = []string{"Hall", "Den", "Yard"}[:2+w.IntN(2)]
	w.portables = slices.Compact([]string{w.pick("key", "key", "gem", w.pick("bun", "cloak", "bag")), w.pick("key", "gem", "bun", "note", "cloak")})
	if w.dark {
		w.portables = []string{"lamp", w.portables[0]}
	}
	w.portables = w.portables[:1+w.IntN(len(w.portables))]
	for i, room := range w.rooms {
		w.write("room", room, w.inTheDark(2, w.maybe(1+2*(1-min(i, 1)), "light=dark")))
	}
	w.smallDoor("E", "W", "Hall", "Den")
	if len(w.rooms) > 2 {
		w.smallDoor("N", "S", w.pick("Hall", "Den"), "Yard")
	}
	if w.OneIn(6) {
		w.smallDoor("D", "U", w.rooms[len(w.rooms)-1], "Hall")
	}
	if w.OneIn(8) {
		w.blocks()
	}
}

func (w *smallWriter) smallDoor(out, back, from, to string) {
	w.exits = append(w.exits, from+" "+out, to+" "+back)
	lock := w.pick("", "key=none", "key=none", "key="+w.portable(), "code=1871")
	w.write("door", out+"-"+back, w.pick("open", "open", "closed", "locked"), from, to, lock, w.maybe(10, "hidden=yes"), w.maybe(6, "oneway=yes"), w.maybe(12, "needs=energy"))
}

func (w *smallWriter) blocks() {
	w.blockRoom = "Den"
	w.write("tiles Den", w.maybe(2, "opens="+strings.Fields(w.pick(w.exitsOf("Den")...))[1]))
	cells := []byte("$.      " + w.pick(" ", "#", "O"))
	w.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	w.lines = append(w.lines, "#####")
	for row := range slices.Chunk(cells, 3) {
		w.lines = append(w.lines, "#"+string(row)+"#")
	}
	w.lines = append(w.lines, "#####", "end")
}

func (w *smallWriter) exitsOf(room string) []string {
	return slices.DeleteFunc(slices.Clone(w.exits), func(exit string) bool { return !strings.HasPrefix(exit, room) })
}

// openRooms are those that anything can be moved into.
func (w *smallWriter) openRooms() []string {
	return slices.DeleteFunc(slices.Clone(w.rooms), func(room string) bool { return room == w.blockRoom })
}

func (w *smallWriter) portable() string { return w.pick(w.portables...) }

func (w *smallWriter) furnish() {
	w.items = append([]string{"lever"}, w.portables...)
	w.write(w.pick("item lever Hall STATIONARY", "item lever "+w.pick(w.rooms...)+" STATIONARY "+w.maybe(4, "hidden=yes"), "scenery lever Hall"))
	if w.OneIn(3) {
		kind := w.pick("container=open", "container=closed", "container=locked", "container=locked code=1871", "surface=yes")
		w.write("item box", w.pick(w.rooms...), "STATIONARY", kind)
		w.items, w.containers = append(w.items, "box"), append(w.containers, "box")
		w.lidded = w.containers[:strings.Count(kind, "container")]
	}
	if w.OneIn(4) {
		w.write("person cook", w.pick(w.openRooms()...), w.maybe(8, "hidden=yes"))
		w.persons = []string{"cook"}
	}
	if w.OneIn(30) {
		w.write("item cabinet", w.pick(w.openRooms()...), "STATIONARY game=invaders")
		w.lines = append(w.lines, "on score cabinet 100:", "  say line "+strconv.Itoa(len(w.lines)+1), "  "+w.smallEffect())
	}
	kinds := map[string]string{
		"key": "USE unlock", "gem": "MOVE", "bun": "USE eat", "note": "USE read 1871", "cloak": "USE wear", "lamp": "USE light", "bag": "MOVE container=open",
	}
	for _, item := range w.portables {
		kind, action, _ := strings.Cut(kinds[item], " ")
		w.write("item", item, w.pick(w.anyPlace(), w.anyPlace(), "Hall", w.pick(append(w.persons, "player")...)), kind, w.maybe(8, "hidden=yes"), action)
	}
	if slices.Contains(w.portables, "bag") {
		w.containers, w.lidded = append(w.containers, "bag"), append(slices.Clone(w.lidded), "bag")
	}
}

func (w *smallWriter) smallRule() {
	head := "on " + w.smallCause() + w.maybe(2, " if "+w.smallCondition()) + w.maybe(4, " once") + ":"
	w.lines = append(w.lines, head, fmt.Sprint("  say line ", len(w.lines)+1), "  "+w.smallEffect())
	for w.OneIn(2) {
		w.lines = append(w.lines, "  "+w.smallEffect())
	}
}

func (w *smallWriter) lid() string { return w.pick(slices.Concat(w.exits, w.lidded, w.lidded)...) }

func (w *smallWriter) smallCause() string {
	room, inRoom := w.pick(w.rooms...), w.maybe(5, " in "+w.pick(w.rooms...))
	if len(w.persons) > 0 && w.OneIn(2) {
		return w.pick("talk to cook", "ask cook about soup", "give "+w.portable()+" to cook", "show "+w.portable()+" to cook")
	}
	return w.pick(
		"pull lever", "pull lever", "push lever"+w.maybe(2, " with "+w.portable()), "rub "+w.portable()+inRoom,
		w.pick("take ", "take ", "drop ", "examine ", "eat ", "wear ", "light ", "use ")+w.portable()+inRoom,
		"put "+w.portable()+" in "+w.pick(append(w.containers, "lever")...), w.pick("open ", "close ", "unlock ", "lock ", "knock ")+w.lid(),
		w.pick("sing", "sing", "sing", "wait", "look")+inRoom, "answer "+w.pick("echo ", "")+"to "+w.pick(w.exits...),
		"go "+w.pick(w.pick(w.exits...), w.pick(w.exits...), room+" SW"), w.pick("enter ", "enter ", "leave ")+room,
		w.pick("turn", "turn", "turn 3", "turn 6", "every 2", "start", "anything in "+room),
	)
}

func (w *smallWriter) smallCondition() string {
	someone := w.pick(slices.Concat([]string{"player"}, w.persons, w.portables)...)
	test := w.maybe(3, "not ") + w.pick(
		"fed", "fed", "mess"+w.pick(" < ", " >= ", " = ", " != ")+w.pick("1", "2"), "holding "+w.portable(), someone+" in "+w.pick(w.rooms...),
		w.portable()+" in "+w.anyPlace(), "seen "+w.pick(w.rooms...), w.lid()+" is "+w.pick("open", "closed", "locked"),
		w.pick(w.anyItem()+" is "+w.pick("hidden", "gone"), w.pick(w.rooms...)+" is dark", w.statusOf(w.portable())),
	)
	if w.OneIn(5) {
		return test + w.pick(" and ", " or ") + w.smallCondition()
	}
	return test
}

func (w *smallWriter) statusOf(item string) string {
	if item == "cloak" {
		return "wearing cloak"
	}
	return item + " is lit"
}

func (w *smallWriter) smallEffect() string {
	room := w.pick(w.openRooms()...)
	if len(w.persons) > 0 && w.OneIn(5) {
		return w.pick("follow cook", "follow cook", "stay cook", "move cook "+room, "move "+w.portable()+" cook", "hide cook", "reveal cook")
	}
	if w.dark && w.OneIn(5) {
		return w.pick("light "+room, "darken "+room, "light "+w.anyItem())
	}
	return w.pick(
		w.pick("set fed", "set fed", "clear fed"), w.pick("add mess", "add mess", "add mess -1", "set mess 2", "points 3"),
		w.pick("open ", "open ", "unlock ")+w.lid(), w.pick("close ", "lock ", "open ")+w.lid(),
		w.pick("reveal ", "reveal ", "hide ")+w.pick(w.anyItem(), w.pick(w.exits...)), w.pick("remove "+w.anyItem(), "give "+w.portable()),
		"move "+w.pick("player "+room, w.anyItem()+" "+w.pick(slices.Concat(w.openRooms(), w.containers, []string{"player"})...)),
		w.pick("stop No.", "stop No.", "win", "lose"),
	)
}
