package syntax_test

import (
	"errors"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

const drawn = `room Hall
room Yard
door N-S locked Hall Yard code=12 hidden=yes
item key Hall USE unlock icon=coin
item box Hall STATIONARY container=closed
person Cook Yard look=child pronoun=she
creature rat Yard
sprite key
.kk.
kyyk
end
sprite box_open
ww
end
sprite player
k
end
tiles Yard
#####
#@$.#
#####
end
words Hall N gate
describe Hall N if n > 1 and not key in box: It says {n}.
on ask Cook about "Why?" once:
    say "So."; add n 2
    move key to Cook
on every 2 turns if holding key or seen Yard: reveal Hall N
goal reach Yard
`

// FuzzAnyTextParsesAndLoads holds that printing a parse gives the same text, and that the text is either refused or
// gives a game. So does the text with any mistake mended as its message offers.
func FuzzAnyTextParsesAndLoads(f *testing.F) {
	f.Add(sample)
	f.Add(drawn)
	f.Add(strings.NewReplacer("Hall N", "Hal N", "sprite key", "sprite kye", "end\n", "", ":", "").Replace(drawn))
	f.Add(strings.ReplaceAll(drawn, "\n", " "))
	f.Add(strings.NewReplacer("Hall", "“Great hall”", "key", "„old key“").Replace(drawn))
	for _, example := range houses.Examples() {
		f.Add(example.Text())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := syntax.Parse(text).String(); got != text {
			t.Fatalf("it prints as %q", got)
		}
		loaded := loadOrRefuse(t, text)
		if loaded == nil {
			return
		}
		world.New(loaded).Do(world.Command{Verb: world.Show})
		const mostMended = 3
		for _, d := range loaded.Diagnostics[:min(len(loaded.Diagnostics), mostMended)] {
			mustMend(t, loaded.Text(), d)
		}
	})
}

func loadOrRefuse(t *testing.T, text string) *load.House {
	t.Helper()
	loaded, err := load.Read("test", "test.house", strings.NewReader(text))
	if _, refused := errors.AsType[*syntax.Refusal](err); err != nil && !refused {
		t.Fatalf("the error %v is not a refusal", err)
	}
	return loaded
}

func mustMend(t *testing.T, text string, d house.Diagnostic) {
	t.Helper()
	if d.Mend != (syntax.Edit{}) {
		loadOrRefuse(t, syntax.Parse(text).Apply(d.Mend).String())
	}
}
