package plaintext_test

import (
	"testing"

	"latchkey/world/plaintext"
)

func TestPrintable(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"plain", "Café №1 <b>", "Café №1 <b>"},
		{"controls", "a\x00\a\b\x7fb", "ab"},
		{"8-bit controls", "a\u009b\u009db", "ab"},
		{"lone escape", "a\x1bb", "ab"},
		{"colour codes", "\x1b[31mred\x1b[0m", "red"},
		{"window title", "a\x1b]0;title\ab", "ab"},
		{"direction overrides and zero widths", "a\u202e\u200b\u00adb", "ab"},
		{"line breaks", "a\r\nb", "a  b"},
		{"joiners that spell", "می\u200cرود", "می\u200cرود"},
	}
	for _, test := range tests {
		if got := plaintext.Printable(test.text); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
