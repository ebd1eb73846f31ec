package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

var errNewer = errors.New("it is from a newer Latchkey")

// IsDocument reports whether a file begins as a save or a backup does.
func IsDocument(data []byte) bool {
	rest, opens := bytes.CutPrefix(bare(data), []byte("{"))
	return opens && !bytes.HasPrefix(rest, []byte(`\`)) // as rich text does
}

// bare drops the byte-order mark that an editor may have added, and the space round a document.
func bare(data []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))) }

func decode[T any](data []byte, document *T) error {
	var h header
	err := unmarshal(data, &h)
	switch {
	case err != nil:
		return err
	case h.Format > format:
		return errNewer
	case h.Format < 1:
		return errors.New("it has no format number")
	}
	return unmarshal(data, document)
}

// unmarshal says what is wrong with a document in a player's words.
func unmarshal[T any](data []byte, document *T) error {
	data = bare(data)
	err := json.Unmarshal(data, document)
	if err == nil {
		return nil
	}
	var whole json.RawMessage
	isCutShort := errors.Is(json.NewDecoder(bytes.NewReader(data)).Decode(&whole), io.ErrUnexpectedEOF)
	malformed, isMalformed := errors.AsType[*json.SyntaxError](err)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case len(data) == 0:
		return errors.New("it is empty")
	case isCutShort:
		return errors.New("it is cut short")
	case isMalformed && bytes.Contains(data, []byte("\n")): // someone may have been editing it
		line := 1 + bytes.Count(data[:malformed.Offset-1], []byte("\n"))
		return fmt.Errorf("it has a mistake on line %d, or just before", line)
	case isMistyped && mistyped.Field != "":
		return fmt.Errorf("its %q has the wrong kind of value", mistyped.Field)
	}
	return errors.New("it is not as Latchkey writes it")
}
