package plan

import "latchkey/world/house"

// effort bounds the searches, so that time grows in step with the house. It
// counts steps and not seconds, so that a slower machine draws the same plan.
type effort struct {
	floorTries  int // orders in which to try the doors when numbering floors
	workPerDoor int // steps that an island may spend on drafts, for each of its doors
	reach       int // how many cells from its neighbour a room may be put
	expansions  int // for each corridor
	thorough    bool
}

// A step is a node of a corridor's search, or one guess at a door's strain.
// Each takes about a tenth of a microsecond.
const (
	stepsPerRoom        = 100                // what the rest of a draft costs
	stepsPerPairOfDoors = 200                // since any two may be in each other's way
	leastWork, mostWork = 300_000, 2_400_000 // for a whole house
	mostDrafts          = 96                 // for each island
)

func effortFor(h *house.House) effort {
	const smallHouse, floorWork = 600, 20_000
	doors := max(len(h.Doors), 1)
	if max(len(h.Rooms), doors) > smallHouse {
		return effort{floorTries: 1, reach: 3, expansions: 300}
	}
	work := min(max(stepsPerPairOfDoors*doors*doors, leastWork), mostWork)
	return effort{floorTries: min(200, floorWork/doors), workPerDoor: work / doors, reach: smallHouse, expansions: 12_000, thorough: true}
}

// allowsAnother reports whether an island can afford one more draft, and then
// to draw its best again, given what its drafts have cost so far.
func (e effort) allowsAnother(drafts, spent, doors int) bool {
	return drafts < mostDrafts && spent+2*spent/drafts <= e.workPerDoor*doors
}
