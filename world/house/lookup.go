package house

import (
	"fmt"
	"iter"
	"unicode/utf8"

	"latchkey/world/house/syntax"
)

// IsDeclaredRoom reports whether a name has a room statement.
func (r *Resolver) IsDeclaredRoom(name Name) bool {
	id, ok := r.RoomNamed(name)
	return ok && int(id) < len(r.declared)
}

// FindRoom returns the room that a field names, or the error that says why there is none.
func (r *Resolver) FindRoom(name syntax.Field) (RoomID, *Diagnostic) {
	if id, ok := r.RoomNamed(Name(name.Text)); ok {
		r.Note(ARoom, name)
		return id, nil
	}
	if name.Text == "" {
		return NoRoom, ErrorAt(name.Span, "a room's name is missing")
	}
	if misspelling := r.misspelling(name); misspelling != nil {
		return NoRoom, misspelling
	}
	return NoRoom, ErrorAt(name.Span, "there is no room "+quote(name.Text)+"; declare it, or correct the name")
}

// FindItems is FindRoom for items. It warns if the name means several.
func (r *Resolver) FindItems(name syntax.Field) ([]ItemID, *Diagnostic) {
	items := r.ItemsNamed(Name(name.Text))
	switch {
	case len(items) > 1 && !r.Items[items[0]].Adopted:
		r.warn(name.Span, "several items are named "+quote(name.Text)+", and this means each of them; rename one to tell them apart")
	case len(items) > 0:
	case name.Text == "":
		return nil, ErrorAt(name.Span, "an item's name is missing")
	default:
		return nil, r.noSuchItem(name)
	}
	r.Note(AnItem, name)
	return items, nil
}

func (r *Resolver) noSuchItem(name syntax.Field) *Diagnostic {
	key := Name(name.Text).Key()
	for _, c := range r.Creatures {
		if !r.canCompare(key) {
			break
		}
		if c.Name.Key() == key {
			return ErrorAt(name.Span, fmt.Sprintf("%s is a creature, which a rule cannot name; for someone to talk to, write person in place of creature on line %d", quote(name.Text), c.Source.Line))
		}
	}
	names := func(yield func(Name) bool) {
		for i := range r.Items {
			if !yield(r.Items[i].Name) {
				return
			}
		}
	}
	if meant, found := r.Nearest(Name(name.Text), names); found {
		return ErrorAt(name.Span, "there is no item "+quote(name.Text)+"; did you mean "+quote(meant)+"?").Suggesting(string(meant))
	}
	return ErrorAt(name.Span, "there is no item "+quote(name.Text)+"; declare it, or correct the name")
}

// Nearest returns the first of some names that another is likeliest to be a slip for.
func (r *Resolver) Nearest(name Name, names iter.Seq[Name]) (best Name, found bool) {
	const mostEdits = 2 // one for a name of three or four letters, and none for a shorter
	key := name.Key()
	limit := min((utf8.RuneCountInString(string(key))-1)/2, mostEdits)
	for other := range names {
		if limit <= 0 || !r.canCompare(key) {
			break
		}
		if edits := key.EditsTo(other.Key(), limit); edits <= limit {
			best, found, limit = other, true, edits-1
		}
	}
	return best, found
}

// canCompare counts one comparison of names, and reports whether there is time for it.
// Every name against every other would take minutes in the largest files.
func (r *Resolver) canCompare(key Key) bool {
	const mostComparisons = 3_000_000
	r.comparisons += 1 + len(key)*len(key)/256
	return r.comparisons <= mostComparisons
}

// FindPlace is FindRoom for a room, a container, a person or the player.
func (r *Resolver) FindPlace(name syntax.Field) (Place, *Diagnostic) {
	room, mistake := r.FindRoom(name)
	switch containers := r.containers[Name(name.Text).Key()]; {
	case len(containers) == 0 && r.IsPlayer(Name(name.Text)):
		return InHand(), nil
	case len(containers) == 0 && mistake != nil && len(r.ItemsNamed(Name(name.Text))) > 0:
		mistake = ErrorAt(name.Span, "nothing can be in "+quote(name.Text)+"; give it container=open or surface=yes")
	case len(containers) == 0:
	case mistake == nil:
		r.warnOfRoomAndContainer(name)
	default:
		if len(containers) > 1 {
			r.warnOfSeveralContainers(name, r.Items[containers[0]].Source)
		}
		r.Note(AnItem, name)
		return Inside(containers[0]), nil
	}
	return InRoom(room), mistake
}

// FindExit is FindRoom for a door, which is a room and a direction.
func (r *Resolver) FindExit(roomName, dir syntax.Field) (Exit, *Diagnostic) {
	room, mistake := r.FindRoom(roomName)
	if mistake != nil {
		return Exit{}, mistake
	}
	exits := r.ExitsToward(room, ParseDirection(Name(dir.Text)))
	if len(exits) != 1 {
		return Exit{}, ErrorAt(dir.Span, quote(roomName.Text)+" has no one door "+quote(dir.Text)+"; write the direction as the door's line has it")
	}
	r.noteDoor(exits[0].Door, dir)
	return exits[0], nil
}

// misspelling returns the error for an undeclared name that is nearly a declared room's, or else nil.
func (r *Resolver) misspelling(name syntax.Field) *Diagnostic {
	if _, exists := r.RoomNamed(Name(name.Text)); exists {
		return nil
	}
	near := r.nearestRoom(Name(name.Text).Key())
	if near == NoRoom {
		return nil
	}
	meant := r.Rooms[near].Name
	return ErrorAt(name.Span, "there is no room "+quote(name.Text)+"; did you mean "+quote(meant)+"?").Suggesting(string(meant))
}

// reportIfMisspelt returns whether it did.
func (r *Resolver) reportIfMisspelt(name syntax.Field) bool {
	misspelling := r.misspelling(name)
	if misspelling != nil {
		r.Report(misspelling)
	}
	return misspelling != nil
}

func (r *Resolver) nearestRoom(key Key) RoomID {
	const shortestName, mostEdits = 5, 2
	best, known := r.nearest[key]
	if known {
		return best
	}
	best = NoRoom
	limit := mostEdits
	for id, declared := range r.declared {
		if !r.canCompare(key) || limit == 0 {
			break
		}
		if edits := key.EditsTo(declared, limit); edits <= limit && utf8.RuneCountInString(string(declared)) >= shortestName {
			best, limit = RoomID(id), edits-1
		}
	}
	r.nearest[key] = best
	return best
}
