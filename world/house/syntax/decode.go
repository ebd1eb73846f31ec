package syntax

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"latchkey/world/plaintext"
)

// MaxFileBytes is the size of the largest house file.
const MaxFileBytes = 32 << 20

const maxLineBytes = 64 << 10

// Refusal is the reason why a file cannot be played at all.
type Refusal struct {
	Line   int // 0 when it is the file as a whole
	Reason string
}

func (r *Refusal) Error() string {
	if r.Line == 0 {
		return r.Reason
	}
	return fmt.Sprintf("line %d: %s", r.Line, r.Reason)
}

// PastLimit returns the refusal of something that is too large.
func PastLimit(line int, what, limit string) *Refusal {
	return &Refusal{line, what + " is past the limit of " + limit}
}

// Decode reads a text file by its byte-order mark, or with none as UTF-8. What is
// not UTF-8 is taken as Windows-1252, and guessed is then the first character
// that this decided. The error is a *Refusal, unless reading itself failed.
func Decode(file io.Reader) (text string, guessed Field, err error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return "", guessed, err
	}
	if len(data) > MaxFileBytes {
		return "", guessed, PastLimit(0, "the file", "32 MiB")
	}
	decoder := unicode.BOMOverride(transform.Nop)
	if bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")) {
		decoder = utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewDecoder() // BOMOverride takes its mark for UTF-16's
	}
	data, _, _ = transform.Bytes(decoder, data) // the decoders replace what they cannot read
	if kind := documentKind(data); kind != "" {
		return "", guessed, NotPlainText(kind)
	}
	if isBinary(data) {
		return "", guessed, &Refusal{Reason: "this is not a text file, or is UTF-16 without its byte-order mark; save it as plain text, in UTF-8"}
	}
	if utf8.Valid(data) {
		return string(data), guessed, nil
	}
	data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	return string(data), firstNonASCII(string(data)), nil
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

func firstNonASCII(text string) Field {
	number := 0
	for line := range lines(text) {
		number++
		if at := strings.IndexFunc(line, func(r rune) bool { return r >= utf8.RuneSelf }); at >= 0 {
			character, _ := utf8.DecodeRuneInString(line[at:])
			return Field{string(character), Span{number, at + 1, at + 2}}
		}
	}
	return Field{}
}

// Clean returns a text with printable lines and \n between them, or says which limit it is past.
func Clean(text string) (string, error) {
	var clean strings.Builder
	clean.Grow(len(text))
	number := 0
	for line, lineBreak := range lines(text) {
		number++
		if len(line) <= utf8.UTFMax*maxLineBytes {
			line = plaintext.Printable(line)
		}
		if len(line) > maxLineBytes {
			return "", PastLimit(number, "this line", "64 KiB a line")
		}
		clean.WriteString(line)
		if lineBreak != "" {
			clean.WriteByte('\n')
		}
	}
	if clean.Len() > MaxFileBytes {
		return "", PastLimit(0, "the file, as UTF-8,", "32 MiB")
	}
	return clean.String(), nil
}

// Lines yields each line of a text, whichever system's breaks it has.
func Lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range lines(text) {
			if !yield(line) {
				return
			}
		}
	}
}
