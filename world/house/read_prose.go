package house

import (
	"fmt"
	"strings"

	"latchkey/world/house/syntax"
)

func (r *Resolver) readProse() {
	if titles := r.statements[syntax.Title]; len(titles) > 0 {
		r.Title = textOf(titles[0])
		for _, extra := range titles[1:] {
			message := fmt.Sprintf("the title on line %d is used, not this one; keep only one", titles[0].Span().Line)
			r.Report(WarningAt(extra.Span(), message).mendedBy(syntax.RemoveLine(extra.Span())))
		}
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
	for i, s := range r.statements[syntax.Theme] {
		switch name := Name(textOf(s)); {
		case name == "":
			r.Report(WarningAt(s.Span(), "a theme needs its name, as in theme castle"))
		case i > 0:
			message := fmt.Sprintf("the theme on line %d is used, not this one; keep only one", r.statements[syntax.Theme][0].Span().Line)
			r.Report(WarningAt(s.Span(), message).mendedBy(syntax.RemoveLine(s.Span())))
		default:
			r.Theme, r.ThemeSource = name, s.Span()
		}
	}
}
