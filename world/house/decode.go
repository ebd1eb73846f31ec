package house

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

var lineBreaks = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// decode turns a file in any common encoding into UTF-8 with \n line breaks,
// plain spaces and no control characters.
func decode(data []byte) (string, *Refusal) {
	if len(data) > MaxFileBytes {
		return "", pastLimit(0, "the file", "32 MiB")
	}
	if wide := wideEncoding(data); wide != nil {
		data = convert(wide, data)
	}
	if isBinary(data) {
		return "", &Refusal{Reason: "this is not a text file; save the house as plain text"}
	}
	var clean strings.Builder
	clean.Grow(len(data))
	number := 0
	for line := range strings.Lines(lineBreaks.Replace(string(data))) {
		number++
		body, ended := strings.CutSuffix(line, "\n")
		// Line by line, since a file edited on two systems can mix encodings.
		if !utf8.ValidString(body) {
			body = string(convert(charmap.Windows1252, []byte(strings.TrimPrefix(body, "\ufeff"))))
		}
		if len(body) <= 4*maxLineBytes {
			body = Printable(body)
		}
		if len(body) > maxLineBytes {
			return "", pastLimit(number, "this line", "64 KiB a line")
		}
		clean.WriteString(body)
		if ended {
			clean.WriteByte('\n')
		}
	}
	if clean.Len() > MaxFileBytes {
		return "", pastLimit(0, "the file, as UTF-8,", "32 MiB")
	}
	return clean.String(), nil
}

// escapeSequence matches the colour codes and window titles in text copied from
// a terminal. Dropping only their escape character would leave "[31m" behind.
var escapeSequence = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\a\x1b]*(\a|\x1b\\)`)

// Printable makes one line of outside text safe to show: every kind of space
// becomes a plain one, and control and invisible characters go.
func Printable(text string) string {
	if strings.Contains(text, "\x1b") {
		text = escapeSequence.ReplaceAllString(text, "")
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		const joiner, nonJoiner = '\u200d', '\u200c' // some scripts need these to spell
		switch {
		case ' ' <= r && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && r != joiner && r != nonJoiner:
			return -1
		}
		return r
	}, text))
}

func convert(from encoding.Encoding, data []byte) []byte {
	// These decoders replace what they cannot read, and so never fail.
	converted, _ := from.NewDecoder().Bytes(data)
	return converted
}

func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	if starts("\xff\xfe\x00\x00") || starts("\x00\x00\xfe\xff") {
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	}
	// With no mark, UTF-16 shows by the zero half of each ASCII character.
	var zeros [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(half int) bool { return zeros[half] > len(sample)/10 && zeros[1-half] <= zeros[half]/10 }
	switch {
	case starts("\xff\xfe"), starts("\xfe\xff"), mostly(1):
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case mostly(0):
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	return nil
}

// isBinary allows a stray control character, as editors and terminals leave them.
func isBinary(data []byte) bool {
	const allowedStrays = 4
	strays := 0
	for _, b := range data {
		if b < '\a' || '\r' < b && b < ' ' && b != '\x1b' {
			strays++
		}
	}
	return strays > allowedStrays+len(data)/50
}
