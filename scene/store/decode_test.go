//go:build !js

package store_test

import (
	"strings"
	"testing"

	"latchkey/scene/store"
)

func stepsSave(t *testing.T) string {
	t.Helper()
	return contents(t, store.Folder("testdata"), "format1-steps/saves/yard/save-halfway.json")
}

func TestASaveKeepsTheStepsOfASokobanLevel(t *testing.T) {
	for save, want := range map[string]string{
		stepsSave(t):            "rR",
		"\ufeff" + stepsSave(t): "rR",
		strings.Replace(stepsSave(t), `,"steps":"rR"`, "", 1): "",
		strings.Replace(stepsSave(t), `"rR"`, `"\u001bR"`, 1): "",
	} {
		saved, err := store.DecodeSave([]byte(save), nil)
		must(t, err)
		if got, known := saved.Game.BlockRooms().LURD(); got != want || known != (want != "") {
			t.Errorf("got %q, %t; want %q", got, known, want)
		}
	}
}

func TestADamagedSaveIsExplainedInPlainWords(t *testing.T) {
	good := strings.TrimSpace(stepsSave(t))
	tests := map[string]string{
		"":                                "it is empty",
		`{"format": 1, oops}`:             "it is not as Latchkey writes it",
		`{"format": 1, "written": "now"}`: "it is not as Latchkey writes it",
		`{"format": 1,}`:                  "it is not as Latchkey writes it",
		"{\n\"format\": 1,\n}":            "it has a mistake on line 3, or just before",
		"// mine\n{\"format\": 1}":        "it has a mistake on line 1, or just before",
		`{"format": "one"}`:               `its "format" has the wrong kind of value`,
	}
	for end := 1; end < len(good); end++ {
		tests[good[:end]] = "it is cut short"
	}
	for save, want := range tests {
		if _, err := store.DecodeSave([]byte(save), nil); err == nil || err.Error() != want {
			t.Fatalf("%q gives %v, want %q", save, err, want)
		}
	}
}
