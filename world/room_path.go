package world

import (
	"slices"

	"latchkey/world/house"
)

// wayTo returns the fewest open doors that lead to a room through rooms already
// seen, or nil.
func (g *Game) wayTo(room house.RoomID) []house.Exit {
	if !g.Seen(room) {
		return nil
	}
	return g.wayThrough(func(exit house.Exit) bool {
		return g.Seen(g.House.End(exit).Room) && g.Seen(g.House.End(exit.Back()).Room)
	}, room)
}

// wayThrough searches from both ends until they meet, which in a large house
// visits a small part of what one search would.
func (g *Game) wayThrough(allowed func(house.Exit) bool, to house.RoomID) []house.Exit {
	if to == g.player.Room {
		return nil
	}
	here, there := g.newRoomSearch(g.player.Room), g.newRoomSearch(to)
	there.backward = true
	for small, large := here, there; len(small.edge) > 0; {
		meeting, met := small.spread(allowed, large)
		if met {
			way := here.wayToCentre(meeting)
			slices.Reverse(way)
			for i := range way {
				way[i] = way[i].Back()
			}
			return append(way, there.wayToCentre(meeting)...)
		}
		if len(small.edge) > len(large.edge) {
			small, large = large, small
		}
	}
	return nil
}

// roomSearch is a breadth-first search through open doors.
type roomSearch struct {
	g        *Game
	centre   house.RoomID
	inward   map[house.RoomID]house.Exit
	edge     []house.RoomID
	backward bool // the way is to be walked toward the centre
}

func (g *Game) newRoomSearch(centre house.RoomID) *roomSearch {
	return &roomSearch{g: g, centre: centre, inward: map[house.RoomID]house.Exit{centre: {}}, edge: []house.RoomID{centre}}
}

// spread goes one door further, and stops at a room that the other has reached.
func (r *roomSearch) spread(allowed func(house.Exit) bool, other *roomSearch) (meeting house.RoomID, met bool) {
	var edge []house.RoomID
	for _, room := range r.edge {
		for _, exit := range r.g.House.Rooms[room].Exits {
			next, walked := r.g.House.End(exit.Back()).Room, exit
			if r.backward {
				walked = exit.Back()
			}
			if _, known := r.inward[next]; known || next != other.centre && r.g.mustStopIn(next) || !r.g.CanPass(walked) || !allowed(walked) {
				continue
			}
			r.inward[next] = exit.Back()
			edge = append(edge, next)
			if _, met := other.inward[next]; met {
				return next, true
			}
		}
	}
	r.edge = edge
	return house.NoRoom, false
}

func (r *roomSearch) wayToCentre(room house.RoomID) (way []house.Exit) {
	for room != r.centre {
		exit := r.inward[room]
		way = append(way, exit)
		room = r.g.House.End(exit.Back()).Room
	}
	return way
}
