package parse

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"latchkey/world"
	"latchkey/world/house"
)

// itemsCalled finds items by their whole name, or one of several by "coin 2".
func (r reading) itemsCalled(words []string) []world.Target {
	items := r.namesakes(nameOf(words).Key())
	if n, err := strconv.Atoi(words[len(words)-1]); err == nil && len(items) == 0 && len(words) > 1 {
		if items = r.namesakes(nameOf(words[:len(words)-1]).Key()); n >= 1 && n <= len(items) {
			return items[n-1 : n]
		}
		return nil
	}
	return items
}

// namesakes returns the items in reach that have a name, in the file's order.
func (r reading) namesakes(key house.Key) (found []world.Target) {
	const mostToCheck = 32 // beyond this, what is in reach is likely the shorter list
	items := r.g.House.ItemsNamed(house.Name(key))
	if all := items; len(all) > mostToCheck {
		items = slices.DeleteFunc(slices.Sorted(r.g.ItemsInReach()), func(item house.ItemID) bool {
			_, named := slices.BinarySearch(all, item)
			return !named
		})
	}
	for _, item := range items {
		if r.g.InReach(item) {
			found = append(found, world.Item(item))
		}
	}
	return found
}

// items finds items by a looser name: with an article, run together, in the
// other number, or by some of its words.
func (r reading) items(words []string) []world.Target {
	if words = withoutArticles(words); len(words) == 0 {
		return nil
	}
	if whole := r.itemsCalled(words); len(whole) > 0 {
		return whole
	}
	typed := stems(strings.Join(words, " "))
	var joined, partial []world.Target
	for item := range r.g.ItemsInReach() {
		name := stems(string(r.g.House.Items[item].Name.Key()))
		switch {
		case len(typed) == 0:
		case strings.Join(name, "") == strings.Join(typed, ""):
			joined = append(joined, world.Item(item))
		case len(typed) <= len(name) && !slices.ContainsFunc(typed, func(word string) bool { return !slices.Contains(name, word) }):
			partial = append(partial, world.Item(item))
		}
	}
	if len(joined) > 0 {
		return joined
	}
	return partial
}

// stems splits text into words without their marks or a final s.
func stems(text string) []string {
	words := strings.FieldsFunc(strings.ReplaceAll(text, "'", ""), func(r rune) bool { return r == ' ' || r == '-' || unicode.Is(unicode.Quotation_Mark, r) })
	for i, word := range words {
		if len(word) > 2 {
			words[i] = strings.TrimRight(word, "s?")
		}
	}
	return words
}
