package link

import (
	"errors"
	"os"
	"strings"
	"testing"

	"latchkey/world/house/syntax"

	"pgregory.net/rapid"
)

var shed = House{File: "shed.house", Text: "title Zoë's </script> shed\nroom Shed\nstart Shed\n"}

func TestAVersion1LinkStillOpens(t *testing.T) {
	fixture, err := os.ReadFile("testdata/version1.link")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Decode(strings.TrimSpace(string(fixture))); err != nil || got != shed {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnyBytesComeBackUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := House{File: "a.house", Text: string(rapid.SliceOf(rapid.Byte()).Draw(t, "text"))}
		if got, err := Decode("#" + Encode(sent)); err != nil || got != sent {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestAnOddNameLeavesTheTextAlone(t *testing.T) {
	for _, name := range []string{"", "two\nlines", strings.Repeat("é", 300)} {
		if got, err := Decode(Encode(House{name, shed.Text})); err != nil || got.Text != shed.Text {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}

func TestALinkCutAnywhereIsCalledCutOff(t *testing.T) {
	whole := Encode(shed)
	for end := len(prefix); end < len(whole); end++ {
		if _, err := Decode(whole[:end]); !errors.Is(err, errDamaged) {
			t.Errorf("%s: got %v", whole[:end], err)
		}
	}
}

func TestOtherFragments(t *testing.T) {
	for name, c := range map[string]struct {
		fragment string
		want     error
	}{
		"none":              {"", ErrNoHouse},
		"an anchor":         {"#top", ErrNoHouse},
		"a later version":   {"#house=2.AAAA", errNewer},
		"ending a sentence": {Encode(shed) + ").", nil},
		"past the limit":    {Encode(House{"big.house", strings.Repeat("#", syntax.MaxFileBytes+1)}), errTooLarge},
	} {
		if _, err := Decode(c.fragment); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
