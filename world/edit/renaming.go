package edit

import (
	"errors"
	"fmt"
	"slices"

	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
	"latchkey/world/story"
)

// Rename gives a room, an item or a flag another name, everywhere that it is mentioned. Prose is left as it is.
func (s *Source) Rename(kind house.Mentioned, key house.Key, words string) (Change, error) {
	name := house.Name(NameFrom(words))
	_, isFlag := s.Story.CounterNamed(name)
	switch {
	case name == "":
		return Change{}, errors.New("it needs a name")
	case name.Key() != key && (kind == house.AFlag && isFlag || kind != house.AFlag && s.isTaken(name)):
		return Change{}, fmt.Errorf("something else is called %s", plaintext.Quote(name.Shown()))
	}
	var edits []syntax.Edit
	for _, m := range s.Mentions {
		if m.Of == kind && m.Key == key {
			edits = append(edits, syntax.Replace(m.Span, string(name)))
		}
	}
	if kind == house.AnItem {
		edits = append(edits, s.keepIcons(key, name)...)
	}
	change := s.changed(s.LineOf(Subject{Kind: kind, Key: key}), edits...)
	if kind == house.AFlag {
		change.Text = story.RenameShown(change.Text, key, name)
	}
	if renamed, err := Read(change.Text); err != nil || !renamed.hasAsMuchAs(s) {
		return Change{}, fmt.Errorf("%s would be misread in some lines; try another name", plaintext.Quote(name.Shown()))
	}
	return change, nil
}

// hasAsMuchAs reports whether no line that another version could read has been lost.
func (s *Source) hasAsMuchAs(other *Source) bool {
	return len(s.Mentions) >= len(other.Mentions) && house.Count(s.Diagnostics, house.Error) <= house.Count(other.Diagnostics, house.Error)
}

// keepIcons spares an item from becoming a plain bundle under a name that has no picture.
func (s *Source) keepIcons(key house.Key, name house.Name) (edits []syntax.Edit) {
	for _, id := range s.ItemsNamed(house.Name(key)) {
		item := s.Items[id]
		renamed := item
		renamed.Name = name
		d, found := s.declarationAt(item.Source.Line)
		if word := decor.Standard().PictureWord(s.House, &item); found && word != "" && decor.Standard().PictureWord(s.House, &renamed) == "" {
			edits = slices.Concat(edits, d.setOption("icon", string(word)))
		}
	}
	return edits
}
