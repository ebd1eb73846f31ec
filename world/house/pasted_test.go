package house_test

import "testing"

func TestPastedText(t *testing.T) {
	const want = "room Hall\nroom Den\ndoor N-S open Hall Den\nstart Hall"
	const splitAgain = " warning: split again at its keywords"
	checkRows(t, "", []row{
		{"on one line", "room Hall room Den door N-S Hall Den start Hall", want, "1" + splitAgain},
		{"headings on one line", "#Rooms room Hall room Den #The doors door N-S Hall Den start Hall", want, "1" + splitAgain},
		{"wrapped", "room Hall\nroom Den\ndoor N-S\nHall Den start\nHall", want, "4" + splitAgain},
		{
			"an item named as a keyword", "room Hall room Den door N-S Hall Den item door Den MOVE start Hall",
			"room Hall\nroom Den\ndoor N-S open Hall Den\nitem door Den MOVE\nstart Hall", "1" + splitAgain,
		},
		{
			"not tried on a sound file", "room Hall A room with a door\nroom Den\ndoor N-S Hall Den\nstart Hall",
			"room Hall <A room with a door>\nroom Den\ndoor N-S open Hall Den\nstart Hall", "",
		},
		{"not used if it gives no door", "room Hall room Den\nstart Hall", "room Hall <room Den>\nstart Hall", ""},
		{"not used to hide a stray line", "room Hall\nmy second try\nroom Den\ndoor N-S Hall Den\nstart Hall", want, "2 error: not a statement"},
	})
}
