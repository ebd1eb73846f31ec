package plan

import (
	"image"
	"slices"

	"latchkey/world/house"
)

// replaceInnerWindows takes down the windows that would show the sky where there
// is a room. One that the author speaks of stays.
func (f *furnisher) replaceInnerWindows(floor int) {
	all := f.Furniture
	f.Furniture = nil
	for _, placed := range all {
		if placed.Inner == nil || !f.hasRoomBehind(floor, placed.Foot) || placed.MentionedIn(f.room.Text) {
			f.Furniture = append(f.Furniture, placed)
			continue
		}
		other := Placed{Piece: placed.Inner, Sprite: f.spriteFor(placed.Inner, nil), Foot: placed.Foot}
		if _, owned := f.ownItemFor(other.Piece); !owned && !f.overlapsDoorFrame(other) {
			f.used[other.Piece]++
			f.Furniture = append(f.Furniture, other)
		}
	}
}

// hasRoomBehind reports whether a stretch of the north wall has an indoor room close behind it.
func (f *furnisher) hasRoomBehind(floor int, foot image.Rectangle) bool {
	const sliver = 2 // a gap no deeper looks like solid wall
	_, behind := North.grow(foot, North.Thickness()+sliver+1)
	return slices.ContainsFunc(f.plan.RoomsIn(floor, behind), func(id house.RoomID) bool {
		room := &f.plan.Rooms[id]
		return room.Area.Overlaps(behind) && !room.Kind.Outdoors
	})
}
