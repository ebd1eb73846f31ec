package load

import (
	"io"
	"io/fs"

	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
	"latchkey/world/story"
)

// Resolved is a house that has been read, and not yet laid out.
type Resolved struct {
	*house.House
	Story       *story.Story
	Diagnostics []house.Diagnostic // the lines that had to be guessed or left out, in order
}

// Resolve reads a house file, which may name PNG files in a folder if that is
// not nil. The error is a *syntax.Refusal, unless reading itself failed.
func Resolve(folder fs.FS, file io.Reader) (Resolved, error) {
	text, guessed, err := syntax.Decode(file)
	if err != nil {
		return Resolved{}, err
	}
	clean, err := syntax.Clean(text)
	if err != nil {
		return Resolved{}, err
	}
	tree := syntax.Parse(text)
	r := read(tree.Statements, folder)
	if pasted, better := r.asPasted(tree); better {
		r = pasted
	}
	if r.Refusal != nil {
		return Resolved{}, r.Refusal
	}
	if guessed.Text != "" {
		r.Report(house.WarningAt(guessed.Span, "this file is not UTF-8, so it is read as Windows-1252, which makes this character "+
			plaintext.Quote(plaintext.Printable(guessed.Text))+"; save it as UTF-8"))
	}
	r.Text = r.WithPaintedRows(clean)
	return Resolved{r.House, r.story, house.ByLine(r.Diagnostics)}, nil
}

// reading is one way to take a file.
type reading struct {
	*house.Resolver
	story *story.Story
}

func read(statements []syntax.Statement, folder fs.FS) reading {
	return withStory(house.Resolve(statements, folder))
}

func withStory(resolver *house.Resolver) reading {
	r := reading{Resolver: resolver}
	if r.Refusal == nil {
		r.Furnish = decor.Standard().Furnisher(r.House)
		r.story = story.Read(r.Resolver)
		r.WarnOfDoorlessRooms()
	}
	return r
}
