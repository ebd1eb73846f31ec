package house_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
	"latchkey/world/plan"
)

// FuzzRead holds that any file is either refused, or is a sound house that can
// be laid out and whose Text reads back to the same.
func FuzzRead(f *testing.F) {
	for _, untidy := range untidyFiles {
		f.Add(testdata(f, untidy.file))
	}
	f.Add(furnished + "title T\ngoal put ring chest\non pull lever with coin in Hall: open Hall N; say a; b; remove ring")
	f.Add("door NE-up A B key=k code=1\ndoor U-U B B\nitem k b MOVE\nitem b A FIXED container=locked key=k\n\x1b[0m")
	f.Add(testdata(f, "cloak.house"))
	f.Add(testdata(f, "heron.house"))
	f.Add("\xff\xfer\x00o\x00o\x00m\x00 \x00A\x00")
	f.Fuzz(func(t *testing.T, text string) {
		h, err := load.Resolve(nil, strings.NewReader(text))
		diagnostics := h.Diagnostics
		if err != nil {
			if _, refused := errors.AsType[*syntax.Refusal](err); !refused {
				t.Fatalf("the error %v is not a refusal", err)
			}
			return
		}
		checkShownText(t, h, diagnostics)
		checkRooms(t, h)
		checkDoors(t, h)
		checkItems(t, h)
		checkTextReadsBack(t, h, diagnostics)
		p := plan.Make(h.House)
		if f := p.Furnishing(h.Start); !f.Start.In(p.Rooms[h.Start].Area) {
			t.Errorf("the player starts at %v, outside the room", f.Start)
		}
	})
}

func checkShownText(t *testing.T, h load.Resolved, diagnostics []house.Diagnostic) {
	lines := strings.Split(h.Text, "\n")
	shown := slices.Concat(lines, describe(h))
	for _, d := range diagnostics {
		if d.Line < 1 || d.Line > len(lines) {
			t.Errorf("%v is outside the file's %d lines", d, len(lines))
		}
		shown = append(shown, d.Message)
	}
	for _, text := range shown {
		if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
			t.Errorf("%q is not safe to show", text)
		}
	}
}

func checkRooms(t *testing.T, h load.Resolved) {
	for id, room := range h.Rooms {
		if found, ok := h.RoomNamed(room.Name); room.Name == "" || !ok || int(found) != id {
			t.Errorf("the room %q is not found by its name", room.Name)
		}
	}
}

func checkDoors(t *testing.T, h load.Resolved) {
	for id, door := range h.Doors {
		for side, end := range door.Ends {
			want := []house.Exit{{Door: house.DoorID(id), Side: uint8(side)}}
			if got := h.ExitsToward(end.Room, end.Dir); end.Dir.Name == "" || !slices.Equal(got, want) {
				t.Errorf("%q leads through %v, want %v", end.Dir.Name, got, want)
			}
		}
	}
}

func checkItems(t *testing.T, h load.Resolved) {
	for id, item := range h.Items {
		if item.Name == "" || !slices.Contains(h.ItemsNamed(item.Name), house.ItemID(id)) {
			t.Errorf("the item %q is not found by its name", item.Name)
		}
		outermost := house.ItemID(id)
		for depth := 1; h.Items[outermost].Place.Container != house.NoItem; depth++ {
			outermost = h.Items[outermost].Place.Container
			if depth > house.MaxNesting || !h.Items[outermost].CanHold() {
				t.Fatalf("the item %q is too deep, or in no container", item.Name)
			}
		}
		if h.Items[outermost].Place == house.InHand() {
			continue
		}
		if room := h.Rooms[h.Items[outermost].Place.Room]; !slices.Contains(room.Items, outermost) {
			t.Errorf("%q does not list what holds %q", room.Name, item.Name)
		}
	}
}

func checkTextReadsBack(t *testing.T, h load.Resolved, diagnostics []house.Diagnostic) {
	again, saidAgain := read(t, h.Text)
	// The text is clean, so its encoding and its columns may not be the file's.
	lines := func(diagnostics []house.Diagnostic) (said []string) {
		for _, d := range diagnostics {
			if !strings.Contains(d.Message, "Windows-1252") {
				said = append(said, d.In(""))
			}
		}
		return said
	}
	if diff := cmp.Diff([]any{h.Text, describe(h), lines(diagnostics)}, []any{again.Text, describe(again), lines(saidAgain)}); diff != "" {
		t.Errorf("Text reads differently (-first +again):\n%s", diff)
	}
}
