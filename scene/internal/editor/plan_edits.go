package editor

import (
	"errors"

	"latchkey/world/edit"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Build does what a click on a free wall asks.
func Build(source *edit.Source, wall Spot) (edit.Change, error) {
	room, found := source.Room(wall.Subject)
	if !found {
		return edit.Change{}, errors.New("that room is no longer there")
	}
	if other, joins := source.Room(wall.Beyond); joins {
		return source.Join(room, other, wall.Toward), nil
	}
	return source.AddRoom(room, wall.Toward), nil
}

// join adds a door between two rooms, the way that the one lies from the other.
func join(source *edit.Source, from, to house.RoomID) edit.Change {
	rooms := plan.Make(source.House).Rooms
	apart := rooms[to].Area.Min.Add(rooms[to].Area.Max).Sub(rooms[from].Area.Min).Sub(rooms[from].Area.Max)
	toward := house.South
	switch climb := rooms[to].Floor - rooms[from].Floor; {
	case climb > 0:
		toward = house.Up
	case climb < 0:
		toward = house.Down
	case apart.X > max(apart.Y, -apart.Y):
		toward = house.East
	case -apart.X > max(apart.Y, -apart.Y):
		toward = house.West
	case apart.Y < 0:
		toward = house.North
	}
	return source.Join(from, to, toward)
}

// Drop does what dragging one subject onto another asks: a thing moves there, and a room is joined to it.
func Drop(source *edit.Source, dragged, onto edit.Subject) (edit.Change, error) {
	to := house.Place{}
	if room, isRoom := source.Room(onto); isRoom {
		to = house.InRoom(room)
	} else if holder, isItem := source.Item(onto); isItem && source.Items[holder].CanHold() {
		to = house.Inside(holder)
	} else if isItem {
		to = source.Items[holder].Place
	} else {
		return edit.Change{}, errors.New("drop it in a room")
	}
	if item, isItem := source.Item(dragged); isItem {
		if source.Items[item].Role != house.Plain && to.Container != house.NoItem {
			to = source.Items[to.Container].Place
		}
		return source.Move(item, to)
	}
	from, isRoom := source.Room(dragged)
	if !isRoom || to.Room == house.NoRoom || to.Room == from {
		return edit.Change{}, errors.New("drag a room onto another to join them")
	}
	return join(source, from, to.Room), nil
}
