package decor

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"latchkey/world/house"
)

// Account is what there is to say of a piece of furniture.
type Account struct {
	Texts []string
	Uses  []Use
	Parts []string // what a player may name as part of it
}

// Use is something that a person would expect to do with a piece.
type Use string

// Uses lists them all.
func Uses() []Use {
	return []Use{"sit", "lie", "open", "switch", "read", "play", "climb", "wash", "burn"}
}

// TextIn returns the text that the piece has in a room.
func (a Account) TextIn(room house.Name) string {
	if len(a.Texts) == 0 {
		return ""
	}
	return a.Texts[Seed(room)%uint64(len(a.Texts))]
}

// accounts are read when one is first asked for, which is not at the start of a game.
var accounts = sync.OnceValue(func() map[string]Account {
	byPiece := map[string]Account{}
	files, _ := fs.Glob(embedded, "accounts/*.txt") // the pattern is well formed
	for _, file := range files {
		text, _ := fs.ReadFile(embedded, file) // it is embedded
		for line := range strings.Lines(string(text)) {
			if end := strings.IndexAny(line, " :"); end > 0 && line[0] != '#' {
				byPiece[line[:end]] = readAccount(line[end:])
			}
		}
	}
	return byPiece
})

// AccountOf returns what there is to say of a piece.
func (c *Catalogue) AccountOf(p *Piece) Account { return accounts()[p.Name] }

func readAccount(line string) (a Account) {
	options, texts, _ := strings.Cut(line, ": ")
	a.Texts = strings.Split(strings.TrimSpace(texts), " | ")
	for option := range strings.FieldsSeq(options) {
		key, values, _ := strings.Cut(option, "=")
		for value := range strings.SplitSeq(values, ",") {
			if key == "can" {
				a.Uses = append(a.Uses, Use(value))
			} else {
				a.Parts = append(a.Parts, value)
			}
		}
	}
	return a
}

// PieceCalled returns the piece that a name ends in, or nil.
func (t *Theme) PieceCalled(name house.Name) *Piece {
	words := splitWords(name)
	for _, known := range [...]vocabulary[*Piece]{t.pieceWords, t.catalogue.pieceWords} {
		if found := known.find(words); found.end == len(words) {
			return found.value
		}
	}
	return nil
}

// Knows reports whether a word is the name of anything that there is art for.
func (c *Catalogue) Knows(word string) bool {
	_, isIcon := c.iconWords.lookUp(word)
	_, isPiece := c.pieceWords.lookUp(word)
	_, isKind := c.kindWords.lookUp(word)
	return isIcon || isPiece || isKind
}

// Furnisher returns what finds the furniture that the rooms of a house are given.
func (c *Catalogue) Furnisher(h *house.House) house.Furnisher {
	scheme := sync.OnceValue(func() Scheme { return c.SchemeOf(h) })
	return func(id house.RoomID, name house.Name) (string, bool) {
		if scheme().Theme.PieceCalled(name) == nil || h.Rooms[id].Tiles != nil {
			return "", false
		}
		return c.furnitureText(&h.Rooms[id], scheme().Kinds[id], name)
	}
}

func (c *Catalogue) furnitureText(room *house.Room, kind *Kind, name house.Name) (text string, found bool) {
	for _, group := range kind.Recipe {
		for _, choice := range group.Choices {
			if at := slices.IndexFunc(choice.Pieces, func(p *Piece) bool { return p.Called(name) }); at >= 0 && !group.Extra {
				return c.AccountOf(choice.Pieces[at]).TextIn(room.Name), true
			}
		}
	}
	return "", false
}
