package plan

import "image"

// fits reports whether a row can be put in without blocking or hiding anything.
func (f *furnisher) fits(row []Placed) bool {
	spare := f.spare
	for _, p := range row {
		if p.Hung && !f.canHang(p) || p.Flat && f.count(p.Foot, isCovered) > 0 {
			return false
		}
		if !p.stands() {
			continue
		}
		spare -= tileCount(p.Foot)
		if spare < 0 || !f.canStand(p) {
			return false
		}
		// The next piece must be tried with this one standing.
		f.setSolid(p.Foot, true)
		defer f.setSolid(p.Foot, false)
	}
	return true
}

func (f *furnisher) canHang(p Placed) bool {
	return f.isBareAbove(p.Foot) && !f.overlapsDoorFrame(p)
}

func (f *furnisher) overlapsDoorFrame(p Placed) bool {
	besideDoor := f.wallAt(p.Foot.Min.X-1) == doorInWall || f.wallAt(p.Foot.Max.X) == doorInWall
	return besideDoor && !p.clearsDoorFrames()
}

func (f *furnisher) canStand(p Placed) bool {
	taken := func(t *tile) bool { return t.solid || t.kept || t.hidden || t.covered }
	if p.Foot.Min.Y == f.area.Min.Y && p.hidesWall() && !f.isBareAbove(p.Foot) {
		return false
	}
	return f.count(p.Foot, taken) == 0 && !f.wouldHide(p) && f.staysWhole(p.Foot)
}

// wouldHide reports whether a piece would rise over another. One that rises about
// a tile would also hide the player, and seem to hold up what stands a tile behind.
func (f *furnisher) wouldHide(p Placed) bool {
	const towering = 14 // pixels of rise
	behind := p.hiddenFloor()
	if p.rise() >= towering && f.count(behind, isKept)+f.count(behind.Add(North.Step()), isSolid) > 0 {
		return true
	}
	return f.count(behind, isSolid) > 0
}

func (f *furnisher) isBareAbove(foot image.Rectangle) bool {
	for x := foot.Min.X; x < foot.Max.X; x++ {
		if f.wallAt(x) != bareWall {
			return false
		}
	}
	return true
}

func (f *furnisher) setSolid(foot image.Rectangle, solid bool) {
	for at := range TilesOf(foot) {
		f.at(at).solid = solid
	}
}

func (p Placed) stands() bool { return !p.Hung && !p.Flat }

// hidesWall reports whether a piece against the north wall reaches what hangs there.
func (p Placed) hidesWall() bool {
	const leastRise = 9
	return p.rise() >= leastRise
}

// hiddenFloor returns the tiles behind a piece that it rises over.
func (p Placed) hiddenFloor() image.Rectangle {
	const leastRise = 6
	if !p.stands() || p.rise() < leastRise {
		return image.Rectangle{}
	}
	_, behind := North.grow(p.Foot, 1)
	return behind
}

// clearsDoorFrames reports whether a sprite leaves its sides free for a frame,
// which is wider than its tile.
func (p Placed) clearsDoorFrames() bool {
	const margin = 3
	for at := range TilesOf(image.Rect(0, 0, margin, p.Sprite.Rect.Dy())) {
		if p.Sprite.RGBAAt(at.X, at.Y).A != 0 || p.Sprite.RGBAAt(p.Sprite.Rect.Dx()-1-at.X, at.Y).A != 0 {
			return false
		}
	}
	return true
}

func isSolid(t *tile) bool   { return t.solid }
func isKept(t *tile) bool    { return t.kept }
func isFramed(t *tile) bool  { return t.framed }
func isHidden(t *tile) bool  { return t.hidden }
func isCovered(t *tile) bool { return t.covered }
func hasSpot(t *tile) bool   { return t.spot }
func isNeeded(t *tile) bool  { return t.solid || t.kept }
