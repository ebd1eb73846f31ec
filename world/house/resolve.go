package house

import (
	"fmt"
	"io/fs"
	"maps"

	"latchkey/assets"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Resolver builds a House from statements. Once it has, it looks names up for
// those that tell the house's story, and gathers their diagnostics too.
type Resolver struct {
	Furnish         Furnisher // nil if no rule may name furniture
	furnitureSought int

	*House
	Diagnostics []Diagnostic
	Mentions    []Mention
	noting      bool
	Refusal     *syntax.Refusal // if it is not nil, the house is unfinished

	statements     map[syntax.Keyword][]syntax.Statement
	counts         map[Severity]int
	declared       []Key // the rooms that have a room statement, by RoomID
	containers     map[Key][]ItemID
	nearest        map[Key]RoomID
	comparisons    int
	nearRoom       *Diagnostic // the first line that was left out, and seems meant for a room
	folder         fs.FS
	painted        []paintedGrid
	sprites        map[Key]*ownSprite
	paintedSprites []*assets.Sprite // those that came from PNG files
}

// Resolve reads all but the statements of the story. Any PNG files that they name are in the folder, which may be nil.
func Resolve(statements []syntax.Statement, folder fs.FS) *Resolver {
	r := newResolver(folder)
	r.resolve(statements)
	return r
}

func newResolver(folder fs.FS) *Resolver {
	return &Resolver{
		House:      &House{rooms: map[Key]RoomID{}, items: map[Key][]ItemID{}},
		statements: map[syntax.Keyword][]syntax.Statement{},
		counts:     map[Severity]int{},
		containers: map[Key][]ItemID{},
		nearest:    map[Key]RoomID{},
		folder:     folder,
		sprites:    map[Key]*ownSprite{},
	}
}

func (r *Resolver) resolve(statements []syntax.Statement) {
	for _, s := range statements {
		if keyword := s.Keyword(); keyword.Known() {
			r.statements[keyword] = append(r.statements[keyword], s)
		} else if r.counts[Error] <= mostListed { // or the message would only be thrown away
			r.reportUnknown(s)
		}
	}
	// Whatever a statement names has been read before it.
	for _, read := range [...]func(){
		r.readFormat, r.readSprites, r.readRooms, r.readDoors, r.readPlayer, r.readItems, r.readStart, r.readProse, r.readTiles, r.readCreatures, r.giveArt,
	} {
		if r.Refusal == nil {
			read()
		}
	}
}

// Statements returns those with a keyword, in the file's order.
func (r *Resolver) Statements(keyword syntax.Keyword) []syntax.Statement {
	return r.statements[keyword]
}

// onlyOne returns the first of some statements of which a house takes one, and warns of the others.
func (r *Resolver) onlyOne(statements []syntax.Statement) (first syntax.Statement, found bool) {
	if len(statements) == 0 {
		return first, false
	}
	for _, extra := range statements[1:] {
		r.warnOfExtra(extra, statements[0].Line())
	}
	return statements[0], true
}

func (r *Resolver) warnOfExtra(extra syntax.Statement, usedLine int) {
	message := fmt.Sprintf("the %s on line %d is used, not this one; keep only one", extra.Keyword(), usedLine)
	r.Report(WarningAt(extra.Span(), message).mendedBy(syntax.RemoveLine(extra.Span())))
}

// NoteArrival records that an effect can move the player to a room.
func (r *Resolver) NoteArrival(room RoomID) { r.arrivals = append(r.arrivals, room) }

// NoteDarkness records that an effect can darken a room.
func (r *Resolver) NoteDarkness() { r.dark = true }

// Quietly does some reading, and takes back whatever that reports or notes.
func (r *Resolver) Quietly(read func()) {
	diagnostics, counts, arrivals, dark := len(r.Diagnostics), maps.Clone(r.counts), len(r.arrivals), r.dark
	mentions := len(r.Mentions)
	read()
	r.Mentions = r.Mentions[:mentions]
	r.Diagnostics, r.counts, r.arrivals, r.dark = r.Diagnostics[:diagnostics], counts, r.arrivals[:arrivals], dark
}

// DeclaredRooms counts the rooms that have a statement of their own.
func (r *Resolver) DeclaredRooms() int { return len(r.declared) }

func quote[T ~string](words T) string { return plaintext.Quote(words) }

// ExpectEnd warns of any words that are left in a statement.
func (r *Resolver) ExpectEnd(fields *syntax.Fields) {
	rest, inText := fields.Rest(), fields.InText()
	extra, _ := fields.Text()
	if extra.Text == "" {
		return
	}
	warning := WarningAt(extra.Span, quote(extra.Text)+" is ignored; put # before it if it is a comment")
	if !inText {
		warning.Mend = syntax.InsertBefore(rest.Span, "# ")
	}
	r.Report(warning)
}
