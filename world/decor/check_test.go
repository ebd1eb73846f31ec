package decor_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"latchkey/world/decor"
	"latchkey/world/load"
)

func TestCheckWarnsOfPicturesThatDoNotExist(t *testing.T) {
	h, err := load.Resolve(nil, strings.NewReader(`room A style=zzyzx
room B style=cellar
item x A MOVE icon=gem
item y A MOVE icon=zzyzx
item z A STATIONARY icon=wardrobe
item zzyzx A MOVE`))
	if err != nil {
		t.Fatal(err)
	}
	var lines []int
	for _, d := range decor.Standard().ThemeOf(h.House).Check(h.House) {
		lines = append(lines, d.Line)
	}
	if want := []int{1, 4}; !slices.Equal(lines, want) {
		t.Errorf("warned of lines %v, want %v", lines, want)
	}
}

func TestAuthorsAreToldOfEveryKindOfRoom(t *testing.T) {
	page, err := os.ReadFile("../../docs/house-format.md")
	if err != nil {
		t.Fatal(err)
	}
	_, list, _ := strings.Cut(string(page), "The kinds are")
	list, _, _ = strings.Cut(list, "\n\n")
	listed := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(" ,.\n", r) })
	for _, kind := range decor.Standard().Kinds {
		if kind.Theme == nil && !strings.HasPrefix(kind.Name, "general_") && !slices.Contains(listed, kind.Name) {
			t.Errorf("docs/house-format.md does not list %s", kind.Name)
		}
	}
}
