package decor

import (
	"fmt"
	"strings"
	"testing"

	"latchkey/assets"
	"latchkey/assets/figure"
	"latchkey/world/house"
)

// crowd returns people of one look, with many names and each pronoun.
func crowd(look house.Name) (people []figure.Figure) {
	for i := range 120 {
		pronoun := [...]house.Pronoun{"", house.He, house.She}[i%3]
		person := house.Item{Name: house.Name(fmt.Sprint("extra", i)), Look: look, Pronoun: pronoun}
		people = append(people, LookOf(&person).Figure)
	}
	return people
}

func TestEveryLayerThatIsWornIsDrawnAndNoOther(t *testing.T) {
	worn := map[string]bool{}
	for _, name := range Roles() {
		for _, f := range crowd(name) {
			for _, layer := range [...]figure.Layer{f.Head, f.Face, f.Hair, f.Beard, f.Eyewear, f.Clothes.Layer, f.Hat.Layer, f.Held} {
				worn[string(layer)] = true
			}
		}
	}
	delete(worn, "")
	for layer := range worn {
		if assets.Standard().Named(layer) == nil {
			t.Errorf("there is no sprite %s", layer)
		}
	}
	kinds := setOf("head face hair beard eyes clothes band hat hood held")
	for _, sprite := range assets.Standard().All() {
		layer := strings.TrimPrefix(sprite.Name, "closeup_")
		if kind, _, _ := strings.Cut(layer, "_"); kinds[kind] && !worn[layer] {
			t.Errorf("nobody wears %s", sprite.Name)
		}
	}
}

func TestEveryRoleDiffersFromEverySideOnTheSamePerson(t *testing.T) {
	seen := map[string]string{}
	for _, name := range Roles()[1:] { // the first is dressed as a woman or a man may be
		look := LookOf(&house.Item{Name: "Ada", Look: name})
		for facing := range figure.West + 1 {
			view := fmt.Sprint(name, " facing ", facing)
			pixels := string(look.Sprite(figure.Pose{Facing: facing}).Pix)
			if other, taken := seen[pixels]; taken {
				t.Errorf("%s looks like %s", view, other)
			}
			seen[pixels] = view
		}
	}
}

func TestARoleFixesClothesButNotSkinOrHair(t *testing.T) {
	for _, r := range roles {
		if !r.isTrade() {
			continue
		}
		skins, hair, clothes := map[figure.Dye]bool{}, map[figure.Layer]bool{}, map[figure.Layer]bool{}
		for _, f := range crowd(house.Name(r.name)) {
			skins[f.Skin] = true
			hair[f.Hair] = true
			clothes[f.Clothes.Layer] = true
		}
		if len(skins) != len(complexions) || len(hair) < 8 || len(clothes) != 1 {
			t.Errorf("%s has %d skins, %d kinds of hair and %d of clothes", r.name, len(skins), len(hair), len(clothes))
		}
	}
}

func TestPlainNamesGiveDifferentPeopleAndAlwaysTheSame(t *testing.T) {
	seen := map[Look]string{}
	for name := range strings.FieldsSeq("Ada Ben Chen Dara Eli Femi Gus Hana Ivo Jo Kwame Lena Mo Nia Olle Priya Quin Rosa Sam Tomas") {
		look := LookOf(&house.Item{Name: house.Name(name)})
		if other, taken := seen[look]; taken {
			t.Errorf("%s looks like %s", name, other)
		}
		seen[look] = name
		if LookOf(&house.Item{Name: house.Name(strings.ToLower(name))}) != look {
			t.Errorf("%s has changed", name)
		}
	}
}

func TestNamesPickRoles(t *testing.T) {
	for name, want := range map[house.Name]string{
		"Doctor_Okafor": "doctor", "Dr. Who": "doctor", "old_baker": "baker", "HeadChef": "cook", "pirate_cook": "cook",
		"Captain_Cook": "captain", "Mr_Baker": "man", "keeper_of_the_queen": "person", "queen's_guard": "guard",
		"pirate_girl": "pirate", "butler_robot": "butler", "cabin_boy": "sailor", "police_officer": "police",
		"Cookie": "person", "Viking": "warrior", "Hawking": "person", "": "person",
	} {
		if got := LookOf(&house.Item{Name: name}).Role; got != want {
			t.Errorf("%q is a %s, want a %s", name, got, want)
		}
	}
}

func TestEachWordPicksItsOwnRole(t *testing.T) {
	for _, r := range roles {
		for word := range strings.FieldsSeq(r.name + " " + r.words) {
			if got := LookOf(&house.Item{Name: house.Name(word)}).Role; got != r.name {
				t.Errorf("%s is a %s, want a %s", word, got, r.name)
			}
		}
	}
}

func TestALookWinsOverTheName(t *testing.T) {
	for word := range strings.FieldsSeq("girl boy woman man granny grandad chef doctor guard captain wizard queen robot ghost") {
		want := strings.Replace(word, "chef", "cook", 1)
		if got := LookOf(&house.Item{Name: "pirate", Look: house.Name(word)}).Role; got != want {
			t.Errorf("look=%s gives a %s", word, got)
		}
	}
}

func TestWordsAndPronounsGuideTheBody(t *testing.T) {
	if f := LookOf(&house.Item{Name: "old_baker"}); f.HairColour != steel && f.HairColour != white {
		t.Error("the old baker is not grey")
	}
	if f := LookOf(&house.Item{Name: "pirate_girl"}); f.Build != figure.Small {
		t.Error("the pirate girl is not small")
	}
	if f := LookOf(&house.Item{Name: "robot_butler"}); f.Head != robots.head {
		t.Error("the robot butler is not a robot")
	}
	if f := LookOf(&house.Item{Name: "Hal", Pronoun: house.It}); f.Role != "robot" {
		t.Error("it is not a robot")
	}
	for i := range 50 {
		if f := LookOf(&house.Item{Name: house.Name(fmt.Sprint("king", i)), Pronoun: house.She}); f.Beard != "" {
			t.Error("she has a beard")
		}
	}
}

func TestOnlyAnUndescribedPlayerKeepsTheirOwnSprites(t *testing.T) {
	for player, want := range map[house.Character]bool{
		{}: false, {Text: "A cadet."}: false, {Look: "xyzzy"}: false, {Name: "Mira"}: true, {Look: "pirate"}: true,
	} {
		if _, layered := PlayerLook(player, ""); layered != want {
			t.Errorf("%+v: layered is %t", player, layered)
		}
	}
}
