package house_test

import "testing"

const furnished = twoRooms + `
door N-S locked Hall Kitchen
door E1-W1 Hall Kitchen
door E2-W2 Hall Kitchen
item lever Hall STATIONARY
item chest Hall STATIONARY container=locked
item ring Hall MOVE hidden=yes
item coin Hall MOVE
item coin Kitchen MOVE
`

func TestProse(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{"title", "title Manor # draft", "title <Manor>", ""},
		{"title with a colon", "title: The # key", "title <The # key>", ""},
		{"title with a number", "title House #2", "title <House #2>", ""},
		{"two titles", "title One\ntitle Two", "title <One>", "2 warning: the title on line 1 is used"},
		{"intro of two lines", "intro It is late.\nintro You wake.", "intro <It is late. You wake.>", ""},
		{"ending", `ending "You are out."`, "ending <You are out.>", ""},
	})
}

func TestTheFirstThemeThatHasANameIsUsed(t *testing.T) {
	h, diagnostics := read(t, "theme\ntheme ship\ntheme town"+twoRooms)
	checkDiagnostics(t, diagnostics, "1 warning: needs its name\n3 warning: the theme on line 2 is used")
	if h.Theme != "ship" {
		t.Errorf("the theme is %q", h.Theme)
	}
}

func TestGoals(t *testing.T) {
	checkRows(t, furnished, []row{
		{"reach", "goal REACH kitchen", "goal reach Kitchen", ""},
		{"hold", "goal hold ring", "goal hold ring", ""},
		{"put in a room", "goal put ring Kitchen", "goal put ring Kitchen", ""},
		{"put in a container", "goal put ring in chest", "goal put ring (chest)", ""},
		{"a shared name", "goal hold coin", "goal hold coin|coin", "1 warning: several items"},
		{"words after it", "goal hold ring tight", "goal hold ring", `1 warning: "tight" is ignored`},
		{"misspelt room", "goal reach Kitchn", "", `1 error: did you mean "Kitchen"?`},
		{"unknown room", "goal reach Moon", "", `1 error: no room "Moon"`},
		{"unknown item", "goal hold sword", "", `1 error: no item "sword"`},
		{"not a container", "goal put ring lever", "", `1 error: nothing can be in "lever"`},
		{"no item", "goal hold", "", "1 error: name is missing"},
		{"unknown kind", "goal escape now", "", "1 error: a goal is"},
	})
}

func TestTriggerCauses(t *testing.T) {
	checkRows(t, furnished, []row{
		{"plain", "ON Pull LEVER: win", "on pull lever: win", ""},
		{"colon set off", "on pull lever : win", "on pull lever: win", ""},
		{"with and in", "on pull lever with ring in Hall: win", "on pull lever with ring in Hall: win", ""},
		{"in an item", "on put ring in chest: win", "on put ring with chest: win", ""},
		{"a shared name", "on flip coin: win", "on flip coin|coin: win", "1 warning: several items"},
		{"unknown item", "on pull rope: win", "", `1 error: no item "rope"`},
		{"unknown room", "on pull lever in Moon: win", "", `1 error: no room "Moon"`},
		{"a small word", "on knock on chest: win", "on knock chest: win", ""},
		{"a room", "on visit Kitchen: win", "", "1 error: is a room"},
		{"no colon", "on pull lever say Hello", "", "1 error: write it as on VERB THING"},
		{"no effect", "on pull lever:", "", "1 error: no effect follows"},
	})
}

func TestEffects(t *testing.T) {
	const on = "on pull lever: "
	checkRows(t, furnished, []row{
		{"several", on + "unlock Hall north; reveal ring; say It rattles.", on + "unlock Hall N; reveal ring; say <It rattles.>", ""},
		{"open a door", on + "open Kitchen W2", on + "open Hall E2", ""},
		{"a container", on + "unlock chest; open chest;", on + "unlock chest; open chest", ""},
		{"remove", on + "remove ring # for good", on + "remove ring", ""},
		{"win and lose", on + "win Free!; lose", on + "win <Free!>; lose", ""},
		{"semicolon in speech", on + "say One; two; reveal ring", on + "say <One; two>; reveal ring", ""},
		{"effect's word in quotes", on + `say "Pull; open it"; win`, on + `say <"Pull; open it">; win`, ""},
		{"a comma for a semicolon", on + "say Goal!, remove ring", on + "say <Goal!, remove ring>", `1 warning: write "; remove"`},
		{"a slip after speech", on + "say Oh; revael ring", on + "say <Oh; revael ring>", `1 warning: write "; reveal"`},
		{"speech that names an item", on + "say A gold, plain ring", on + "say <A gold, plain ring>", ""},
		{"unknown effect", on + "explode ring", "", `1 error: "explode" is not an effect`},
		{"not a container", on + "open ring", "", `1 error: "ring" is not a container`},
		{"a misspelt container", on + "open levre", "", `1 error: did you mean "lever"?`},
		{"no such door", on + "open Hall W", "", `1 error: has no one door "W"`},
		{"two such doors", on + "open Hall E", "", `1 error: has no one door "E"`},
	})
}
