package load

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// asPasted reads a file as text whose line breaks moved or were lost, and reports whether that mends the plain reading.
func (r reading) asPasted(file *syntax.File) (pasted reading, better bool) {
	pastLimit := r.Refusal != nil && r.Refusal.Line != 0
	isSound := len(r.Doors) > 0 && r.count(house.Error) == 0
	if pastLimit || isSound || r.HasTiles() || len(r.Creatures) > 0 || r.needsItsLines() {
		return pasted, false
	}
	statements, firstMoved := file.Resplit()
	pasted = read(statements, nil)
	inventedRooms := len(pasted.Rooms) > pasted.DeclaredRooms()
	if pasted.Refusal != nil || len(pasted.Doors) == 0 || pasted.count(house.Error) > 0 || inventedRooms {
		return pasted, false
	}
	// A stray line that merely became a description is still the author's mistake.
	if pasted.things() <= r.things() && (pasted.prose() > r.prose() || pasted.count(house.Warning) > r.count(house.Warning)) {
		return pasted, false
	}
	pasted.Report(house.WarningAt(firstMoved, "the line breaks seem to have moved, so the text was split again at its keywords; put one statement on each line"))
	return pasted, true
}

// needsItsLines reports whether the file has been read to have what pasted text cannot: lines that only their breaks set off.
func (r reading) needsItsLines() bool {
	hasBody := func(s syntax.Statement) bool { return len(s.Body()) > 0 }
	hasRole := func(item house.Item) bool { return item.Role != house.Plain }
	return slices.ContainsFunc(r.Statements(syntax.On), hasBody) || slices.ContainsFunc(r.Items, hasRole) || r.story != nil && r.story.HasWording()
}

func (r reading) count(severity house.Severity) int { return house.Count(r.Diagnostics, severity) }

func (r reading) things() int { return r.DeclaredRooms() + len(r.Doors) + len(r.Items) }

// prose is the length of all the free text.
func (r reading) prose() int {
	n := len(r.Title) + len(r.Intro) + len(r.Ending)
	for _, room := range r.Rooms {
		n += len(room.Text)
	}
	for _, door := range r.Doors {
		n += len(door.Text)
	}
	for _, item := range r.Items {
		n += len(item.Text)
	}
	return n
}
