package house_test

import "testing"

func TestDoorDirections(t *testing.T) {
	const northSouth = "door N-S open Hall Kitchen"
	checkRows(t, twoRooms, []row{
		{"dash", northSouth, northSouth, ""},
		{"underscore", "door N_S open Hall Kitchen", northSouth, ""},
		{"spaced dash", "door N - S open Hall Kitchen", northSouth, ""},
		{"half-spaced dash", "door N- S Hall Kitchen", northSouth, ""},
		{"en dash", "door N–S open Hall Kitchen", northSouth, ""},
		{"two words", "door north south Hall Kitchen", "door north-south open Hall Kitchen", ""},
		{"two free words", "door in out closed Hall Kitchen", "door in-out closed Hall Kitchen", ""},
		{"a dash splits before an underscore", "door trap_door-rope Hall Kitchen", "door trap_door-rope open Hall Kitchen", ""},
		{"dashes within directions", "door north-east-south-west Hall Kitchen", "door north-east-south-west open Hall Kitchen", ""},
		{"not opposite", "door W-W Hall Kitchen", "door W-W open Hall Kitchen", ""},
		{"a loop", "door N-S Hall Hall", "door N-S open Hall Hall", ""},
		{"any case", "DOOR n-s OPEN hall KITCHEN", "door n-s open Hall Kitchen", ""},
		{"one direction", "door N open Hall Kitchen", "", "1 error: two directions and two rooms"},
		{"no direction", "door Hall Kitchen", "", "1 error: two directions and two rooms"},
		{"one room", "door N-S open Hall", "", "1 error: two directions and two rooms"},
	})
}

func TestDoorStatesAndOptions(t *testing.T) {
	checkRows(t, twoRooms+"item brass_key Hall MOVE", []row{
		{"no state", "door N-S Hall Kitchen", "door N-S open Hall Kitchen", ""},
		{"closed", "door N-S closed Hall Kitchen", "door N-S closed Hall Kitchen", ""},
		{"locked", "door N-S Locked Hall Kitchen", "door N-S locked Hall Kitchen", ""},
		{"unlocked", "door N-S unlocked Hall Kitchen", "door N-S closed Hall Kitchen", ""},
		{"shut", "door N-S shut Hall Kitchen", "door N-S closed Hall Kitchen", ""},
		{"any other state", "door N-S sealed Hall Kitchen", "door N-S locked Hall Kitchen", `1 warning: "sealed" is taken as locked`},
		{"text and no state", "door N-S Hall Kitchen Oak, and old.", "door N-S open Hall Kitchen <Oak, and old.>", ""},
		{"a room named as a state", "door N-S Open Hall A low gap.\nroom Open", "room Open\ndoor N-S open Open Hall <A low gap.>", ""},
		{"key", "door N-S locked Hall Kitchen KEY=Brass_Key", "door N-S locked Hall Kitchen key=Brass_Key", ""},
		{"key=none", "door N-S locked Hall Kitchen key=none", "door N-S locked Hall Kitchen key=none?", ""},
		{"missing key", "door N-S locked Hall Kitchen key=iron", "door N-S locked Hall Kitchen key=iron?", `1 warning: no item "iron"`},
		{"code", "door N-S locked Hall Kitchen code=12:30", "door N-S locked Hall Kitchen code=12:30", ""},
		{"heavy", "door N-S closed Hall Kitchen needs=energy", "door N-S closed Hall Kitchen needs=energy", ""},
		{"unknown need", "door N-S Hall Kitchen needs=luck", "door N-S open Hall Kitchen", `1 warning: "needs=luck" is ignored`},
		{"spaces round =", "door N-S locked Hall Kitchen code = 12", "door N-S locked Hall Kitchen <code = 12>", "1 warning: no space round the ="},
		{"flag", "door N-S Hall Kitchen --name Side", "door N-S open Hall Kitchen", `1 warning: "--name Side" is ignored`},
	})
}

func TestRepeatedDoors(t *testing.T) {
	const first = "door N-S open Hall Kitchen"
	checkRows(t, twoRooms, []row{
		{"from both sides", first + "\ndoor south-north Kitchen Hall", first, ""},
		{"from both sides, with more to say", first + "\ndoor S-N Kitchen Hall code=1: Oak", first + " code=1 <Oak>", ""},
		{"from both sides, in two states", first + "\ndoor S-N locked Kitchen Hall", first, "2 warning: stays open"},
		{"twice from one side", first + "\n" + first, first, "2 warning: on line 1 already"},
		{"only the rooms mirror", first + "\ndoor N-S Kitchen Hall", first + "\ndoor N-S open Kitchen Hall", ""},
		{"two in one direction", first + "\ndoor N-E Hall Kitchen", first + "\ndoor N2-E open Hall Kitchen", `2 warning: this one is "N2"`},
		{"N and north are one", first + "\ndoor north-E Hall Kitchen", first + "\ndoor north2-E open Hall Kitchen", `2 warning: "north2"`},
		{
			"the next number is taken", first + "\ndoor N-E Hall Kitchen\ndoor N2-W Hall Kitchen",
			first + "\ndoor N3-E open Hall Kitchen\ndoor N2-W open Hall Kitchen", `2 warning: "N3"`,
		},
	})
}
