package decor_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"latchkey/assets"
	"latchkey/assets/sound"
	"latchkey/houses"
	"latchkey/world/decor"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

func planOf(t *testing.T, text string) *plan.Plan {
	t.Helper()
	return worldtest.Start(t, text).Plan
}

func roomsCalled(names string) string {
	return "room " + strings.ReplaceAll(names, " ", "\nroom ") + "\n"
}

func TestAThemeIsWorkedOutFromAllTheNames(t *testing.T) {
	for names, want := range map[string]string{
		"Hall Kitchen Bedroom Garden":                           "house",
		"Hall Kitchen Bedroom Bathroom Attic Library Classroom": "house",
		"Bridge Galley":                             "house",
		"Bridge Galley Airlock":                     "spaceship",
		"Quarterdeck Galley Hold":                   "ship",
		"Drawbridge Great_hall Kitchen Battlements": "castle",
		"Classroom Gym Staff_room Playground":       "school",
		"Bus_stop Bakery Town_square Kitchen":       "town",
		"Prairie Swamp Desert Cave":                 "wilds",
	} {
		if got := planOf(t, roomsCalled(names)).Theme.Name; got != want {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
	for _, shipped := range houses.All() {
		want := cmp.Or(map[string]string{"siege": "castle"}[shipped.Name], "house")
		if got := planOf(t, shipped.Text()).Theme.Name; got != want {
			t.Errorf("%s has the theme %s", shipped.Name, got)
		}
	}
}

func TestEachThemeReadsAWordInItsOwnWay(t *testing.T) {
	for text, want := range map[string]string{
		"room Galley\ntheme ship":                  "ship_galley",
		"room Galley\nTheme Spaceship":             "spaceship_galley",
		"room Galley style=kitchen\ntheme ship":    "kitchen",
		"room Galley style=bilge\ntheme ship":      "ship_bilge",
		"room Galley style=ship_brig":              "ship_brig",
		"room Warehouse\ntheme town":               "storage",
		"room Service_tunnel\ntheme spaceship":     "spaceship_duct",
		"room Mountain_lake\ntheme wilds":          "wilds_lake",
		"room Cryo_vault\ntheme spaceship":         "spaceship_cryo_bay",
		"room Garden_hall\ntheme castle":           "castle_great_hall",
		"room Dinning":                             "dining_room",
		"room Kitchen_by_the_garden":               "kitchen",
		"room Rocky_chamber\ntheme house":          "cave",
		"room Zork The walls are of bare rock.":    "cave",
		"room Zork\nroom Cave\ndoor N-S Zork Cave": "cave",
		"room Zork\nroom Lawn\ndoor N-S Zork Lawn": "clearing",
	} {
		if got := planOf(t, text).Rooms[0].Kind.Name; got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestEveryThemeIsWhole(t *testing.T) {
	library, err := sound.Load()
	if err != nil {
		t.Fatal(err)
	}
	for i, theme := range decor.Standard().Themes {
		if _, found := library.Stream(sound.Tune(theme.Name)); !found {
			t.Errorf("%s has no tune", theme.Name)
		}
		if i > 0 && len(theme.Kinds) < 12 {
			t.Errorf("%s has %d kinds of room", theme.Name, len(theme.Kinds))
		}
		for family := range strings.FieldsSeq("door_front door_side gate_front gate_side grille_front grille_side stairs_up stairs_down") {
			has := func(state string) bool { return assets.Standard().Named(theme.Name+"_"+family+"_"+state) != nil }
			if states := []string{"open", "closed", "locked"}; slices.ContainsFunc(states, has) && len(slices.DeleteFunc(states, has)) > 0 {
				t.Errorf("%s lacks a state of %s", theme.Name, family)
			}
		}
	}
}

func TestPlainPicturesAreListedWithNamesToTry(t *testing.T) {
	p := planOf(t, "room Hall\nroom Libary\nitem key Hall MOVE\nitem lanturn Hall MOVE")
	got := decor.Standard().PlainPictures(p.House)
	if len(got) != 2 || got[0].Line != 2 || !slices.Contains(got[0].Try, "library") || !slices.Contains(got[1].Try, "lantern") {
		t.Errorf("got %+v", got)
	}
}

func TestANameIsReadByItsForm(t *testing.T) {
	for text, want := range map[string]string{
		"room Ada's_room":                       "bedroom",
		"room Ada’s_room\ntheme ship":           "ship_cabin",
		"room Captain's_cabin\ntheme ship":      "ship_captains_cabin",
		"room Fo'c'sle\ntheme ship":             "ship_forecastle",
		"room Room_7\ntheme school":             "school_classroom",
		"room Sitting_area":                     "parlour",
		"room Under_the_stairs":                 "storage",
		"room Forest_entrance":                  "forest",
		"room Kitchen_entrance":                 "hall",
		"room Canyon\ntheme house":              "wilds_canyon",
		"room Alien_jungle\ntheme spaceship":    "wilds_jungle",
		"room Gravity_control\ntheme spaceship": "spaceship_reactor_room",
		"room Entrance_to_Hades\ntheme wilds":   "crypt",
		"room Hall style=desert\ntheme house":   "wilds_desert",
	} {
		if got := planOf(t, text).Rooms[0].Kind.Name; got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestANameThatSaysNothingGetsAPlainRoom(t *testing.T) {
	for name := range strings.FieldsSeq("Room1 Dark_room Sand_room The Area '") {
		if room := &planOf(t, "theme house\nroom "+name).Rooms[0]; !room.IsPlain {
			t.Errorf("%s is a %s", name, room.Kind.Name)
		}
	}
}
