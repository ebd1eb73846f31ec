package house_test

import (
	"fmt"
	"slices"
	"strings"

	"latchkey/world/house"
)

// describe writes a house out again, one statement a line and nothing left to
// guess, so that tests can say what they expect in the file's own terms.
func describe(h *house.House) []string {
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
	for _, goal := range h.Goals {
		add("goal", [...]string{"reach", "hold", "put"}[goal.Kind], itemNames(h, goal.Items), describePlace(h, goal.Place))
	}
	for _, trigger := range h.Triggers {
		add(describeTrigger(h, trigger))
	}
	return lines
}

func describeTrigger(h *house.House, t house.Trigger) string {
	var effects []string
	for _, effect := range t.Effects {
		target := itemNames(h, effect.Items)
		if target == "" && (effect.Kind == house.OpenEffect || effect.Kind == house.UnlockEffect) {
			end := h.End(effect.Exit)
			target = join(roomName(h, end.Room), string(end.Dir.Name))
		}
		kind := [...]string{"say", "open", "unlock", "reveal", "remove", "win", "lose"}[effect.Kind]
		effects = append(effects, join(kind, target, quoted(effect.Text)))
	}
	cause := join("on", string(t.Verb), itemNames(h, t.Items),
		when(t.With != nil, "with "+itemNames(h, t.With)), when(t.Room != house.NoRoom, "in "+roomName(h, t.Room)))
	return cause + ": " + strings.Join(effects, "; ")
}

// describeLock marks a key= that names no item with a question mark.
func describeLock(lock house.Lock) string {
	return join(option("key", lock.KeyName)+when(lock.KeyName != "" && lock.Keys == nil, "?"), option("code", lock.Code))
}

// describePlace puts a container in parentheses, to tell it from a room.
func describePlace(h *house.House, place house.Place) string {
	if place.Container != house.NoItem {
		return "(" + string(h.PlaceName(place)) + ")"
	}
	return roomName(h, place.Room)
}

func roomName(h *house.House, room house.RoomID) string {
	if room == house.NoRoom {
		return ""
	}
	return string(h.Rooms[room].Name)
}

func itemNames(h *house.House, items []house.ItemID) string {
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
