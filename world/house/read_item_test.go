package house_test

import "testing"

func TestItemTypes(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{"STATIONARY", "item box Hall STATIONARY", "item box Hall STATIONARY", ""},
		{"MOVE", "item cup Hall MOVE", "item cup Hall MOVE", ""},
		{"USE", "item key Hall USE unlock", "item key Hall USE unlock", ""},
		{"any case", "Item Key hall use UNLOCK", "item Key Hall USE unlock", ""},
		{"USABLE", "item key Hall USABLE unlock", "item key Hall USE unlock", "1 warning: taken as USE"},
		{"MOVABLE", "item cup Hall MOVABLE", "item cup Hall MOVE", "1 warning: taken as MOVE"},
		{"FIXED", "item box Hall FIXED", "item box Hall STATIONARY", "1 warning: taken as STATIONARY"},
		{"an action as the type", "item note Hall READ Boo!", "item note Hall USE read <Boo!>", `1 warning: taken as "USE read"`},
		{"an action as type and action", "item key Hall KEY unlock", "item key Hall USE unlock", `1 warning: taken as "USE unlock"`},
		{"any other type", "item tv Hall ACTIVATE watch", "item tv Hall STATIONARY watch", "1 warning: fixed in place"},
		{"any other type alone", "item bell Hall RING", "item bell Hall STATIONARY ring", "1 warning: fixed in place"},
		{"a misspelt type", "item cup Hall MOEV", "item cup Hall STATIONARY moev", `1 warning: "MOEV" is not a type`},
		{"a state after STATIONARY", "item box Hall STATIONARY locked", "item box Hall STATIONARY locked", "1 warning: for the option, container=locked"},
		{"an option after STATIONARY", "item box Hall STATIONARY hidden", "item box Hall STATIONARY hidden", "1 warning: for the option, hidden=yes"},
		{"a lone word after STATIONARY", "item tv Hall STATIONARY watch", "item tv Hall STATIONARY watch", "1 warning: fixed in place"},
		{"read after STATIONARY", "item sign Hall STATIONARY read Keep out", "item sign Hall STATIONARY read <Keep out>", "1 warning: fixed in place"},
		{"USE with no action", "item cup Hall USE", "item cup Hall MOVE", "1 warning: taken as MOVE"},
		{"USE with only a flag", "item cup Hall USE --hot", "item cup Hall MOVE", "1 warning: taken as MOVE\n1 warning: --hot"},
		{"a name in curly quotes", "item “brass key” “Hall” USE unlock", "item brass_key Hall USE unlock", ""},
		{"spaces in a name with curly quotes", "item old “magic” thimble Hall MOVE", "item old_magic_thimble Hall MOVE", `1 warning: taken as "old_magic_thimble Hall"`},
		{"spaces in the name", "item brass key Hall USE unlock", "item brass_key Hall USE unlock", `1 warning: taken as "brass_key Hall"`},
		{"spaces in both names", "item old tin cup Back room MOVE Badly dented.\nroom Back_room\ndoor N-S Hall Back_room", "room Back_room\ndoor N-S open Hall Back_room\nitem old_tin_cup Back_room MOVE <Badly dented.>", `1 warning: taken as "old_tin_cup Back_room"`},
		{"a type in the text", "item sign Hall FIXED Do not MOVE", "item sign Hall STATIONARY <Do not MOVE>", "1 warning: taken as STATIONARY"},
		{"container with no state", "item box Hall STATIONARY container", "item box Hall STATIONARY container=closed", "1 warning: taken as container=closed"},
		{"no type", "item cup Hall", "", "1 error: a name, a place and a type"},
		{"two with one name", "item cup Hall MOVE\nitem cup Kitchen MOVE", "item cup Hall MOVE\nitem cup Kitchen MOVE", ""},
	})
}

func TestItemOptionsAndText(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{"text", "item box Hall STATIONARY Very heavy", "item box Hall STATIONARY <Very heavy>", ""},
		{"colon after the type", "item box Hall STATIONARY: Heavy", "item box Hall STATIONARY <Heavy>", ""},
		{"colon after the action", "item key Hall USE unlock: Bent", "item key Hall USE unlock <Bent>", ""},
		{"comment", "item key Hall USE unlock # for the shed", "item key Hall USE unlock", ""},
		{"all after read is text", "item note Hall USE read x=1 # --go", "item note Hall USE read <x=1 # --go>", ""},
		{"options before read", "item note Hall USE hidden=yes read Boo!", "item note Hall USE read hidden=yes <Boo!>", ""},
		{"options after read", "item note Hall USE read hidden=yes", "item note Hall USE read <hidden=yes>", "1 warning: put options before it"},
		{"an option after the writing", "item note Hall USE read Hi hidden=yes", "item note Hall USE read <Hi hidden=yes>", "1 warning: put options before it"},
		{"a name that runs into the text", "room Science Lab It smells.\ndoor N-S Hall Science", "room Science <Lab It smells.>\ndoor N-S open Hall Science", "1 warning: write Science_Lab"},
		{"a lone word is not a field", "item cup Hall MOVE hidden", "item cup Hall MOVE", `1 warning: "hidden" is ignored`},
		{"hidden and icon", "item ring Hall MOVE hidden=yes icon=gem", "item ring Hall MOVE hidden=yes icon=gem", ""},
		{"not hidden", "item ring Hall MOVE hidden=no", "item ring Hall MOVE", ""},
		{"hidden=maybe", "item ring Hall MOVE hidden=maybe", "item ring Hall MOVE", `1 warning: "hidden=maybe" is ignored`},
		{"option after text", "item ring Hall MOVE Of gold hidden=yes", "item ring Hall MOVE <Of gold hidden=yes>", "1 warning: put options before the text"},
		{"action", "item tv Hall STATIONARY action=Watch", "item tv Hall STATIONARY watch", ""},
	})
}

func TestContainers(t *testing.T) {
	const tin, coin = "item tin Hall MOVE container=closed", "\nitem coin tin MOVE"
	const coinInTin = "\nitem coin (tin) MOVE"
	checkRows(t, twoRooms, []row{
		{"closed", tin + coin, tin + coinInTin, ""},
		{"contents first", "item coin TIN MOVE\n" + tin, "item coin (tin) MOVE\n" + tin, ""},
		{"locked", "item tin Hall MOVE container=locked key=coin" + coin, "item tin Hall MOVE container=locked key=coin" + coinInTin, ""},
		{"not declared as one", "item tin Hall MOVE" + coin, "item tin Hall MOVE container=open" + coinInTin, "2 warning: add container=open on line 1"},
		{"two with one name", tin + "\n" + tin + coin, tin + "\n" + tin + coinInTin, "3 warning: the one on line 1 is used"},
		{
			"a room of the same name", "item kitchen Hall MOVE container=open\nitem cup kitchen MOVE",
			"item kitchen Hall MOVE container=open\nitem cup Kitchen MOVE", "2 warning: this means the room",
		},
		{"inside itself", "item tin tin MOVE container=open", "", "1 error: inside itself"},
		{
			"inside each other", "item tin bag MOVE container=open\nitem bag tin MOVE container=open" + coin,
			"", "1 error: inside itself\n2 error: inside itself\n3 error: which was left out",
		},
		{"left out", "item tin Kitchn MOVE container=open" + coin, "", "1 error: did you mean\n2 error: which was left out"},
	})
}
