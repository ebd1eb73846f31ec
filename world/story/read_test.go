package story_test

import (
	"errors"
	"strings"
	"testing"

	"latchkey/world/house/syntax"
	"latchkey/world/load"
	"latchkey/world/story"
)

const stage = `room Hall
room Vault
door N-S Hall Vault
item lever Hall STATIONARY
item ring Hall MOVE
item crank Hall STATIONARY
item wardrobe Hall STATIONARY
item phone Hall STATIONARY
person cook Hall
creature Mayor Hall kind=guard
start Hall
on rub ring: set awake; add power
`

func read(t *testing.T, lines string) load.Resolved {
	t.Helper()
	resolved, err := load.Resolve(nil, strings.NewReader(stage+lines))
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

func TestAMistakeIsToldAtItsWordsWithItsMend(t *testing.T) {
	for _, c := range []struct{ lines, at, says string }{
		{"on pull levre: win", "levre", `did you mean "lever"`},
		{"on pull rope: win", "rope", "declare it"},
		{"words Hall E gate", "E", "has no one door"},
		{"words Hall N", "N", "words ROOM DIR WORD"},
		{"on talk to Mayor: win", "Mayor", "is a creature"},
		{"on ask lever about ring: win", "lever", "is not a person"},
		{"on pull lever if awakr: win", "awakr", `did you mean "awake"`},
		{"on pull lever if ring: win", "ring", "write holding ring"},
		{"on pull lever if fed: win", "fed", "write set fed"},
		{"on pull lever if ring is open: win", "open", "container=closed"},
		{"on pull lever if ring is blue: win", "blue", "is not a state"},
		{"on pull lever if Hall N is lit: win", "lit", "a door is never"},
		{"on pull lever if power => 2: win", "=>", "is not a comparison"},
		{"on pull lever if power>lots: win", "lots", "a whole number"},
		{"on pull lever if (awake or power) and awake: win", "(awake", "no brackets"},
		{"on pull lever if awake power: win", "power", "join tests"},
		{"on pull lever if power > 3 and power < 2: win", "power", "never be true"},
		{"on pull lever if awake and not awake: win", "awake", "never be true"},
		{"on pull lever if player in Hall and player in Vault: win", "player", "never be true"},
		{"on pull lever if holding lever: win", "lever", "can never be held"},
		{"on pull lever if power > 1: win\non pull lever if awake and power > 2: lose", "on pull lever if awake and power > 2: lose", "line 13 holds whenever"},
		{"describe Hall if awake: One.\ndescribe Hall if awake and power: Two.", "describe Hall if awake and power: Two.", "line 13 holds whenever"},
		{"on enter Vault: stop No.", "on enter Vault: stop No.", "write on go ROOM DIR"},
		{"on turn in Hall: win", "in", "if player in ROOM"},
		{"on every 0: win", "0", "from 1 up"},
		{"on pull lever: move player ring", "ring", "nothing can be in"},
		{"on pull lever: give lever", "lever", "cannot be carried"},
		{"on pull lever: follow ring", "ring", "is not a person"},
		{"on pull lever: say Hm; set sail", "sail", "nothing tests or shows"},
		{"on pull lever: say Hm; lock Hall S", "S", "has no one door"},
		{"on pull lever: say Wait; stop and think.", "stop and think.", "part of what is said"},
		{"on pull lever:\n  say Hm.\n  revael ring", "revael", "is not an effect"},
	} {
		diagnostics := read(t, c.lines).Diagnostics
		if len(diagnostics) != 1 {
			t.Errorf("%q gets %v", c.lines, diagnostics)
			continue
		}
		d := diagnostics[0]
		if at := strings.Split(stage+c.lines, "\n")[d.Line-1][d.Column-1 : d.End-1]; at != c.at || !strings.Contains(d.Message, c.says) {
			t.Errorf("%q gets %q at %q, want %q at %q", c.lines, d.Message, at, c.says, c.at)
		}
	}
}

func TestHowManyEffectsARuleHas(t *testing.T) {
	for lines, want := range map[string]int{
		"on pull lever: say Clunk.; lock Hall N":                       2,
		"on pull lever: say That is {pulls}.; add pulls":               2,
		"on pull lever: say Wait.; stop No.; points 2":                 3,
		"on pull lever: say “Go; give ring”; win":                      2,
		"on pull lever:\n\tsay One; give ring\n\n\t# so\n\tgive ring":  2,
		"on pull lever if power>=2 once: # why\r\n  win\r\n  title Hm": 1,
		"  on pull lever:\n\u00a0\u00a0\u00a0win\n  ending Done.":      1,
	} {
		resolved := read(t, lines)
		if len(resolved.Diagnostics) > 0 || len(resolved.Story.Rules[1].Effects) != want {
			t.Errorf("%q gives %v and %+v, want %d effects", lines, resolved.Diagnostics, resolved.Story.Rules[1:], want)
		}
	}
}

func TestADeclaredNameWinsOverAWordOfTheLanguage(t *testing.T) {
	for _, cause := range []string{
		"enter wardrobe", "turn crank", "turn on crank", "start crank", "leave ring", "go in wardrobe", "answer phone", "answer to phone",
		"ask phone", "show ring to phone", "every ring", "anything ring", "sit in wardrobe",
	} {
		resolved := read(t, "on "+cause+": win")
		if _, isAction := resolved.Story.Rules[len(resolved.Story.Rules)-1].Cause.(story.Action); !isAction || len(resolved.Diagnostics) > 0 {
			t.Errorf("on %s is no action: %v", cause, resolved.Diagnostics)
		}
	}
}

func TestRulesForEveryTurnHaveALimit(t *testing.T) {
	atLimit := strings.Repeat("on turn: add power\n", 500) + strings.Repeat("on every 7: add power\n", 500)
	read(t, atLimit+strings.Repeat("on turn 5: add power\n", 2000))
	_, err := load.Resolve(nil, strings.NewReader(stage+atLimit+"on anything: add power"))
	if refusal, refused := errors.AsType[*syntax.Refusal](err); !refused || !strings.Contains(refusal.Error(), "1,000 rules") {
		t.Errorf("got %v", err)
	}
}
