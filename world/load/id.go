package load

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"
)

// ID is the name under which a house's saves and records are kept.
type ID string

// IDFor names a house after its file. The origin, such as a full path, tells
// apart files of one name.
func IDFor(file, origin string) ID {
	return ID(fmt.Sprintf("%s%08x", IDPrefix(file), crc32.ChecksumIEEE([]byte(origin))))
}

// IDPrefix returns what the IDs of all files of one name begin with.
func IDPrefix(file string) string {
	const longest = 40
	letters := []rune(strings.ToLower(stem(file)))
	return strings.Map(safeLetter, string(letters[:min(len(letters), longest)])) + "-"
}

// Valid reports whether an ID from outside can safely name a folder.
func (id ID) Valid() bool {
	return id != "" && strings.Map(safeLetter, strings.ToLower(string(id))) == string(id)
}

// safeLetter keeps only what means the same in a file's name on every system.
func safeLetter(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
		return r
	}
	return '_'
}
