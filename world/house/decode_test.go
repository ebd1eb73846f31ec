package house_test

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"latchkey/world/load"
)

func TestEncodingsReadAsClean(t *testing.T) {
	const clean = "room Café It’s warm.\nitem crêpe Café MOVE\nstart Café\n"
	const want = "room Café <It’s warm.>\nitem crêpe Café MOVE\nstart Café"
	encoded := func(e encoding.Encoding, text string) string {
		data, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	replaced := func(from, to string) string { return strings.ReplaceAll(clean, from, to) }
	rows := []row{
		{"Windows-1252", encoded(charmap.Windows1252, clean), want, `1 warning: read as Windows-1252, which makes this character "é"`},
		{"Windows-1251", encoded(charmap.Windows1251, "start Зал\nroom Зал"), "room Çàë\nstart Çàë", "1 warning: save it as UTF-8"},
	}
	if refusal := refusalOf(t, encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean)); !strings.Contains(refusal.Reason, "UTF-16 without") {
		t.Errorf("UTF-16 with no mark gives %q", refusal)
	}
	for name, text := range map[string]string{
		"UTF-8":               clean,
		"UTF-8 with BOM":      "\ufeff" + clean,
		"UTF-16LE with BOM":   encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16BE with BOM":   encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-32":              encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean),
		"CRLF":                replaced("\n", "\r\n"),
		"CR":                  replaced("\n", "\r"),
		"tabs":                replaced(" ", "\t"),
		"no-break spaces":     replaced(" ", "\u00a0"),
		"trailing spaces":     replaced("\n", "  \n"),
		"indented":            replaced("\n", "\n    "),
		"no final newline":    strings.TrimSuffix(clean, "\n"),
		"comments":            replaced("\n", " # note\n"),
		"decomposed accents":  replaced("é", "e\u0301"),
		"accents of one case": replaced("start Café", "start CAFE\u0301"),
		"colour codes":        replaced("MOVE", "\x1b[1;31mMOVE\x1b[0m"),
		"DOS end of file":     clean + "\x1a",
	} {
		rows = append(rows, row{name, text, want, ""})
	}
	checkRows(t, "", rows)
}

func TestControlCharactersNeverSurvive(t *testing.T) {
	checkRows(t, twoRooms, []row{
		{"in a name", "item c\x1b[2Ju\u009bp Hall MOVE", "item cup Hall MOVE", ""},
		{"in text", "intro Be\a\b\u202eware", "intro <Beware>", ""},
		{"in a message", "wh\x1b]0;x\aat", "", `1 error: "what" is not a statement`},
	})
}

func TestFailureToReadIsPassedOn(t *testing.T) {
	broken := errors.New("the disk is gone")
	if _, err := load.Resolve(nil, iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("got %v, want %v", err, broken)
	}
}
