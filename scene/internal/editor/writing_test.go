package editor

import (
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/world/decor"
	"latchkey/world/edit"
	"latchkey/world/house"
)

const inn = `room Hall
room Cellar
door N-S locked Hall Cellar
item key Hall USE unlock
item keg Cellar STATIONARY container=closed hidden=yes
person Kate Hall
on talk to Kate if kind: say Hello.
start Hall
`

func sourceOf(t *testing.T, text string) *edit.Source {
	t.Helper()
	source, err := edit.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestTokens(t *testing.T) {
	for line, want := range map[string]string{
		"room Зал style=cave A cold one. # note":       "keyword:room new:Зал option:style=cave prose:A cold one. comment:# note",
		"door N-S shut Hall Den":                       "keyword:door pair:N-S state:shut room:Hall room:Den",
		"item note Hall USE hidden=yes read See # 4":   "keyword:item new:note place:Hall type:USE option:hidden=yes action:read prose:See # 4",
		"on eat pie if not full: say Hm; so; set full": "keyword:on name:eat name:pie word:if word:not name:full effect:say prose:Hm; so effect:set name:full",
		"# room Hall": "comment:# room Hall",
	} {
		letters := []rune(line)
		got := mapped(Row{Text: line}.Tokens(), func(token Token) string {
			return string(token.Role) + ":" + string(letters[token.Column-1:token.End-1])
		})
		if strings.Join(got, " ") != want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
		}
	}
}

func TestCompletions(t *testing.T) {
	source := sourceOf(t, inn)
	for line, want := range map[string]string{
		"per": "person", "door N-S lo": "locked", "door N-S open Hall c": "Cellar", "item cup k": "keg Kate", "item cup Hall USE dr": "drink",
		"item cup Hall MOVE icon=lante": "icon=lantern", "person Al Hall look=pir": "look=pirate", "door N-S Hall Cellar key=k": "key=key",
		"on take k": "key keg Kate kind", "on take key: rev": "reveal", "on take key: say k": "", "room Ce": "", "on take key": "", "room Den: st": "",
	} {
		if _, words := Completions(Row{Text: line}, source); strings.Join(words, " ") != want {
			t.Errorf("%q is completed by %q, want %q", line, words, want)
		}
	}
}

func TestAnyBeginningOfAnyLineCanBeColouredAndCompleted(t *testing.T) {
	source := sourceOf(t, inn)
	for _, row := range Rows(houses.Starter() + houses.Examples()[3].Text() + "on \"a: ;;\n  say: ; #\nroom:\u200b x\u0301 =\"\nstart:\ndoor: é\n:") {
		letters := []rune(row.Text)
		for end := range len(letters) + 1 {
			begun := Row{string(letters[:end]), row.Part}
			if typed, _ := Completions(begun, source); len([]rune(typed)) > end {
				t.Errorf("%q is said to end in %q", begun.Text, typed)
			}
			if tokens := begun.Tokens(); !slices.IsSortedFunc(tokens, func(a, b Token) int { return a.Column - b.Column }) {
				t.Errorf("the tokens of %q are out of order: %v", begun.Text, tokens)
			}
		}
	}
}

func TestEveryRuleThatTheFormOffersCanBeRead(t *testing.T) {
	source := sourceOf(t, inn)
	for id, phrases := range map[string][]phrase{"when": causes, "if": conditions, "then0": effects} {
		for _, p := range phrases {
			rule := NewRule(source, source.ItemSubject(0))
			rule.Set(id, p.pattern)
			form, _, _ := rule.Form()
			for _, field := range form.Fields {
				if field.Kind == LongText {
					rule.Set(field.ID, map[bool]string{true: "3", false: `odd "one": a; win`}[field.Label == "Number"])
				}
			}
			change, err := rule.Change()
			if chosen, _ := form.Field(id); err != nil || chosen.Value != p.pattern || len(sourceOf(t, change.Text).Story.Rules) != 2 {
				t.Errorf("%s: %v in\n%s", p.label, err, change.Text)
			}
		}
	}
}

func TestEveryFieldOfEveryFormShowsWhatItWasSetTo(t *testing.T) {
	source := sourceOf(t, inn)
	for line := range strings.Count(inn, "\n") + 1 {
		for _, field := range Inspect(source, line).Fields {
			values := map[FieldKind][]string{ShortText: {"Odd1"}, LongText: {"No. #2: a=b"}, TickBox: {ticked}}[field.Kind]
			if field.Kind == List && field.ID != "join" {
				values = mapped(field.Choices, func(c Choice) string { return c.Value })
			}
			for _, value := range values {
				change, refusal := field.Edit(value)
				if refusal != nil {
					continue
				}
				b := NewBuffer(inn)
				b.Line = line
				b.Apply(change, "")
				after, _ := b.Source()
				if shown, _ := Inspect(after, b.Line).Field(field.ID); shown.Value != value || house.Count(after.Diagnostics, house.Error) > 0 {
					t.Errorf("line %d: %s shows %q after %q, with %v in\n%s", line, field.ID, shown.Value, value, after.Diagnostics, change.Text)
				}
			}
		}
	}
}

func TestAFormLeadsToTheRulesThatNameItsSubject(t *testing.T) {
	source := sourceOf(t, inn+"on take key:\n  reveal keg\n  unlock Cellar S\non examine keg: say Kate's key.\n")
	for declared, want := range map[int][]int{3: {9}, 4: {9}, 5: {9, 12}, 6: {7}, 1: nil} {
		var got []int
		for _, field := range Inspect(source, declared).Fields {
			if field.Kind == Link {
				got = append(got, field.Line)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("line %d leads to %v, want %v", declared, got, want)
		}
	}
}

func TestThePaletteGivesThePictureThatWasChosen(t *testing.T) {
	source := sourceOf(t, "room Hall\nstart Hall\n")
	palette := NewPalette(source, AddThing, source.RoomSubject(0))
	for _, picture := range append(palette.Find(""), palette.Find("my xyzzy")...) {
		added := sourceOf(t, palette.Choose(picture).Text)
		if len(added.Diagnostics) > 0 {
			t.Fatalf("%s: %v", picture.Word, added.Diagnostics)
		}
		item, catalogue := &added.Items[0], decor.Standard()
		drawn := catalogue.IconOf(item).Sprite
		if piece := catalogue.ThemeOf(added.House).PieceOf(item); piece != nil {
			drawn = piece.Sprites[0]
		}
		if drawn != picture.Sprite {
			t.Errorf("%s is drawn as %s", picture.Word, drawn.Name)
		}
	}
}

func TestTheBlueprintShowsSecretsAndFreeWalls(t *testing.T) {
	blueprint, _ := NewBlueprint(sourceOf(t, strings.Replace(inn, "Hall Cellar", "Hall Cellar hidden=yes", 1)), nil)
	floor := &blueprint.Floors[0]
	blueprint.Draw(floor, func() bool { return true })
	var secrets []string
	walls := 0
	for _, spot := range floor.Spots {
		if spot.IsSecret {
			secrets = append(secrets, spot.Label)
		}
		if spot.Toward != house.Nowhere {
			walls++
		}
	}
	if want := []string{"Door from Hall to Cellar, locked", "keg"}; walls != 6 || !slices.Equal(secrets, want) {
		t.Errorf("%d free walls, and the secrets %q", walls, secrets)
	}
}
