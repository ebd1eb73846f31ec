package house

import (
	"fmt"
	"slices"

	"latchkey/world/house/syntax"
)

// nest is an item line's place among the other lines.
type nest struct {
	holder int    // the line of the container, or -1 in a room
	room   RoomID // NoRoom for what the player holds
	depth  int
	status nestStatus
}

type nestStatus uint8

const (
	unsettled nestStatus = iota
	settling
	settled
	dropped
)

// placeItems adds the items whose places lead, through any containers, to a room.
func (r *Resolver) placeItems(lines []itemLine) {
	nests := r.findHolders(lines)
	for i := 0; i < len(lines) && r.Refusal == nil; i++ {
		r.settle(lines, nests, i)
	}
	if r.Refusal != nil {
		return
	}
	ids := make([]ItemID, len(lines))
	next := ItemID(0)
	for i, n := range nests {
		ids[i] = next
		if n.status == settled {
			next++
		}
	}
	perRoom := make([]int, len(r.Rooms)+1) // the player's hands come first
	for i, n := range nests {
		if n.status != settled {
			continue
		}
		item := lines[i].Item
		item.Place = InRoom(n.room)
		perRoom[n.room+1]++
		if perRoom[n.room+1] > maxItemsPerRoom {
			r.refuse(item.Source, "the room "+quote(r.PlaceName(item.Place)), "1,000 items a room")
			return
		}
		if n.holder >= 0 {
			item.Place = Inside(ids[n.holder])
			r.Note(AnItem, lines[i].place)
		} else if n.room != NoRoom {
			r.Rooms[n.room].Items = append(r.Rooms[n.room].Items, ids[i])
		}
		r.suitToPlace(&item, lines[i].place)
		r.Items = append(r.Items, item)
		key := item.Name.Key()
		r.items[key] = append(r.items[key], ids[i])
		if item.CanHold() {
			r.containers[key] = append(r.containers[key], ids[i])
		}
	}
}

func (r *Resolver) suitToPlace(item *Item, place syntax.Field) {
	if item.Worn && item.Place != InHand() {
		item.Worn = false
		r.Report(WarningAt(place.Span, "worn=yes is ignored, since the player does not hold this; make its place player").Suggesting(string(syntax.Player)))
	}
	if item.Fixed && item.Place == InHand() {
		item.Fixed = false
		r.warn(place.Span, "the player holds this, so it is taken as MOVE; write that")
	}
}

func (r *Resolver) findHolders(lines []itemLine) []nest {
	containers, others := map[Key][]int{}, map[Key]int{}
	for i, line := range lines {
		if key := line.Name.Key(); line.CanHold() {
			containers[key] = append(containers[key], i)
		} else if _, seen := others[key]; !seen {
			others[key] = i
		}
	}
	nests := make([]nest, len(lines))
	for i := 0; i < len(lines) && r.Refusal == nil; i++ {
		line := &lines[i]
		place := Name(line.place.Text)
		_, isRoom := r.RoomNamed(place)
		holders := containers[place.Key()]
		other, isItem := others[place.Key()]
		if isRoom && len(holders) > 0 && holders[0] != i {
			r.warnOfRoomAndContainer(line.place)
		}
		switch {
		case line.Role != Plain && !isRoom && (isItem || len(holders) > 0 || r.IsPlayer(place)):
			nests[i].status = dropped
			r.leaveOut(line.place.Span, quote(place)+" is not a room; name the room that "+quote(line.Name)+" is in")
		case !isRoom && !isItem && len(holders) == 0 && r.IsPlayer(place):
			nests[i] = nest{holder: -1, room: NoRoom, status: settled}
		case !isRoom && len(holders) > 0:
			nests[i].holder = holders[0]
			if len(holders) > 1 {
				r.warnOfSeveralContainers(line.place, lines[holders[0]].Source)
			}
		case !isRoom && isItem && other != i:
			nests[i].holder, lines[other].Container = other, true
			r.warn(line.place.Span, fmt.Sprintf("%s is taken as an open container; add container=open on line %d", quote(place), lines[other].Source.Line))
		case r.reportIfMisspelt(line.place):
			nests[i].status = dropped
		default:
			nests[i] = nest{holder: -1, room: r.roomOrNew(line.place), status: settled}
		}
	}
	return nests
}

func (r *Resolver) warnOfRoomAndContainer(name syntax.Field) {
	r.warn(name.Span, "a room and a container are both named "+quote(name.Text)+", and this means the room; rename one")
}

func (r *Resolver) warnOfSeveralContainers(name syntax.Field, used syntax.Span) {
	r.warn(name.Span, fmt.Sprintf("several containers are named %s, and the one on line %d is used; rename one", quote(name.Text), used.Line))
}

// settle follows a line's containers outward until it meets a room, a line
// that was left out, or itself.
func (r *Resolver) settle(lines []itemLine, nests []nest, start int) {
	var chain []int
	end := start
	for ; nests[end].status == unsettled; end = nests[end].holder {
		nests[end].status = settling
		chain = append(chain, end)
	}
	inLoop := nests[end].status == settling
	for _, i := range slices.Backward(chain) {
		line, holder := lines[i], nests[nests[i].holder]
		switch {
		case inLoop:
			nests[i].status, inLoop = dropped, i != end
			r.leaveOut(line.place.Span, quote(line.Name)+" is inside itself; put it, or a container round it, in a room")
		case holder.status == dropped:
			nests[i].status = dropped
			r.leaveOut(line.place.Span, quote(line.Name)+" is inside "+quote(line.place.Text)+", which was left out; mend that line")
		case holder.depth == maxNesting:
			r.refuse(line.Source, quote(line.Name), "containers 32 deep")
			return
		default:
			nests[i].room, nests[i].depth, nests[i].status = holder.room, holder.depth+1, settled
		}
	}
}
