package editor

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"latchkey/world/edit"
)

// jumble draws a text such as someone leaves who is half way through typing it.
func jumble(t *rapid.T) string {
	beginnings := []string{
		"room Den", "room", "door N-S Hall Den", "door E W locked Hall Nook", "door U-D", "door N-S Hall Hall", "item key Hall", "item key", "item tin cup Hall USE",
		"item tin player MOVE container=locked", "item pea tin MOVE", "item key Nook", "person Al Hall", "person Al", "scenery sky Den", "start", "start Den", "goal reach", "goal hold key",
		"on take key:", "  give key", "on go Hall N", "on open sofa: set n", "describe Hall N:", "words key", "title", "tiles Den\n#####\n#@$.#\n#####\nend", "sprite key\nkk", "creature rat Den", "player Al",
	}
	endings := strings.Fields(`USE MOVE read key=key hidden=yes code= : ; # "A b" Hall é {n}`)
	lines := []string{"room Hall"}
	for range rapid.IntRange(0, 9).Draw(t, "lines") {
		more := rapid.SliceOfN(rapid.SampledFrom(endings), 0, 3).Draw(t, "ending")
		lines = append(lines, strings.Join(append([]string{rapid.SampledFrom(beginnings).Draw(t, "beginning")}, more...), " "))
	}
	return strings.Join(lines, "\n")
}

func TestNoClickOnAnUntidyTextLosesTheHouse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := jumble(t)
		source, err := edit.Read(text)
		if err != nil {
			t.Fatal(err)
		}
		try := func(change edit.Change, refusal error) {
			if refusal != nil {
				return
			}
			b := NewBuffer(text)
			b.Apply(change, "")
			if _, err := b.Source(); err != nil {
				t.Fatalf("%v, after a click made\n%s", err, change.Text)
			}
		}
		lines := strings.Count(text, "\n") + 2
		for line := range lines {
			try(Drop(source, source.About(line), source.About((line+1)%lines)))
			try(NewRule(source, source.About(line)).Change())
			for _, field := range Inspect(source, line).Fields {
				if field.Kind == List {
					try(field.Edit(field.Choices[len(field.Choices)-1].Value))
				} else if field.Edit != nil {
					try(field.Edit(ticked))
				}
			}
		}
		for _, d := range source.Diagnostics {
			try(source.Mend(d), nil)
		}
		blueprint, _ := NewBlueprint(source, nil)
		blueprint.Draw(&blueprint.Floors[0], func() bool { return true })
	})
}
