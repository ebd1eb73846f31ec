package house

import (
	"strings"

	"latchkey/world/house/syntax"
)

func (r *Resolver) readProse() {
	if s, found := r.onlyOne(r.statements[syntax.Title]); found {
		r.Title = textOf(s)
	}
	r.readTheme()
	r.Author = paragraph(r.statements[syntax.Author])
	r.Intro = paragraph(r.statements[syntax.Intro])
	r.Ending = paragraph(r.statements[syntax.Ending])
}

func textOf(s syntax.Statement) string {
	fields := s.Fields()
	text, _ := fields.Text()
	return text.Text
}

// paragraph joins repeated statements, so that a long text need not be one line.
func paragraph(statements []syntax.Statement) string {
	parts := make([]string, len(statements))
	for i, s := range statements {
		parts[i] = textOf(s)
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (r *Resolver) readTheme() {
	var named []syntax.Statement
	for _, s := range r.statements[syntax.Theme] {
		if textOf(s) == "" {
			r.warn(s.Span(), "a theme needs its name, as in theme castle")
		} else {
			named = append(named, s)
		}
	}
	if s, found := r.onlyOne(named); found {
		r.Theme, r.ThemeSource = Name(textOf(s)), s.Span()
	}
}
