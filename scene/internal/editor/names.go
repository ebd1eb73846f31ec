package editor

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"

	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// fileName makes a name fit to download a house under. One that already is, stays as it is.
func fileName(file string) string {
	const longest = 100
	letters := []rune(strings.Trim(load.BaseName(plaintext.Printable(file)), " ./"))
	name := cmp.Or(string(letters[:min(len(letters), longest)]), "my")
	if extension := strings.ToLower(path.Ext(name)); extension != ".house" && extension != ".txt" {
		name += ".house"
	}
	return name
}

var copyNumber = regexp.MustCompile(` \d+$`)

// freeName numbers a name if one of the author's houses has it: my.house, my 2.house.
func freeName(s *store.Store, file string) string {
	taken := map[string]bool{}
	for _, draft := range s.Drafts() {
		taken[draft.File] = taken[draft.File] || !draft.Deleted
	}
	name := fileName(file)
	extension := path.Ext(name)
	stem := copyNumber.ReplaceAllString(strings.TrimSuffix(name, extension), "")
	for n := 2; taken[name]; n++ {
		name = stem + " " + strconv.Itoa(n) + extension
	}
	return name
}
