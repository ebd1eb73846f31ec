package story

import (
	"cmp"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Going is the cause of the player's setting off from a room in a direction, where there may be no door.
type Going struct {
	Room house.RoomID
	Dir  house.Direction
}

func goKind() causeKind {
	return causeKind{
		Help:    Help{"`on go ROOM DIR`", "Before the player leaves that way, whether or not a door is there"},
		matches: beginsWith("go"),
		read:    readGoing,
	}
}

func readGoing(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
	fields.Next()
	name := fields.Name()
	room, mistake := r.FindRoom(name)
	if mistake != nil || r.atEnd(*fields) {
		return nil, cmp.Or(mistake, house.ErrorAt(name.Span, "a direction is missing; write it as on go ROOM DIR, or on leave ROOM for any way out"))
	}
	word := fields.Name()
	dir := house.ParseDirection(house.Name(word.Text))
	if len(r.ExitsToward(room, dir)) == 0 {
		return Going{room, dir}, nil
	}
	exit, mistake := r.FindExit(name, word)
	return Going{room, r.End(exit).Dir}, mistake
}

func (c Going) index(s *Story, rule *Rule) {
	s.onGo[c.Room] = append(s.onGo[c.Room], rule)
	isDoorless := len(s.house.ExitsToward(c.Room, c.Dir)) == 0
	if isDoorless && len(s.doorless) < mostDoorless && !slices.ContainsFunc(s.doorless, c.Dir.Same) {
		s.doorless = append(s.doorless, c.Dir)
	}
}

// mostDoorless bounds the directions that a menu is asked to list.
const mostDoorless = 64

// DoorlessWays returns the directions in which some room has a rule and no door.
func (s *Story) DoorlessWays() []house.Direction { return s.doorless }

// HasWay reports whether a room has a rule for going in a direction.
func (s *Story) HasWay(room house.RoomID, dir house.Direction) bool {
	return slices.ContainsFunc(s.onGo[room], func(rule *Rule) bool { return rule.goes(dir) })
}

func (r *Rule) goes(dir house.Direction) bool {
	going, _ := r.Cause.(Going)
	return going.Dir.Same(dir)
}

// GoRules returns the rules that run before the player sets off in a direction.
func (s *Story) GoRules(dir house.Direction, state State) []*Rule {
	return choose(s.onGo[state.PlayerRoom()], state, func(rule *Rule) (int, bool) { return 0, rule.goes(dir) })
}
