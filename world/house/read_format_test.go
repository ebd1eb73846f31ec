package house_test

import "testing"

func TestAHouseMayStateItsFormat(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{name: "the first", text: "Format 1 # the first"},
		{name: "this one", text: "format 2"},
		{name: "a later one", text: "format 3\nitem hat Hall MOVE", want: "item hat Hall MOVE", says: "1 warning: get a newer Latchkey"},
		{name: "none", text: "format", says: "1 error: as in format 1"},
		{name: "zero", text: "format 0", says: "1 error: as in format 1"},
		{name: "a heading", text: "Format of a room: room NAME", says: "1 error: with # if it is a comment"},
		{name: "a word after it", text: "format 1 please", says: "1 warning: please"},
	})
}

func TestAFormatDoesNotStopPastedTextFromBeingMended(t *testing.T) {
	checkRows(t, "", []row{{
		name: "on one line",
		text: "format 1 room Hall An odd format indeed. room Den door N-S Hall Den start Hall",
		want: "room Hall <An odd format indeed.>\nroom Den\ndoor N-S open Hall Den\nstart Hall",
		says: "1 warning: line breaks",
	}})
}
