package editor

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"pgregory.net/rapid"

	"latchkey/world/load"
)

func TestUndoAndRedoPassThroughEveryText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, texts := NewBuffer(""), []string{""}
		for _, text := range rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("aéè\n")))).Draw(t, "texts") {
			b.Set(text, "")
			texts = slices.Compact(append(texts, text))
		}
		for _, want := range slices.Backward(texts[:len(texts)-1]) {
			if caret, _ := b.Undo(); b.Text() != want || !utf8.ValidString(want[:caret]) {
				t.Fatalf("undo gives %q at %d, want %q", b.Text(), caret, want)
			}
		}
		for _, want := range texts[1:] {
			b.Redo()
			if b.Text() != want {
				t.Fatalf("redo gives %q, want %q", b.Text(), want)
			}
		}
	})
}

func TestTheEditorPlaysATextAsAFileOfItWouldBePlayed(t *testing.T) {
	describe := func(h *load.House, err error) string {
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(h.Text(), h.Diagnostics, len(h.Plan.Rooms), len(h.Plan.Doors), len(h.Story.Rules))
	}
	unusual := []string{"", "\ufeff" + inn, "{\\rtf1\n" + inn, "room Hall room Den door N-S open Hall Den start Hall", "room Hall\nroom Den door N-S\nopen Hall Den\nstart Hall"}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.Custom(jumble), rapid.SampledFrom(unusual)).Draw(t, "text")
		if got, want := describe(NewBuffer(text).House("id", "a.house")), describe(load.Read("id", "a.house", strings.NewReader(text))); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}

func TestThePlanAndTheGameShareOneLayout(t *testing.T) {
	b := NewBuffer(inn)
	source, _ := b.Source()
	played, _ := b.House("id", "inn.house")
	if blueprint, _ := NewBlueprint(source, played); blueprint.game.Plan != played.Plan {
		t.Error("the house was laid out twice")
	}
}

func TestAPictureIsWrittenIntoTheTextThatNamesIt(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 4, 4))
	picture.Set(1, 1, color.White)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	const text = inn + "item orb Hall MOVE png=orb.png\n"
	change, err := NewBuffer(text).WithPictures(fstest.MapFS{"orb.png": {Data: file.Bytes()}})
	if err != nil || !strings.HasPrefix(change.Text, text) || !slices.Equal(sourceOf(t, change.Text).Diagnostics, sourceOf(t, inn).Diagnostics) {
		t.Errorf("got %v, and\n%s", err, change.Text)
	}
	for before, want := range map[string]string{text: "orb.png", inn: "no line asks"} {
		if _, err := NewBuffer(before).WithPictures(fstest.MapFS{"orb.png": {Data: []byte("a letter")}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
