package edit

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// usualOrder is how statements are grouped in a tidy file.
var usualOrder = []syntax.Keyword{
	syntax.Format, syntax.Title, syntax.Author, syntax.Theme, syntax.Intro, syntax.Player, syntax.Room, syntax.Door,
	syntax.Item, syntax.Scenery, syntax.Person, syntax.On, syntax.Start, syntax.Goal, syntax.Ending,
}

// below returns the edit that adds a statement after the last of its kind, or of the nearest kind that comes before it.
func (s *Source) below(statement string) syntax.Edit {
	word, _, _ := strings.Cut(statement, " ")
	for _, keyword := range slices.Backward(usualOrder[:slices.Index(usualOrder, syntax.Keyword(word))+1]) {
		if alike := s.statements(keyword); len(alike) > 0 {
			return syntax.AddLine(alike[len(alike)-1].LastLine(), statement)
		}
	}
	return syntax.InsertLine(s.File.Statements[0].Span(), statement)
}

// Add adds statements, each among others of its kind. The change is at the first.
func (s *Source) Add(statements ...string) Change {
	var edits []syntax.Edit
	for _, statement := range statements {
		edits = append(edits, s.below(statement))
	}
	file := s.File.Apply(edits...)
	change := Change{Text: file.String()}
	head, _, _ := strings.Cut(statements[0], "\n")
	for _, statement := range file.Statements {
		if words := statement.Words(); words.Rest().Text == head {
			change.Line = statement.Line()
		}
	}
	return change
}

// isTaken reports whether a room, an item or the player has a name.
func (s *Source) isTaken(name house.Name) bool {
	_, isRoom := s.RoomNamed(name)
	return isRoom || len(s.ItemsNamed(name)) > 0 || s.IsPlayer(name)
}

// freeName numbers a name if it is taken.
func (s *Source) freeName(name house.Name) house.Name {
	free := name
	for n := 2; s.isTaken(free); n++ {
		free = name + house.Name("_"+strconv.Itoa(n))
	}
	return free
}

var (
	letters   = map[house.Bearing]string{house.North: "N", house.East: "E", house.South: "S", house.West: "W", house.Up: "U", house.Down: "D"}
	opposites = map[house.Bearing]house.Bearing{
		house.North: house.South, house.East: house.West, house.South: house.North, house.West: house.East, house.Up: house.Down, house.Down: house.Up,
	}
)

// freeDirection numbers the direction if the room has a door that way.
func (s *Source) freeDirection(room house.RoomID, toward house.Bearing) string {
	isUsed := func(word string) bool {
		dir := house.ParseDirection(house.Name(word))
		return slices.ContainsFunc(s.Rooms[room].Exits, func(exit house.Exit) bool { return s.End(exit).Dir.Same(dir) })
	}
	word := letters[toward]
	for n := 2; isUsed(word); n++ {
		word = letters[toward] + strconv.Itoa(n)
	}
	return word
}

func doorLine(out, back string, from, to house.Name) string {
	return "door " + out + "-" + back + " open " + string(from) + " " + string(to)
}

// AddRoom adds a room beyond a wall of another, or above or below it, and the door between them.
func (s *Source) AddRoom(from house.RoomID, toward house.Bearing) Change {
	name := s.freeName("New_room")
	return s.Add("room "+string(name), doorLine(s.freeDirection(from, toward), letters[opposites[toward]], s.Rooms[from].Name, name))
}

// Join adds a door between two rooms.
func (s *Source) Join(from, to house.RoomID, toward house.Bearing) Change {
	return s.Add(doorLine(s.freeDirection(from, toward), s.freeDirection(to, opposites[toward]), s.Rooms[from].Name, s.Rooms[to].Name))
}

// AddItem adds a thing under a name that nothing else has.
func (s *Source) AddItem(name house.Name, place house.Place, use Use) Change {
	return s.Add("item " + string(s.freeName(name)) + " " + string(s.PlaceName(place)) + " " + use.String())
}

// AddPerson adds someone, who keeps any look whatever they are later called.
func (s *Source) AddPerson(name, look house.Name, room house.RoomID) Change {
	line := "person " + string(s.freeName(name)) + " " + string(s.Rooms[room].Name)
	if look != "" {
		line += " look=" + string(look)
	}
	return s.Add(line)
}

// SetStatement makes some words all that follows a keyword such as title or start, in one statement. With none, it goes.
func (s *Source) SetStatement(keyword syntax.Keyword, words string) Change {
	words = oneLine(words)
	line, existing := string(keyword)+" "+words, s.statements(keyword)
	if strings.Contains(words, "#") {
		line = string(keyword) + ": " + words
	}
	if len(existing) == 0 && words != "" {
		return s.Add(line)
	}
	var edits []syntax.Edit
	at := 0
	for i, statement := range existing {
		if comment := commentIn(statement.Fields()); i == 0 && words != "" {
			at = statement.Line()
			edits = append(edits, syntax.Replace(statement.Span(), strings.TrimSpace(line+" "+comment)))
		} else {
			edits = append(edits, syntax.RemoveLine(statement.Span()))
		}
	}
	return s.changed(at, edits...)
}

// HasGoal reports whether the house has a goal of some words, such as "reach Garden".
func (s *Source) HasGoal(words string) bool { return len(s.goalsOf(words)) > 0 }

func (s *Source) goalsOf(words string) []syntax.Statement {
	return slices.DeleteFunc(s.statements(syntax.Goal), func(goal syntax.Statement) bool {
		fields := goal.Fields()
		text, _ := fields.Text()
		return house.Name(text.Text).Key() != house.Name(words).Key()
	})
}

// SetGoal adds a goal, or takes it away. A room to reach takes the place of any other, since nobody can be in two.
func (s *Source) SetGoal(words string, wanted bool) Change {
	if !wanted {
		return s.changed(0, s.removals(s.goalsOf(words))...)
	}
	for _, goal := range s.statements(syntax.Goal) {
		if fields := goal.Fields(); fields.Next().Folded() == "reach" && strings.HasPrefix(words, "reach ") {
			return s.changed(goal.Line(), syntax.Replace(fields.Name().Span, strings.TrimPrefix(words, "reach ")))
		}
	}
	return s.Add("goal " + words)
}
