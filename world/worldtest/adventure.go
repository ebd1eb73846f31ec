package worldtest

import (
	"fmt"
	"strings"
)

// The size of an adventure.
const (
	adventureRooms = 40
	adventureItems = 60
	adventureFlags = 30
	adventureRules = 100
)

// adventurer writes a game of puzzles in a row, and then rules at random that may spoil it.
type adventurer struct {
	Dice
	text                strings.Builder
	room                int // the newest
	items, flags, rules int
	doors               []string // each is ROOM DIR
	portables, fixtures []string
}

// Adventure returns a house of 40 rooms, 60 items, 30 flags and 100 rules. Without spoilers it can be won.
func Adventure(seed uint64, spoilers bool) string {
	a := &adventurer{Dice: NewDice(seed)}
	a.line("room R0\nstart R0")
	for a.room = 1; a.room < adventureRooms; a.room++ {
		a.addRoom()
	}
	for a.items < adventureItems {
		a.portable()
	}
	for a.flags < adventureFlags {
		a.rule("%s: set %s", a.anyDeed(), a.flag())
	}
	for a.rules < adventureRules-1 {
		a.addAside(spoilers)
	}
	a.rule("turn 2000: lose")
	a.line("goal reach R%d\ngoal hold %s", adventureRooms-1, Pick(a.Dice, a.portables...))
	return a.text.String()
}

func (a *adventurer) line(format string, args ...any) { fmt.Fprintf(&a.text, format+"\n", args...) }

func (a *adventurer) rule(format string, args ...any) {
	a.rules++
	a.line("on "+format, args...)
}

// earlier returns a room before the newest, and mostly one of the last few.
func (a *adventurer) earlier() string {
	return fmt.Sprint("R", max(a.room-1-a.IntN(Pick(a.Dice, 2, 4, 12)), 0))
}

func (a *adventurer) item(format string) string {
	a.items++
	name := fmt.Sprint("thing", a.items)
	a.line(format, name, a.earlier())
	return name
}

// spendable returns an item that a puzzle may use up.
func (a *adventurer) spendable() string { return a.item("item %s %s MOVE") }

func (a *adventurer) portable() string {
	a.portables = append(a.portables, a.spendable())
	return a.portables[len(a.portables)-1]
}

func (a *adventurer) fixture() string {
	a.fixtures = append(a.fixtures, a.item("item %s %s STATIONARY"))
	return a.fixtures[len(a.fixtures)-1]
}

func (a *adventurer) flag() string {
	a.flags++
	return fmt.Sprint("flag", a.flags)
}

func (a *adventurer) anyFlag() string { return fmt.Sprint("flag", 1+a.IntN(a.flags)) }

func (a *adventurer) addRoom() {
	from := a.earlier()
	door := fmt.Sprint(from, " N", a.room)
	join := func(state, options string) {
		a.line("room R%d\ndoor N%[1]d-S %s %s R%[1]d %[4]s", a.room, state, from, options)
	}
	a.doors = append(a.doors, door)
	kind := a.IntN(8)
	if a.items > adventureItems-3 || a.flags > adventureFlags-2 {
		kind = -1
	}
	switch kind {
	case 0:
		join("locked", "key="+a.portable())
	case 1:
		join("open", "hidden=yes")
		a.rule("pull %s with %s: reveal %s", a.fixture(), a.portable(), door)
	case 2:
		join("open", "")
		gift, flag := a.spendable(), a.flag()
		a.rule("give %s to %s: remove %[1]s; set %[3]s", gift, a.item("person %s %s"), flag)
		a.rule("go %s if not %s: stop Not yet.", door, flag)
	case 3:
		join("locked", "key=none")
		first, second, sage := a.flag(), a.flag(), a.item("person %s %s")
		a.rule("ask %s about past: set %s", sage, first)
		a.rule("ask %s about future if %s once: set %s", sage, first, second)
		a.rule("turn if %s once: unlock %s", second, door)
	case 4:
		join("locked", "key=none")
		count, slot := a.flag(), a.fixture()
		for range 2 {
			a.rule("put %s in %s: remove %[1]s; add %[3]s", a.spendable(), slot, count)
		}
		a.rule("push %s if %s = 2: open %s", slot, count, door)
	default:
		join(Pick(a.Dice, "open", "closed"), "")
	}
}

func (a *adventurer) anyDeed() string {
	room := fmt.Sprint("R", a.IntN(adventureRooms))
	return Pick(a.Dice, "kick "+Pick(a.Dice, a.fixtures...), "rub "+Pick(a.Dice, a.portables...), "enter "+room, "sing in "+room)
}

func (a *adventurer) addAside(spoilers bool) {
	condition := Pick(a.Dice, a.anyFlag(), "not "+a.anyFlag(), "holding "+Pick(a.Dice, a.portables...))
	effect := Pick(a.Dice, "say Well.", "points 1")
	if spoilers && a.OneIn(3) {
		effect = Pick(a.Dice, "clear "+a.anyFlag(), "remove "+Pick(a.Dice, a.portables...), "lock "+Pick(a.Dice, a.doors...), "lose",
			fmt.Sprint("move player R", a.IntN(adventureRooms)), fmt.Sprint("move ", Pick(a.Dice, a.portables...), " R", a.IntN(adventureRooms)))
	}
	a.rule("%s if %s: %s", a.anyDeed(), condition, effect)
}
