package report_test

import (
	"encoding/csv"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/scene/report"
)

const garden = "room Hall\nroom Garden\ndoor N-S open Hall Garden\ngoal reach Garden\nstart Hall\n"

func checked(t *testing.T, file, text string) report.Row {
	t.Helper()
	return report.Check(t.Context(), nil, file, strings.NewReader(text))
}

func column(row report.Row, heading string) string {
	for i, name := range report.Headings() {
		if name == heading {
			return row.Cells()[i]
		}
	}
	return "no such column"
}

func TestAClass(t *testing.T) {
	var rows []report.Row
	for _, test := range []struct{ file, text, verdict, mistake string }{
		{"good.house", garden, "can be won", ""},
		{"stuck.txt", strings.Replace(garden, "open", "locked", 1), "cannot be won", "line 3: this stays locked"},
		{"stroll.house", "room Hall\nstart Hall", "no goal", ""},
		{"slip.house", "room Hall\ngoal get hat", "no goal (but a goal or a rule has an error, and was left out)", "line 2: a goal is"},
		{"set.txt", "#####\n#@$.#\n#####", "a collection of 1 level", ""},
		{"a.rtf", `{\rtf1 room Hall}`, "cannot be played", "save it as plain text"},
		{"a.docx", "PK\x03\x04", "cannot be played", "save it as plain text"},
		{"a.pdf", "%PDF-1.7", "cannot be played", "save it as plain text"},
		{"save.json", `{"format": 1, "hou`, "cannot be played", "line 1: it is cut short"},
	} {
		row := checked(t, test.file, test.text)
		rows = append(rows, row)
		if column(row, "Verdict") != test.verdict || !strings.Contains(column(row, "First mistake"), test.mistake) {
			t.Errorf("got %q", row.Cells())
		}
	}
	if got, want := report.Summary(rows), "9 files checked, 6 with errors, 1 cannot be won"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASpreadsheetGetsOnlyText(t *testing.T) {
	var file strings.Builder
	if err := report.WriteCSV(&file, []report.Row{checked(t, "@a\t.house", "title: =1+1, \"Зал\"\nauthor: -Zoë; +2\n"+garden)}); err != nil {
		t.Fatal(err)
	}
	text, marked := strings.CutPrefix(file.String(), "\ufeff")
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		t.Fatalf("got %q, %v", file.String(), err)
	}
	want := []string{"'@a .house", `'=1+1, "Зал"`, "'-Zoë;' +2", "2", "1", "0", "0", "0", "can be won", "no dead ends", "1"}
	if diff := cmp.Diff(want, records[1][:len(want)]); diff != "" {
		t.Error(diff)
	}
}

func TestARefusedFilesNameIsMadePrintable(t *testing.T) {
	const file = "a\u009b\x1b[2J\u202eb.house"
	row := report.Refused(file, errors.New("cannot read "+file))
	if row.File != "ab.house" || row.Diagnostics[0].Message != "cannot read ab.house" {
		t.Errorf("got %+v", row)
	}
}
