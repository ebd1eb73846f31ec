package house_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func testdata(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const example = `
room Hall
room Kitchen
room Storage
room Bedroom
door N-S open Hall Bedroom
door N-S closed Storage Kitchen
door E-W locked Hall Storage
door E-W open Bedroom Kitchen
item box Storage STATIONARY
item hour_glass Kitchen MOVE
item key Bedroom USE unlock
start Hall`

// untidyFiles each have one kind of untidiness that is found in students' files.
var untidyFiles = []struct{ file, want, says string }{
	{"example.house", example, ""},
	{"pasted.house", example, "1 warning"},
	{"windows.house", `
room Porch
room Sewing_room
room Skafferi_å
door N-S open Porch Sewing_room
door e-w closed Sewing_room Skafferi_å
item Thimble Porch MOVE
start Porch`, "3 warning: read as Windows-1252"},
	{"both-sides.house", `
room Porch <Wet boots stand in a row.>
room Den <A fire has just gone out.>
room Loft
door east-west open Porch Den
door up1-down locked Den Loft
item key Porch USE unlock <Small, and a little bent.>
item globe Den USE spin <It squeaks.>
item piano Den STATIONARY <Nobody has tuned it.>
start Porch`, ""},
	{"own-words.house", `
room Yard
room Shed
room Laundry
room Office
door N-S closed Yard Shed
door Gate1-Gate2 locked Yard Laundry
door E-W open Yard Office
item key Shed USE unlock
item radio Shed STATIONARY listen
item radio Office STATIONARY listen
item diary Office USE read <Tuesday was quiet.>
item letter Yard USE read <Back at six. Feed the cat.>
item pearl Laundry MOVE
start Yard`, "6 warning\n7 warning\n8 warning\n9 warning\n10 warning\n11 warning\n13 warning"},
	{"slips.house", `
room Landing
room Nursery
room Pantry
room Turret
room Aunt's_room
door S-N open Landing Nursery
door S2-N closed Landing Pantry
door E-W open Landing Aunt's_room
item rattle Nursery MOVE
start Landing`, "1 error\n2 warning: no start\n5 warning\n6 warning\n8 warning\n9 warning\n10 error: Nursery\n11 error"},
}

func TestUntidyFiles(t *testing.T) {
	var rows []row
	for _, f := range untidyFiles {
		rows = append(rows, row{f.file, testdata(t, f.file), strings.TrimSpace(f.want), f.says})
	}
	checkRows(t, "", rows)
}
