package parse

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// itemsCalled finds items by their whole name, or one of several by "coin 2".
func (r *reading) itemsCalled(words []string) []world.Target {
	items := r.namesakes(nameOf(words).Key())
	if len(items) > 0 || len(words) == 1 {
		return items
	}
	if n, err := strconv.Atoi(words[len(words)-1]); err == nil {
		items = r.namesakes(nameOf(words[:len(words)-1]).Key())
		if n >= 1 && n <= len(items) {
			return items[n-1 : n]
		}
	}
	return nil
}

// namesakes returns the items in reach that have a name, in the file's order.
func (r *reading) namesakes(key house.Key) (found []world.Target) {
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
func (r *reading) items(words []string) []world.Target {
	words = withoutArticles(words)
	if len(words) > 1 && slices.Contains([]string{"his", "their", "your"}, words[0]) { // but "give her cake" may be to her
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	if whole := r.itemsCalled(words); len(whole) > 0 {
		return whole
	}
	if found := r.byOtherName(words); len(found) > 0 {
		return found
	}
	if found := r.itemsBy(wordsOf, strings.Join(words, " ")); len(found) > 0 {
		return found
	}
	return r.itemsBy(stems, strings.Join(words, " "))
}

// itemsBy compares names word by word, as split gives them. All of a name beats part of one.
func (r *reading) itemsBy(split func(string) []string, text string) []world.Target {
	typed := split(text)
	if len(typed) == 0 {
		return nil
	}
	runTogether := strings.Join(typed, "")
	var joined, partial []world.Target
	for item := range r.g.ItemsInReach() {
		name := split(string(r.g.House.Items[item].Name.Key()))
		switch {
		case strings.Join(name, "") == runTogether:
			joined = append(joined, world.Item(item))
		case len(typed) <= len(name) && areAmong(typed, name):
			partial = append(partial, world.Item(item))
		}
	}
	if len(joined) > 0 {
		return joined
	}
	return partial
}
