//go:build !js

package editor_test

import (
	"slices"
	"testing"

	"latchkey/scene/internal/editor"
	"latchkey/scene/store"
)

const hall = "room Hall\nroom Study\ndoor N-S Hall Study\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(t *testing.T, s *store.Store, file string) *editor.Draft {
	t.Helper()
	d, err := editor.Create(s, file, hall)
	must(t, err)
	return d
}

func newStore(t *testing.T) *store.Store { return store.New(store.Folder(t.TempDir())) }

func typeInto(t *testing.T, d *editor.Draft, text string) {
	t.Helper()
	for _, letter := range text {
		must(t, d.Write(d.Text()+string(letter)))
	}
}

func texts(versions []store.Version) (all []string) {
	for _, v := range versions {
		all = append(all, v.Text)
	}
	return all
}

func TestTypingSharesAVersionAndErasingBeginsAnother(t *testing.T) {
	s := newStore(t)
	d := create(t, s, "my.house")
	typeInto(t, d, "start Hall\n")
	must(t, d.Write(""))
	typeInto(t, d, "oops")
	if got, want := texts(s.Versions(d.ID())), []string{"oops", hall + "start Hall\n", hall}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	must(t, d.Revert(s.Versions(d.ID())[2]))
	typeInto(t, d, "#")
	if got := texts(s.Versions(d.ID())); got[0] != hall+"#" || !slices.Contains(got, "oops") {
		t.Errorf("after going back, got %q", got)
	}
}

func TestOpeningADraftWritesNothingAndAStaleEditKeepsBoth(t *testing.T) {
	s := newStore(t)
	newer := create(t, s, "my.house")
	older, _ := editor.Open(s, newer.ID())
	typeInto(t, newer, "# newer")
	editor.Open(s, newer.ID())
	typeInto(t, older, "# older")
	if got, want := texts(s.Drafts()), []string{hall + "# older", hall + "# newer"}; !slices.Equal(got, want) || older.File() != "my 2.house" {
		t.Errorf("got %q, the copy as %q", got, older.File())
	}
}

func TestASittingTakesUpAnothersWork(t *testing.T) {
	s := newStore(t)
	one := create(t, s, "my.house")
	other, _ := editor.Open(s, one.ID())
	typeInto(t, one, "#1")
	if !other.Refresh() || other.Refresh() {
		t.Error("it should change once")
	}
	typeInto(t, other, "#2")
	if got := texts(s.Drafts()); !slices.Equal(got, []string{hall + "#1#2"}) {
		t.Errorf("got %q", got)
	}
}

func TestDeletingCanBeUndone(t *testing.T) {
	s := newStore(t)
	d := create(t, s, "my.house")
	must(t, d.SetDeleted(true))
	if kept, _ := s.Draft(d.ID()); !kept.Deleted || create(t, s, "my.house").File() != "my.house" {
		t.Fatalf("it is %+v, or its name is still taken", kept)
	}
	must(t, d.SetDeleted(false))
	if kept, _ := s.Draft(d.ID()); kept.Deleted || kept.Text != hall || kept.File != "my 2.house" {
		t.Errorf("it came back as %+v", kept)
	}
}

func TestADraftKeepsItsFilesName(t *testing.T) {
	s := newStore(t)
	for _, c := range [][2]string{
		{"manor.house", "manor.house"}, {"manor.house", "manor 2.house"}, {"manor 2.house", "manor 3.house"},
		{`C:\class\pupil.txt`, "pupil.txt"}, {"a.sok level 1", "a.sok level 1.house"}, {"", "my.house"},
	} {
		if got := create(t, s, c[0]).File(); got != c[1] {
			t.Errorf("%q is kept as %q, want %q", c[0], got, c[1])
		}
	}
	d := create(t, s, "x")
	must(t, d.Rename("tower"))
	if kept, _ := s.Draft(d.ID()); kept.File != "tower.house" || kept.Text != hall {
		t.Errorf("renamed, it is %+v", kept)
	}
}

func TestAnEditInMidSittingKeepsAnothersWork(t *testing.T) {
	s := newStore(t)
	one := create(t, s, "my.house")
	typeInto(t, one, "#1")
	other, _ := editor.Open(s, one.ID())
	typeInto(t, other, "#2")
	typeInto(t, one, "#3")
	if got, want := texts(s.Drafts()), []string{hall + "#1#3", hall + "#1#2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheStepsOfATutorialShareADraftUntilItIsChanged(t *testing.T) {
	s := newStore(t)
	steps := []string{hall, hall + "start Hall\n", hall + "start Hall\ngoal reach Study\n"}
	try := func(step int) *editor.Draft {
		d, err := editor.OpenCopy(s, "Tutorial", steps[step], steps...)
		must(t, err)
		return d
	}
	for _, step := range []int{0, 2, 2, 1} {
		try(step)
		if got := texts(s.Drafts()); !slices.Equal(got, steps[step:step+1]) {
			t.Fatalf("after step %d, got %q", step, got)
		}
	}
	typeInto(t, try(1), "# mine")
	try(2)
	if got, want := texts(s.Drafts()), []string{steps[2], steps[1] + "# mine"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
