package decor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"latchkey/world/house"
)

// PlainPicture is a room or an item that there is no art for.
type PlainPicture struct {
	Line   int        `json:"line"`
	Name   house.Name `json:"name"`
	Option string     `json:"option"` // that would choose its picture
	Try    []string   `json:"try"`    // known words that are like its name
}

// PlainPictures lists the first of them, by line.
func (c *Catalogue) PlainPictures(h *house.House) []PlainPicture {
	const mostListed = 200 // each is compared with every known word
	scheme, plain := c.SchemeOf(h), []PlainPicture{}
	kindWords := slices.Concat(slices.Sorted(maps.Keys(scheme.Theme.words)), slices.Sorted(maps.Keys(c.kindWords)))
	for id, room := range h.Rooms {
		if scheme.Plain[id] && room.Tiles == nil && len(plain) < mostListed {
			plain = append(plain, PlainPicture{room.Source.Line, room.Name, "style", wordsLike(room.Name, kindWords)})
		}
	}
	iconWords := slices.Sorted(maps.Keys(c.iconWords))
	for _, item := range h.Items {
		if len(plain) < mostListed && c.IconOf(&item).Name == "" && scheme.Theme.PieceOf(&item) == nil && item.Role != house.Scenery {
			plain = append(plain, PlainPicture{item.Source.Line, item.Name, "icon", wordsLike(item.Name, iconWords)})
		}
	}
	slices.SortStableFunc(plain, func(a, b PlainPicture) int { return cmp.Compare(a.Line, b.Line) })
	return plain
}

// wordsLike returns known words that are a slip or two from a word of a name, or begin or end it.
func wordsLike(name house.Name, known []string) []string {
	const mostOffered, mostWords, shortest, lettersPerSlip = 3, 6, 4, 6
	like, words := []string{}, splitWords(name)
	for _, word := range slices.Backward(words[max(len(words)-mostWords, 0):]) {
		slips := min(len(word)/lettersPerSlip, 2)
		for _, other := range known {
			isPart := len(other) >= shortest && len(other)+2 < len(word) && (strings.HasPrefix(word, other) || strings.HasSuffix(word, other))
			isNear := slips > 0 && word != other && house.Key(word).EditsTo(house.Key(other), slips) <= slips
			if (isPart || isNear) && len(like) < mostOffered && !slices.Contains(like, other) {
				like = append(like, other)
			}
		}
	}
	return like
}
