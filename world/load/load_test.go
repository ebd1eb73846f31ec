package load_test

import (
	"strings"
	"testing"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

const sound = "room Hall\nroom Kitchen\ndoor N-S Hall Kitchen\nitem lever Hall STATIONARY\nitem ring Hall MOVE\nstart Hall\n"

func diagnosticsOf(t *testing.T, text string) []house.Diagnostic {
	t.Helper()
	loaded, err := load.Read("test", "test.house", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Diagnostics
}

func TestADiagnosticPointsAtItsWordsAndItsMendWorks(t *testing.T) {
	for _, c := range []struct{ line, words, mended string }{
		{"iten cup Hall MOVE", "iten", "item cup Hall MOVE"},
		{"2.  goal hold ring", "2.", "goal hold ring"},
		{"item cup Hall, MOVE", "Hall,", "item cup Hall MOVE"},
		{"item box Hall STATIONARY locked", "locked", "item box Hall STATIONARY container=locked"},
		{"Chapter one", "Chapter", "# Chapter one"},
		{"\titem crêpe  Kitchn MOVE # lunch", "Kitchn", "\titem crêpe  Kitchen MOVE # lunch"},
		{"door E-W ajar Hall Kitchen", "ajar", "door E-W locked Hall Kitchen"},
		{"door U-D Hall Attic", "Attic", "room Attic\ndoor U-D Hall Attic"},
		{"item cup Hall MOVABLE", "MOVABLE", "item cup Hall MOVE"},
		{"item bun Hall EDIBLE eat", "EDIBLE eat", "item bun Hall USE eat"},
		{"item tin cup Hall MOVE", "tin cup Hall", "item tin_cup Hall MOVE"},
		{"item box Hall MOVE container", "container", "item box Hall MOVE container=closed"},
		{"goal hold ring tight", "tight", "goal hold ring # tight"},
		{"on pull lever: say Oh; revael ring", "; revael", "on pull lever: say Oh; reveal ring"},
		{"on pull lever: say Hi; reveal rope", "rope", ""},
		{"on pull lever: open Hall W", "W", ""},
		{"item cup Hall MOVE size=2", "size=2", ""},
		{"item cup Hall MOVE icon=zzyzx", "icon=zzyzx", ""},
	} {
		text := sound + c.line
		diagnostics := diagnosticsOf(t, text)
		if len(diagnostics) != 1 || diagnostics[0].Line != 7 {
			t.Errorf("%q: got %v", c.line, diagnostics)
			continue
		}
		d := diagnostics[0]
		if got := string([]rune(c.line)[d.Column-1 : d.End-1]); got != c.words {
			t.Errorf("%q: it points at %q, want %q", c.line, got, c.words)
		}
		mended := syntax.Parse(text).Apply(d.Mend).String()
		if c.mended == "" && mended != text || c.mended != "" && (mended != sound+c.mended || len(diagnosticsOf(t, mended)) > 0) {
			t.Errorf("%q: mended, it is %q", c.line, strings.TrimPrefix(mended, sound))
		}
	}
}

func TestATitleIsMadeFromTheFilesName(t *testing.T) {
	for file, want := range map[string]string{`class\old_mill.house`: "Old mill", "mill.house.txt": "Mill", "mill.2.txt": "Mill.2", ".house": "House"} {
		if got := load.TitleOf(file); got != want {
			t.Errorf("%s gives %q, want %q", file, got, want)
		}
	}
}
