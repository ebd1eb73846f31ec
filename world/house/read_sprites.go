package house

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"latchkey/assets"
	"latchkey/world/house/syntax"
)

// Art is an author's own picture of something. The zero Art is none.
type Art struct {
	Sprite *assets.Sprite
	Open   *assets.Sprite // with its lid up; the same if it has no other
}

// ownSprite is a sprite statement that has been read, or a PNG file that has.
type ownSprite struct {
	*assets.Sprite
	source syntax.Span
	used   bool
}

func (r *Resolver) readSprites() {
	for _, s := range r.statements[syntax.Sprite] {
		if len(r.sprites) == maxSprites {
			r.refuse(s.Span(), "the house", "1,000 sprites")
			return
		}
		if mistake := r.readSprite(s); mistake != nil {
			r.Report(mistake)
		}
	}
}

func (r *Resolver) readSprite(s syntax.Statement) *Diagnostic {
	fields := s.Fields()
	name := fields.Name()
	if name.Text == "" {
		return ErrorAt(s.Span(), "a sprite needs the name of what it shows, as in sprite key")
	}
	if earlier := r.sprites[Name(name.Text).Key()]; earlier != nil {
		return WarningAt(name.Span, fmt.Sprintf("the sprite on line %d is used, not this one; keep only one", earlier.source.Line))
	}
	r.ExpectEnd(&fields)
	rows, ended := s.Rows()
	sprite, err := assets.ParseOwn(name.Text, rows)
	if row, inRow := errors.AsType[*assets.RowError](err); inRow {
		return ErrorAt(s.RowSpan(row.Row), row.Reason)
	} else if err != nil {
		return ErrorAt(s.Span(), err.Error())
	}
	r.sprites[Name(name.Text).Key()] = &ownSprite{Sprite: sprite, source: s.Span()}
	if !ended {
		return WarningAt(s.Span(), `this sprite has no "end", so it is taken to stop at the next statement; add the line`)
	}
	return nil
}

// readPNGOption returns the name of the sprite that a png= gives. A sprite of the file's name stands in for the file.
func (r *Resolver) readPNGOption(o syntax.Option) Name {
	name := Name(o.Value.Text)
	if r.sprites[name.Key()] != nil {
		return name
	}
	if len(r.sprites) == maxSprites {
		r.refuse(o.Span, "the house", "1,000 sprites")
		return ""
	}
	picture, err := r.readPicture(o.Value.Text, assets.CheckOwnSize)
	if err != nil {
		r.warn(o.Span, fmt.Sprintf("%s is not used: %s", quote(name), err))
		return ""
	}
	sprite := assets.OwnFrom(o.Value.Text, picture)
	r.sprites[name.Key()] = &ownSprite{Sprite: sprite, source: o.Span}
	r.paintedSprites = append(r.paintedSprites, sprite)
	return name
}

// giveArt gives each sprite to whatever asks for it, or has its name.
func (r *Resolver) giveArt() {
	if len(r.sprites) == 0 {
		return
	}
	for i := range r.Items {
		item := &r.Items[i]
		item.Art = r.artNamed(item.png, cmp.Or(item.Icon, item.Look, item.Name))
	}
	for i := range r.Creatures {
		r.Creatures[i].Art = r.artNamed(r.Creatures[i].Name)
	}
	r.Player.Art = r.artNamed(r.Player.png, cmp.Or(r.Player.Look, r.Player.Name), Name(syntax.Player))
	for _, s := range r.statements[syntax.Sprite] {
		fields := s.Fields()
		name := fields.Name()
		if len(r.ItemsNamed(Name(name.Text))) > 0 {
			r.Note(AnItem, name)
		}
		if own := r.sprites[Name(name.Text).Key()]; own != nil && !own.used {
			r.warn(name.Span, "nothing is drawn with this sprite; give it the name of an item or a person, or give one of those "+quote("icon="+name.Text))
		}
	}
}

// artNamed returns the sprite of the first name that has one.
func (r *Resolver) artNamed(names ...Name) Art {
	at := slices.IndexFunc(names, func(name Name) bool { return r.sprites[name.Key()] != nil })
	if at < 0 {
		return Art{}
	}
	shut := r.sprites[names[at].Key()]
	open := cmp.Or(r.sprites[(names[at]+"_open").Key()], shut)
	shut.used, open.used = true, true
	return Art{shut.Sprite, open.Sprite}
}
