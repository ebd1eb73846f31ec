package plan

import (
	"image"
	"slices"

	"latchkey/world/decor"
	"latchkey/world/house"
)

// blindWindows takes down the windows that would show the sky where there is a room, or
// the earth. One that the author speaks of stays. A wall that shows the horizon goes likewise.
func (f *furnisher) blindWindows(floor int) {
	if f.kind.InnerWall != nil && f.hasRoomBehind(floor, f.area, true) {
		f.Wall = f.kind.InnerWall
	}
	all := f.Furniture
	f.Furniture = nil
	for _, placed := range all {
		isBlind := placed.IsWindow && (f.plan.IsUnderground(floor) || f.hasRoomBehind(floor, placed.Foot, false))
		if !isBlind || placed.MentionedIn(f.room.Text) {
			f.Furniture = append(f.Furniture, placed)
		} else if placed.Inner != nil {
			f.hangInstead(placed.Inner, placed.Foot)
		}
	}
}

func (f *furnisher) hangInstead(piece *decor.Piece, foot image.Rectangle) {
	placed := Placed{Piece: piece, Sprite: f.spriteFor(piece, nil), Foot: foot}
	if _, owned := f.ownItemFor(piece); !owned && !f.overlapsDoorFrame(placed) {
		f.used[piece]++
		f.Furniture = append(f.Furniture, placed)
	}
}

// hasRoomBehind reports whether a stretch of the north wall has a room close behind it.
func (f *furnisher) hasRoomBehind(floor int, foot image.Rectangle, evenOutdoors bool) bool {
	const sliver = 2 // a gap no deeper looks like solid wall
	_, behind := North.grow(foot, North.Thickness()+sliver+1)
	return slices.ContainsFunc(f.plan.RoomsIn(floor, behind), func(id house.RoomID) bool {
		room := &f.plan.Rooms[id]
		return room.Area.Overlaps(behind) && (evenOutdoors || !room.Kind.Outdoors)
	})
}
