package load

import (
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Outline is a house that is being written, with where each of its names stands in the text.
type Outline struct {
	Resolved
	File          *syntax.File
	Mentions      []house.Mention
	DeclaredRooms int // those that have a statement of their own

	plain reading
}

// ReadOutline reads text line by line as it stands. The error is a *syntax.Refusal.
func ReadOutline(text string) (Outline, error) {
	clean, err := syntax.Clean(text)
	if err != nil {
		return Outline{}, err
	}
	file := syntax.Parse(text)
	r := withStory(house.ResolveNoting(file.Statements))
	if r.Refusal != nil {
		return Outline{}, r.Refusal
	}
	r.Text = clean
	return Outline{Resolved{r.House, r.story, house.ByLine(r.Diagnostics)}, file, r.Mentions, r.DeclaredRooms(), r}, nil
}

// SeemsPasted reports whether Resolve would split the text again at its keywords, and so read it otherwise.
func (o Outline) SeemsPasted() bool {
	_, better := o.plain.asPasted(o.File)
	return better
}
