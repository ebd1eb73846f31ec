package decor

import (
	"strings"
	"testing"

	"latchkey/world/house"
)

func TestKindOf(t *testing.T) {
	tests := []struct {
		name, style house.Name
		want        string // empty for a general kind
	}{
		{"Master_bedroom", "", "bedroom"},
		{"masterbedroom", "", "bedroom"},
		{"LivingRoom", "", "living_room"},
		{"kitchen2", "", "kitchen"},
		{"KITCHEN", "", "kitchen"},
		{"Kitchen", "cellar", "cellar"},
		{"Kitchen", "xyzzy", "kitchen"},
		{"Xyzzy", "", ""},
		{"42", "", ""},
	}
	for _, test := range tests {
		scheme := Standard().SchemeOf(&house.House{Rooms: []house.Room{{Name: test.name, Style: test.style}}})
		kind := scheme.Kinds[0]
		if test.want == "" && !scheme.Plain[0] || test.want != "" && kind.Name != test.want {
			t.Errorf("%s style=%s: got %s, want %q", test.name, test.style, kind.Name, test.want)
		}
	}
}

func TestIconOf(t *testing.T) {
	tests := []struct {
		why  string
		item house.Item
		want string
	}{
		{"the last word, in the plural", house.Item{Name: "odd_keys"}, "key"},
		{"a pair of words before one", house.Item{Name: "rusty_keys"}, "rusty_key"},
		{"two words as one", house.Item{Name: "hour_glass"}, "hourglass"},
		{"the head of a phrase", house.Item{Name: "bottle_of_water"}, "bottle"},
		{"what follows a head that is not known", house.Item{Name: "bunch_of_keys"}, "key"},
		{"no picture before a wrong one", house.Item{Name: "bulletin_board"}, ""},
		{"a word that only icon= may use", house.Item{Name: "xyzzy", Icon: "board"}, "log"},
		{"a live animal", house.Item{Name: "hungry_bear", Fixed: true}, "grizzly"},
		{"one that can be carried", house.Item{Name: "old_bear"}, "teddy"},
		{"a toy that cannot", house.Item{Name: "toy_bear", Fixed: true}, "teddy"},
		{"a pair of words with an owner", house.Item{Name: "wizard's_hat"}, "wizard_hat"},
		{"a fixed item that is named as a person", house.Item{Name: "old_baker", Fixed: true}, "baker"},
		{"no person in a longer word", house.Item{Name: "iron_wristguard", Fixed: true}, ""},
		{"icon= before the name", house.Item{Name: "key", Icon: "gem"}, "gem"},
		{"the name before the action", house.Item{Name: "gem", Action: house.Unlock}, "gem"},
		{"the action, failing the name", house.Item{Name: "xyzzy", Action: house.Unlock}, "key"},
	}
	for _, test := range tests {
		if got := Standard().IconOf(&test.item).Name; got != test.want {
			t.Errorf("%s: got %q, want %q", test.why, got, test.want)
		}
	}
}

func TestShortEndingsDoNotMatch(t *testing.T) {
	for _, name := range []house.Name{"monkey", "malarkey"} {
		if Standard().IconOf(&house.Item{Name: name}).Name == "key" {
			t.Errorf("%s is drawn as a key", name)
		}
	}
}

func TestUnknownItemIsABundle(t *testing.T) {
	if icon := Standard().IconOf(&house.Item{Name: "xyzzy"}); icon.Name != "" || !strings.HasPrefix(icon.Sprite.Name, "bundle_") {
		t.Errorf("got the icon %q, drawn as %s", icon.Name, icon.Sprite.Name)
	}
}

func TestPieceOf(t *testing.T) {
	tests := []struct {
		item house.Item
		want string // empty if it is drawn as an icon
	}{
		{house.Item{Name: "old_bed", Fixed: true}, "bed"},
		{house.Item{Name: "xyzzy", Icon: "bed", Fixed: true}, "bed"},
		{house.Item{Name: "old_bed"}, ""},
		{house.Item{Name: "hairbrushes", Fixed: true}, ""},
		{house.Item{Name: "bed_key", Fixed: true}, ""},
	}
	for _, test := range tests {
		got := ""
		if piece := Standard().Themes[0].PieceOf(&test.item); piece != nil {
			got = piece.Name
		}
		if got != test.want {
			t.Errorf("%s, fixed %v: got %q, want %q", test.item.Name, test.item.Fixed, got, test.want)
		}
	}
}
