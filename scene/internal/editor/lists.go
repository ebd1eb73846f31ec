package editor

import (
	"slices"

	"latchkey/world/decor"
	"latchkey/world/edit"
	"latchkey/world/house"
)

// The lists of names from which completions, forms and rules choose.

func mapped[From, To any](values []From, convert func(From) To) []To {
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}

func words[T ~string](values []T) []string {
	return mapped(values, func(value T) string { return string(value) })
}

func roomNames(s *edit.Source) []string {
	return mapped(s.Rooms, func(room house.Room) string { return string(room.Name) })
}

func itemNames(s *edit.Source, wanted func(*house.Item) bool) (names []string) {
	for id := range s.Items {
		if item := &s.Items[id]; wanted(item) && s.ItemsNamed(item.Name)[0] == house.ItemID(id) {
			names = append(names, string(item.Name))
		}
	}
	return names
}

func anyItem(*house.Item) bool         { return true }
func isPortable(item *house.Item) bool { return !item.Fixed }
func isPerson(item *house.Item) bool   { return item.Role == house.Person }
func isThing(item *house.Item) bool    { return item.Role != house.Person }

// doorNames writes each door as a rule does, from its first room or from both.
func doorNames(s *edit.Source, sides int) (names []string) {
	for _, door := range s.Doors {
		for _, end := range door.Ends[:sides] {
			names = append(names, string(s.Rooms[end.Room].Name+" "+end.Dir.Name))
		}
	}
	return names
}

func themeNames() []string {
	return mapped(decor.Standard().Themes, func(t *decor.Theme) string { return t.Name })
}

// styleNames lists the theme's own kinds of room, and then the common ones.
func styleNames(theme *decor.Theme) []string {
	common := slices.DeleteFunc(slices.Clone(decor.Standard().Kinds), func(k *decor.Kind) bool { return k.Theme != nil })
	name := func(k *decor.Kind) string { return k.Name }
	return slices.Concat(slices.Sorted(slices.Values(mapped(theme.Kinds, name))), slices.Sorted(slices.Values(mapped(common, name))))
}
