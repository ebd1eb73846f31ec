// Package link packs a whole house into the fragment of a URL, so that it can be
// shared with no server to keep it.
//
// A fragment is "house=", a version, a full stop and a payload. In version 1 the
// payload is the file's name, a newline and the file, compressed by zlib and
// written in unpadded URL-safe base64. Links outlive releases: a change to this
// takes a new version, and the old ones must still be read.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// House is a house file and its name.
type House struct{ File, Text string }

// Listed is a house that a site's title screen lists.
type Listed struct {
	House
	Title, Author string
}

const (
	prefix      = "house="
	version     = 1
	longestName = 255
)

// ErrNoHouse is the error for a fragment that is not a share link at all.
var ErrNoHouse = errors.New("the link has no house in it")

var (
	errDamaged  = errors.New("the link is cut off or damaged. Ask for it again, or for the house as a file")
	errNewer    = errors.New("the link is from a newer Latchkey")
	errTooLarge = fmt.Errorf("the link unpacks to more than %d MB, which is the limit for a house", syntax.MaxFileBytes>>20)
)

// Encode returns the fragment for a house, without the "#".
func Encode(h House) string {
	name := plaintext.Printable(h.File)
	name = strings.ToValidUTF8(name[max(0, len(name)-longestName):], "")
	var packed bytes.Buffer
	// The level is a valid one, and a buffer takes everything.
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = io.WriteString(writer, name+"\n"+h.Text)
	_ = writer.Close()
	return prefix + strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Decode returns the house in a fragment, which may start with its "#".
func Decode(fragment string) (House, error) {
	rest, found := strings.CutPrefix(strings.TrimPrefix(fragment, "#"), prefix)
	if !found {
		return House{}, ErrNoHouse
	}
	number, payload, _ := strings.Cut(rest, ".")
	switch v, err := strconv.Atoi(number); {
	case err != nil || v < 1:
		return House{}, errDamaged
	case v > version:
		return House{}, errNewer
	}
	// A link picks up the punctuation of the sentence that it is sent in.
	return unpack(strings.TrimRight(payload, ".,;:!?)"))
}

func unpack(payload string) (House, error) {
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload)))
	if err != nil {
		return House{}, errDamaged
	}
	const largest = longestName + len("\n") + syntax.MaxFileBytes
	var unpacked strings.Builder
	_, err = io.Copy(&unpacked, io.LimitReader(reader, int64(largest)+1))
	name, text, named := strings.Cut(unpacked.String(), "\n")
	switch {
	case unpacked.Len() > largest || len(text) > syntax.MaxFileBytes:
		return House{}, errTooLarge
	case err != nil || !named || len(name) > longestName:
		return House{}, errDamaged
	}
	return House{name, text}, nil
}
