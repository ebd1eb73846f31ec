package house

import (
	"errors"
	"fmt"
	"strings"
)

func (r *reader) readTitle(statements []statement) {
	for i, s := range statements {
		if i == 0 {
			r.Title, _ = s.text()
		} else {
			r.warn(s.line, fmt.Sprintf("the title on line %d is used, not this one; keep only one", statements[0].line))
		}
	}
}

// paragraph joins repeated statements, so that a long text need not be one line.
func paragraph(statements []statement) string {
	parts := make([]string, len(statements))
	for i, s := range statements {
		parts[i], _ = s.text()
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (r *reader) readGoals(statements []statement) {
	for _, s := range statements {
		goal, err := r.readGoal(&s)
		if err != nil {
			r.leaveOut(s.line, err.Error())
			continue
		}
		r.expectEnd(&s)
		r.Goals = append(r.Goals, goal)
	}
}

func (r *reader) readGoal(s *statement) (goal Goal, err error) {
	goal = Goal{Line: s.line, Place: InRoom(NoRoom)}
	switch fold(s.next()) {
	case "reach":
		goal.Kind = ReachGoal
		goal.Place.Room, err = r.knownRoom(s.name())
	case "hold":
		goal.Kind = HoldGoal
		goal.Items, err = r.knownItems(s.name(), s.line)
	case "put":
		goal.Kind = PutGoal
		if goal.Items, err = r.knownItems(s.name(), s.line); err == nil {
			if fold(s.peek()) == "in" && !r.isDeclared("in") {
				s.next()
			}
			goal.Place, err = r.knownPlace(s.name(), s.line)
		}
	default:
		err = errors.New("a goal is goal reach ROOM, goal hold ITEM or goal put ITEM ROOM")
	}
	return goal, err
}

func (r *reader) knownRoom(name Name) (RoomID, error) {
	if id, ok := r.RoomNamed(name); ok {
		return id, nil
	}
	if name == "" {
		return NoRoom, errors.New("a room's name is missing")
	}
	if near := r.nearestRoom(name.Key()); near != NoRoom {
		return NoRoom, errors.New("there is no room " + quote(name) + "; did you mean " + quote(r.Rooms[near].Name) + "?")
	}
	return NoRoom, errors.New("there is no room " + quote(name) + "; declare it, or correct the name")
}

func (r *reader) knownItems(name Name, line int) ([]ItemID, error) {
	if items := r.mentioned(name, line); len(items) > 0 {
		return items, nil
	}
	if name == "" {
		return nil, errors.New("an item's name is missing")
	}
	return nil, errors.New("there is no item " + quote(name) + "; declare it, or correct the name")
}

func (r *reader) knownPlace(name Name, line int) (Place, error) {
	room, err := r.knownRoom(name)
	switch containers := r.containers[name.Key()]; {
	case len(containers) == 0:
	case err == nil:
		r.warnOfRoomAndContainer(name, line)
	default:
		if len(containers) > 1 {
			r.warnOfSeveralContainers(name, r.Items[containers[0]].Line, line)
		}
		return Inside(containers[0]), nil
	}
	return InRoom(room), err
}
