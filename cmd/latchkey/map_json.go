//go:build !js

package main

import (
	"image"

	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// The JSON of these types is documented in docs/tools.md.
type (
	planJSON struct {
		Start  house.Name   `json:"start"`
		Theme  string       `json:"theme"`
		Rooms  []roomJSON   `json:"rooms"`
		Doors  []doorJSON   `json:"doors"`
		Items  []itemJSON   `json:"items"`
		People []personJSON `json:"people"`
	}
	roomJSON struct {
		Name  house.Name `json:"name"`
		Kind  string     `json:"kind"`
		Floor int        `json:"floor"`
		X     int        `json:"x"`
		Y     int        `json:"y"`
		W     int        `json:"w"`
		H     int        `json:"h"`
	}
	doorJSON struct {
		From     house.Name `json:"from"`
		To       house.Name `json:"to"`
		FromDir  house.Name `json:"fromDir"`
		ToDir    house.Name `json:"toDir"`
		State    string     `json:"state"`
		Link     string     `json:"link"`
		FromTile [2]int     `json:"fromTile"`
		ToTile   [2]int     `json:"toTile"`
	}
	personJSON struct {
		Name  house.Name `json:"name"`
		Place house.Name `json:"place"`
		Look  string     `json:"look"`
	}
	itemJSON struct {
		Name   house.Name `json:"name"`
		Place  house.Name `json:"place"`
		Type   house.Type `json:"type"`
		Action house.Verb `json:"action"`
		Icon   string     `json:"icon"`
	}
)

func describePlan(p *plan.Plan) planJSON {
	h := p.House
	out := planJSON{h.Rooms[h.Start].Name, p.Theme.Name, []roomJSON{}, []doorJSON{}, []itemJSON{}, []personJSON{}}
	for id, declared := range h.Rooms {
		room := &p.Rooms[id]
		kind := room.Kind.Name
		if room.IsPlain {
			kind = ""
		}
		out.Rooms = append(out.Rooms, roomJSON{declared.Name, kind, room.Floor, room.Area.Min.X, room.Area.Min.Y, room.Area.Dx(), room.Area.Dy()})
	}
	pair := func(p image.Point) [2]int { return [2]int{p.X, p.Y} }
	for id, declared := range h.Doors {
		from, to, door := declared.Ends[0], declared.Ends[1], p.Doors[id]
		out.Doors = append(out.Doors, doorJSON{
			h.Rooms[from.Room].Name, h.Rooms[to.Room].Name, from.Dir.Name, to.Dir.Name,
			declared.State.String(), door.Link.String(), pair(door.Ends[0].Tile), pair(door.Ends[1].Tile),
		})
	}
	for _, item := range h.Items {
		icon := decor.Standard().IconOf(&item).Name
		if piece := p.Theme.PieceOf(&item); piece != nil && icon == "" {
			icon = piece.Name
		}
		out.Items = append(out.Items, itemJSON{item.Name, h.PlaceName(item.Place), item.Type(), item.Action, icon})
		if item.Role == house.Person {
			out.People = append(out.People, personJSON{item.Name, h.PlaceName(item.Place), icon})
		}
	}
	return out
}
