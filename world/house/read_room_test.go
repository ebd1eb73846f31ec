package house_test

import (
	"strings"
	"testing"
)

func TestRoomLines(t *testing.T) {
	rows := []row{
		{"bare", "room Den", "room Den", ""},
		{"any case", "ROOM Den", "room Den", ""},
		{"colon after the keyword", "room: Den", "room Den", ""},
		{"style", "room Den style=cellar It smells.", "room Den style=cellar <It smells.>", ""},
		{"quoted name", `room "Living room"`, "room Living_room", ""},
		{"comment", "room Den # to do", "room Den", ""},
		{"text", "room Den It is warm.", "room Den <It is warm.>", ""},
		{"text and comment", "room Den It is warm. #todo", "room Den <It is warm.>", ""},
		{"number sign in text", "room Den This is room #3. # to do", "room Den <This is room #3.>", ""},
		{"colon", "room Den: Warm", "room Den <Warm>", ""},
		{"colon set off", "room Den : Warm", "room Den <Warm>", ""},
		{"colon makes all text", "room Den: style=odd # truly", "room Den <style=odd # truly>", ""},
		{"quotes make all text", `room Den "a=b # c"`, "room Den <a=b # c>", ""},
		{"curly quotes", "room Den “Warm”", "room Den <Warm>", ""},
		{"two quotations", `room Den "Hi" and "bye"`, `room Den <"Hi" and "bye">`, ""},
		{"dash in text", "room Den Warm -- too warm", "room Den <Warm -- too warm>", ""},
		{"text that starts with one direction", "room Den North-east of here", "room Den <North-east of here>", ""},
		{"curly quotes", "room “Living room”", "room Living_room", ""},
		{"German quotes", "room „Gute Stube“", "room Gute_Stube", ""},
		{"French quotes", "room « Grand salon »", "room Grand_salon", ""},
		{"curly quotes in straight ones", `room "The “Den” below"`, "room The_“Den”_below", ""},
		{"an inch mark in straight quotes", `room "The 12” gauge"`, "room The_12”_gauge", ""},
		{"lone word", "room Living room", "room Living", `1 warning: "room" is ignored`},
		{"direction pair", "room Den N-S Hall", "room Den", `1 warning: "N-S Hall" is ignored`},
		{"flag", "room Den --dark very", "room Den", `1 warning: "--dark very" is ignored`},
		{"flag after text", "room Den It is warm --dark", "room Den <It is warm>", `1 warning: "--dark" is ignored`},
		{"unknown option", "room Den smell=bad It is warm.", "room Den <It is warm.>", `1 warning: "smell=bad" is ignored`},
		{"option after text", "room Den So warm style=cellar", "room Den <So warm style=cellar>", `1 warning: "style=cellar" is taken as part of the description`},
		{"equation in text", "room Den A slate says x = 3", "room Den <A slate says x = 3>", ""},
		{"declared twice", "room Den\nroom DEN It is warm.", "room Den <It is warm.>", "2 warning: on line 1 already"},
		{"no name", "room\nroom Den", "room Den", "1 error: no name"},
	}
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			// A house of one room needs no door, but does need a start.
			h, diagnostics := read(t, row.text+"\nstart "+strings.Fields(row.want)[1])
			if got := describe(h)[0]; got != row.want || len(h.Rooms) != 1 {
				t.Errorf("got %q, the first of %d rooms; want only %q", got, len(h.Rooms), row.want)
			}
			checkDiagnostics(t, diagnostics, row.says)
		})
	}
}

func TestUndeclaredRooms(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{"one edit away", "door N-S Hall Kitchn", "", `1 error: did you mean "Kitchen"?`},
		{"two edits away", "door N-S Hall Kicthen", "", `1 error: did you mean "Kitchen"?`},
		{"as an item's place", "item cup Kitchn MOVE", "", `1 error: did you mean "Kitchen"?`},
		{"three edits away", "door N-S Hall Kitc", "room Kitc\ndoor N-S open Hall Kitc", `1 warning: "Kitc" is not declared`},
		{"near a short name", "door N-S Hall Mall", "room Mall\ndoor N-S open Hall Mall", `1 warning: "Mall" is not declared`},
		{"named twice", "door N-S Hall Den\nitem cup den MOVE", "room Den\ndoor N-S open Hall Den\nitem cup Den MOVE", "1 warning: created"},
		{"with a full stop", "item cup Hall. MOVE", "room Hall.\nitem cup Hall. MOVE", `1 warning: did you mean "Hall"?`},
		{"in brackets", "item cup <Hall> MOVE", "room <Hall>\nitem cup <Hall> MOVE", `1 warning: did you mean "Hall"?`},
		{"a type before its place", "item cup MOVE Hall", "room MOVE\nitem cup MOVE STATIONARY hall", "1 warning: \"Hall\" is not a type\n1 warning: place comes before its type"},
		{"declared with no door", "room Den", "room Den", `1 warning: "Den" has no door`},
	})
}

func TestStart(t *testing.T) {
	const rooms, described = "room Porch\nroom Attic\ndoor U-D Porch Attic\n", "room Porch\nroom Attic\ndoor U-D open Porch Attic\n"
	checkRows(t, "", []row{
		{"given", rooms + "start attic", described + "start Attic", ""},
		{"before its room", "start Attic\n" + rooms, described + "start Attic", ""},
		{"missing", rooms, described + "start Porch", "1 warning: there is no start"},
		{"several", rooms + "start Attic\nstart Porch", described + "start Attic", "5 warning: the start on line 4 is used"},
		{"misspelt", rooms + "start Atic", described + "start Porch", `4 error: did you mean "Attic"?`},
		{"no name", rooms + "start", described + "start Porch", "4 error: names no room"},
		{"words after it", rooms + "start Attic now", described + "start Attic", `4 warning: "now" is ignored`},
	})
}

func TestLinesThatAreNotStatements(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{"comments and empty lines", "# rooms\n\n  #doors\n \t", "", ""},
		{"heading", "Rooms:", "", `1 error: "Rooms" is not a statement; begin the line`},
		{"misspelt keyword", "iten cup Hall MOVE", "", `1 error: did you mean "item"?`},
		{"numbered", "3. item cup Hall MOVE", "", `1 error: remove it, so that the line begins with "item"`},
		{"with a bullet", "• item cup Hall MOVE", "", `1 error: remove it, so that the line begins with "item"`},
		{"all are reported", "My house\nitem cup Hall MOVE\nwindow big", "item cup Hall MOVE", "1 error: My\n3 error: window"},
	})
}
