package house

import "slices"

// flattenIfDrawnFromAbove takes up and down for north and south in a house that has them with left and right, and no point of the compass.
func (r *Resolver) flattenIfDrawnFromAbove() {
	var vertical []Exit
	hasSides := false
	for id, door := range r.Doors {
		for side, end := range door.Ends {
			switch dir := end.Dir; {
			case dir.stem == "left" || dir.stem == "right":
				hasSides = true
			case dir.stem == "" && (dir.Bearing == Up || dir.Bearing == Down):
				vertical = append(vertical, Exit{DoorID(id), uint8(side)})
			case dir.stem == "" && dir.Bearing != Nowhere, slices.Contains([]string{"upstairs", "downstairs"}, dir.stem):
				return
			}
		}
	}
	if !hasSides || len(vertical) == 0 {
		return
	}
	for _, exit := range vertical {
		dir := &r.Doors[exit.Door].Ends[exit.Side].Dir
		dir.spoken, dir.Bearing = dir.Bearing, map[Bearing]Bearing{Up: North, Down: South}[dir.Bearing]
	}
	r.warn(r.Doors[vertical[0].Door].Source, "with left and right and no point of the compass, up and down are taken as north and south on one floor; write N and S, or for stairs, upstairs and downstairs")
}
