//go:build !js

package main

import (
	"errors"
	"image"

	"latchkey/cmd/internal/output"
	"latchkey/render/poster"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plan"
)

type mapCommand struct {
	File   string `arg:"" help:"The house file."`
	Level  int    `placeholder:"N" help:"Which level of a collection."`
	Output string `short:"o" placeholder:"PNG" help:"Draw every floor into this PNG file."`
	JSON   bool   `help:"Print the plan as JSON."`
}

func (c mapCommand) Validate() error {
	if c.Output == "" && !c.JSON {
		return errors.New("give -o plan.png for a picture, or --json")
	}
	return nil
}

func (c mapCommand) Run() error {
	loaded, _, err := source{c.File, c.Level, 0}.open()
	if err == nil {
		printDiagnostics(loaded.File, loaded.Diagnostics)
	}
	if err == nil && c.Output != "" {
		err = c.draw(loaded)
	}
	if err == nil && c.JSON {
		err = printJSON(describePlan(loaded.Plan))
	}
	return err
}

var mapKind = output.Kind{Name: "a map", Recognise: poster.IsPNG}

func (c mapCommand) draw(loaded *load.House) error {
	if err := checkOutput(mapKind, c.Output, c.File); err != nil {
		return err
	}
	picture, err := poster.PNG(loaded)
	if err != nil {
		return err
	}
	return fileError("write", c.Output, mapKind.Write(c.Output, picture))
}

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
