package syntax_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

const sample = "\ufeff# A house.\r\n\r\nroom\tCafé  style=kitchen: It is warm. # Yes.\r\n  item \"brass key\" Café USE unlock\r\ntiles Café\r\n# @ #\r\nend\r\n# The end."

func FuzzPrintingAParseGivesTheSameText(f *testing.F) {
	for _, text := range []string{sample, "", "\r\r\n\u2028:\xff", "tiles A png=a\nend\ntiles B\n\n", "on a b: \"c\"; \x1b[0m"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := syntax.Parse(text)
		if got := file.String(); got != text {
			t.Fatalf("got %q", got)
		}
		if got := file.Apply().String(); got != text {
			t.Fatalf("after no edit got %q", got)
		}
		pasted, _ := file.Resplit()
		for _, s := range slices.Concat(file.Statements, pasted) {
			fields := s.Fields()
			fields.Name()
			fields.Options()
			if text, _ := fields.Text(); text.Column < 1 || text.End < text.Column || text.Line != s.Span().Line {
				t.Fatalf("%+v is out of place", text)
			}
		}
	})
}

func TestFieldsKnowWhereTheyWereWritten(t *testing.T) {
	file := syntax.Parse(sample)
	if len(file.Statements) != 3 {
		t.Fatalf("got %d statements", len(file.Statements))
	}
	room, item := file.Statements[0].Fields(), file.Statements[1].Fields()
	got := []syntax.Field{room.Name(), room.Options()[0].Value}
	text, _ := room.Text()
	got = append(got, text, item.Name(), item.Next())
	at := func(text string, line, column, end int) syntax.Field {
		return syntax.Field{Text: text, Span: syntax.Span{Line: line, Column: column, End: end}}
	}
	want := []syntax.Field{at("Café", 3, 6, 10), at("kitchen", 3, 18, 25), at("It is warm. # Yes.", 3, 27, 45), at("brass_key", 4, 8, 19), at("Café", 4, 20, 24)}
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
	if rows, ended := file.Statements[2].Rows(); !slices.Equal(rows, []string{"# @ #"}) || !ended {
		t.Errorf("the grid is %q", rows)
	}
}

func TestEditsKeepTheFilesLineBreaks(t *testing.T) {
	file := syntax.Parse("room A\r\nroom B # two\r\nroom C")
	a, b := file.Statements[0], file.Statements[1].Fields()
	name := b.Name().Span
	got := file.Apply(syntax.Replace(name, "Bar"), syntax.InsertLine(name, "title T"), syntax.RemoveLine(a.Span())).Append("start C").String()
	if want := "title T\r\nroom Bar # two\r\nroom C\r\nstart C\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReplacingAWordChangesNothingElse(t *testing.T) {
	space := rapid.SampledFrom([]string{" ", "  ", "\t", "\u00a0", " \u200b", " \x1b[1;31m"})
	word := rapid.SampledFrom([]string{"a", "Café", "Cafe\u0301", "हिंदी", "x=1", "😀", "no\u00adte"})
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(word, 1, 5).Draw(t, "words")
		chosen := rapid.IntRange(0, len(words)-1).Draw(t, "chosen")
		var before, after strings.Builder
		for i, w := range words {
			gap := space.Draw(t, "space")
			before.WriteString(gap + w)
			if i == chosen {
				w = "NEW"
			}
			after.WriteString(gap + w)
		}
		const above, below = "# \xff\r\nroom A\n", "\n\nstart A"
		file := syntax.Parse(above + before.String() + below)
		fields := file.Statements[1].Words()
		for range chosen {
			fields.Next()
		}
		field := fields.Next()
		got := file.Apply(syntax.Replace(field.Span, "NEW")).String()
		if want := above + after.String() + below; got != want || field.Text != plaintext.Printable(words[chosen]) {
			t.Errorf("replacing %q gives %q, want %q", field.Text, got, want)
		}
	})
}
