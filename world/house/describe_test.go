package house_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/story"
)

// describe writes a house out again, one statement a line and nothing left to
// guess, so that tests can say what they expect in the file's own terms.
func describe(h load.Resolved) []string {
	var lines []string
	add := func(words ...string) { lines = append(lines, join(words...)) }
	for _, room := range h.Rooms {
		add("room", string(room.Name), option("style", room.Style), quoted(room.Text))
	}
	for _, door := range h.Doors {
		from, to := door.Ends[0], door.Ends[1]
		add("door", string(from.Dir.Name+"-"+to.Dir.Name), door.State.String(), roomName(h, from.Room), roomName(h, to.Room),
			describeLock(door.Lock), when(door.Heavy, "needs=energy"), quoted(door.Text))
	}
	for _, item := range h.Items {
		add("item", string(item.Name), describePlace(h, item.Place), string(item.Type()), string(item.Action),
			when(item.Container, "container="+item.Lid.String()), describeLock(item.Lock),
			when(item.Hidden, "hidden=yes"), option("icon", item.Icon), quoted(item.Text))
	}
	add("start", roomName(h, h.Start))
	for _, prose := range [][2]string{{"title", h.Title}, {"intro", h.Intro}, {"ending", h.Ending}} {
		if prose[1] != "" {
			add(prose[0], quoted(prose[1]))
		}
	}
	for _, goal := range h.Story.Goals {
		switch c := goal.Condition.(type) {
		case story.PlayerIn:
			add("goal reach", roomName(h, c.Room))
		case story.ItemIn:
			if c.Place == house.InHand() {
				add("goal hold", itemNames(h, c.Items))
			} else {
				add("goal put", itemNames(h, c.Items), describePlace(h, c.Place))
			}
		}
	}
	for _, rule := range h.Story.Rules {
		add(describeRule(h, rule))
	}
	return lines
}

func describeRule(h load.Resolved, rule story.Rule) string {
	told := &effectLog{h: h}
	for _, effect := range rule.Effects {
		effect.Apply(told)
	}
	a, _ := rule.Cause.(story.Action)
	cause := join("on", string(a.Verb), itemNames(h, a.Items), when(a.With != nil, "with "+itemNames(h, a.With)))
	if a.Items != nil && a.Room != house.NoRoom {
		cause += " in " + roomName(h, a.Room)
	}
	return cause + ": " + strings.Join(told.effects, "; ")
}

// effectLog is a game in which every effect has something to do, and writes down what.
type effectLog struct {
	story.State
	h       load.Resolved
	effects []string
}

func (l *effectLog) add(words ...string) { l.effects = append(l.effects, join(words...)) }

func (*effectLog) IsGone(house.ItemID) bool            { return false }
func (*effectLog) IsHidden(story.Thing) bool           { return true }
func (*effectLog) Burning(house.ItemID) bool           { return false }
func (*effectLog) Dark(house.RoomID) bool              { return true }
func (*effectLog) StateOf(story.Thing) house.State     { return house.Locked }
func (l *effectLog) Remove(item house.ItemID)          { l.add("remove", string(l.h.Items[item].Name)) }
func (l *effectLog) Light(item house.ItemID)           { l.add("light", string(l.h.Items[item].Name)) }
func (l *effectLog) SetDark(room house.RoomID, _ bool) { l.add("light", roomName(l.h, room)) }
func (l *effectLog) Say(text string)                   { l.add("say", quoted(text)) }
func (l *effectLog) Win(text string)                   { l.add("win", quoted(text)) }
func (l *effectLog) Lose(text string)                  { l.add("lose", quoted(text)) }

func (*effectLog) PlayerRoom() house.RoomID         { return house.NoRoom }
func (*effectLog) PlaceOf(house.ItemID) house.Place { return house.InHand() }
func (*effectLog) Follows(house.ItemID) bool        { return false }
func (*effectLog) Counter(story.CounterID) int      { return 0 }
func (l *effectLog) MovePlayer(room house.RoomID)   { l.add("move player", roomName(l.h, room)) }
func (l *effectLog) SetFollows(item house.ItemID, _ bool) {
	l.add("follow", string(l.h.Items[item].Name))
}
func (l *effectLog) Award(points int) { l.add("points", strconv.Itoa(points)) }

func (l *effectLog) Move(item house.ItemID, to house.Place) {
	l.add("move", string(l.h.Items[item].Name), string(l.h.PlaceName(to)))
}

func (l *effectLog) SetCounter(id story.CounterID, value int) {
	l.add("set", string(l.h.Story.Counters[id]), strconv.Itoa(value))
}

func (l *effectLog) SetHidden(t story.Thing, _ bool) { l.addFor("reveal", t) }

func (l *effectLog) SetState(o story.Thing, to house.State) {
	l.addFor([...]string{house.Open: "open", house.Closed: "unlock"}[to], o)
}

func (l *effectLog) addFor(verb string, o story.Thing) {
	if o.Item != house.NoItem {
		l.add(verb, string(l.h.Items[o.Item].Name))
		return
	}
	end := l.h.End(house.Exit{Door: o.Door})
	l.add(verb, roomName(l.h, end.Room), string(end.Dir.Name))
}

// describeLock marks a key= that names no item with a question mark.
func describeLock(lock house.Lock) string {
	return join(option("key", lock.KeyName.Text)+when(lock.KeyName.Text != "" && lock.Keys == nil, "?"), option("code", lock.Code))
}

// describePlace puts a container in parentheses, to tell it from a room.
func describePlace(h load.Resolved, place house.Place) string {
	if place.Container != house.NoItem {
		return "(" + string(h.PlaceName(place)) + ")"
	}
	return roomName(h, place.Room)
}

func roomName(h load.Resolved, room house.RoomID) string {
	if room == house.NoRoom {
		return ""
	}
	return string(h.Rooms[room].Name)
}

func itemNames(h load.Resolved, items []house.ItemID) string {
	var names []string
	for _, item := range items {
		names = append(names, string(h.Items[item].Name))
	}
	return strings.Join(names, "|")
}

func option[T ~string](key string, value T) string {
	return when(value != "", fmt.Sprintf("%s=%s", key, value))
}

func quoted(text string) string { return when(text != "", "<"+text+">") }

func when(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}
