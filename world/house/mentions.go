package house

import "latchkey/world/house/syntax"

// Mention is a place in the file where something is named, its own declaration included.
type Mention struct {
	syntax.Span
	Of   Mentioned
	Key  Key    // of a room, an item or a flag
	Door DoorID // the span is its direction, which follows a mention of its room
}

// Mentioned is what kind of thing a mention is of.
type Mentioned uint8

// The kinds.
const (
	ARoom Mentioned = iota
	AnItem
	ADoor
	AFlag
)

// ResolveNoting is Resolve for an editor: it also gathers the Mentions, which would double the cost of a large file.
func ResolveNoting(statements []syntax.Statement) *Resolver {
	r := newResolver(nil)
	r.noting = true
	r.resolve(statements)
	return r
}

// Note records a mention, if they are being gathered.
func (r *Resolver) Note(of Mentioned, name syntax.Field) {
	if r.noting && name.End > name.Column {
		r.Mentions = append(r.Mentions, Mention{Span: name.Span, Of: of, Key: Name(name.Text).Key()})
	}
}

// NoteAny is Note for a word that may be the name of a room or an item, or of neither.
func (r *Resolver) NoteAny(name syntax.Field) {
	if _, isRoom := r.RoomNamed(Name(name.Text)); isRoom {
		r.Note(ARoom, name)
	} else if len(r.ItemsNamed(Name(name.Text))) > 0 {
		r.Note(AnItem, name)
	}
}

func (r *Resolver) noteDoor(door DoorID, dir syntax.Field) {
	if r.noting {
		r.Mentions = append(r.Mentions, Mention{Span: dir.Span, Of: ADoor, Door: door})
	}
}
