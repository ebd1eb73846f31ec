package scene

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"latchkey/input"
)

func TestSystemFontsAreSoughtOnlyForAMissingGlyph(t *testing.T) {
	cache := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", cache)
	sought := func() bool {
		_, err := os.Stat(filepath.Join(cache, "latchkey"))
		return err == nil
	}
	newPlayer(t, nil).view()
	p := newPlayer(t, shipped(t, "cottage"))
	p.say("look", "take ключ")
	p.mustShow("ключ")
	if sought() {
		t.Error("they were sought for text that the embedded fonts cover")
	}
	p.say("take 钥匙")
	p.mustShow("钥匙")
	if !sought() {
		t.Error("they were not sought for Chinese")
	}
}

func TestALongLineOfWideLettersKeepsItsEndInSight(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	p := newPlayer(t, shipped(t, "cottage"))
	p.say("look")
	p.send(input.Frame{Text: "take " + strings.Repeat("图书馆", 20) + "钥匙"})
	p.mustShow("图书馆钥匙")
}
