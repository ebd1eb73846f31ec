package house_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"latchkey/world/blocks"
	"latchkey/world/load"
)

const tiledRooms = "room Hall\nroom Store\ndoor E-W Hall Store\nitem coin Store MOVE\nstart Hall\n"

func readTiled(t *testing.T, folder fstest.MapFS, tiles string) (load.Resolved, string) {
	t.Helper()
	h, err := load.Resolve(folder, strings.NewReader(tiledRooms+tiles))
	diagnostics := h.Diagnostics
	if err != nil {
		t.Fatal(err)
	}
	var messages []string
	for _, d := range diagnostics {
		messages = append(messages, d.In("f"))
	}
	return h, strings.Join(messages, "\n")
}

func gridOf(h load.Resolved) []string {
	if h.Rooms[1].Tiles == nil {
		return nil
	}
	b := blocks.NewBoard(h.Rooms[1].Tiles.Level)
	return b.Rows(b.Bounds())
}

func TestTiles(t *testing.T) {
	tests := []struct {
		name, text string
		want       []string
		message    string
	}{
		{"markers", "tiles Store 1=W c=coin\n#####\n1@$.#\n#c###\nend\n", []string{"#####", "1@$.#", "#c###"}, ""},
		{"a gate is cut for an unmarked door", "tiles Store\n#####\n#@$.#\n#####\nEND", []string{"#####", " @$.#", "#####"}, ""},
		{"a missing wall is added", "tiles Store\n@$.\nend", []string{" ### ", " @$.#", " ### "}, ""},
		{"no end", "tiles Store\n###\n#@#\n###\ntitle T", []string{"###", " @#", "###"}, `f:6: warning: this grid has no "end"`},
		{"an untied marker", "tiles Store\n####\n#@z#\n####\nend", []string{"####", " @z#", "####"}, "f:6: warning: the marker z stands for nothing"},
		{"an unknown tile", "tiles Store\n###\n#?#\nend", nil, `f:8: error: column 2 has '?'`},
		{"two starts", "tiles Store\n@@\nend", nil, "f:7: error: column 2 has a second start"},
		{"a marker on the wrong side", "tiles Store a=W\n####\n#@ a\n####\nend", nil, "f:6: error: the marker a is not on the side"},
		{"a marker walled off", "tiles Store c=coin\n#####\n#@#c#\n#####\nend", nil, "f:8: error: walls cut the marker c off"},
		{"a marker for nothing", "tiles Store c=cup\n@c\nend", nil, `has no door or item "cup"`},
		{"no such door to open", "tiles Store opens=N\n@$.\nend", nil, `has no one door "N"`},
		{"a bad count", "tiles Store power=0\n@P\nend", nil, "power= takes a number"},
		{"too wide", "tiles Store\n" + strings.Repeat("#", 1025) + "\nend", nil, "past the limit of 1,024 a side"},
		{"empty", "tiles Store\nend", nil, "the grid has no floor"},
		{"other letters for floor, and a start on a plate", "tiles Store\n######\n#+-_$#\n######\nend", []string{"######", " +  $#", "######"}, ""},
		{"no end, and nothing after", "tiles Store\n###\n#@#\n###", []string{"###", " @#", "###"}, `f:6: warning: this grid has no "end"`},
		{"a second grid", "tiles Store\n###\n#@#\n###\nend\ntiles Store\n@$.\nend", []string{"###", " @#", "###"}, `f:11: warning: "Store" has tiles on line 6 already`},
		{"an unknown option", "tiles Store speed=2\n###\n#@#\n###\nend", []string{"###", " @#", "###"}, "f:6: warning: "},
		{"a marker twice", "tiles Store c=coin\n@cc\nend", nil, "has the marker c again"},
		{"a marker that is not drawn", "tiles Store c=coin\n@$.\nend", nil, "the grid has no marker c"},
		{"no such room", "tiles Moon\n@$.\nend", nil, `there is no room "Moon"`},
		{"a seed that is no number", "tiles Store endless=yes", nil, "endless= takes a whole number"},
		{"a space between pictures", "tiles Store png=, b.png", nil, "with commas between them and no spaces"},
		{"endless with a door", "tiles Store endless=1", nil, "an endless room can have no door"},
	}
	for _, test := range tests {
		h, messages := readTiled(t, nil, test.text)
		if got := gridOf(h); !slices.Equal(got, test.want) || !strings.Contains(messages, test.message) || test.message == "" && messages != "" {
			t.Errorf("%s: got %q and %q, want %q and %q", test.name, got, messages, test.want, test.message)
		}
	}
}

func painted(t *testing.T, canvas draw.Image, colours ...color.Color) *fstest.MapFile {
	t.Helper()
	for x, colour := range colours {
		canvas.Set(x, 0, colour)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, canvas); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func TestPaintedTiles(t *testing.T) {
	strip := image.Rect(0, 0, 4, 1)
	greys := []color.Color{color.Gray{Y: 0xe0}, color.Gray{Y: 0xa0}, color.White, color.Gray{Y: 0xc0}}
	colours := []color.Color{color.NRGBA{B: 0xff, A: 0xff}, color.NRGBA{R: 0x80, G: 0x40, A: 0xff}, color.Transparent, color.NRGBA{G: 0xff, B: 0xff, A: 0xff}}
	huge := painted(t, image.NewGray(strip))
	binary.BigEndian.PutUint32(huge.Data[16:], 50_000) // the header's width, with no pixels to match
	binary.BigEndian.PutUint32(huge.Data[29:], crc32.ChecksumIEEE(huge.Data[12:29]))
	folder := fstest.MapFS{
		"rgba.png": painted(t, image.NewNRGBA(strip), colours...), "art/deep.png": painted(t, image.NewNRGBA64(strip), colours...),
		"indexed.png": painted(t, image.NewPaletted(strip, colours), colours...),
		"grey.png":    painted(t, image.NewGray(strip), greys...), "grey16.png": painted(t, image.NewGray16(strip), greys...),
		"odd.png":  painted(t, image.NewNRGBA(strip), color.White, color.NRGBA{R: 0x12, G: 0x34, B: 0x56, A: 0xff}),
		"tall.png": painted(t, image.NewNRGBA(image.Rect(0, 0, 1, 2))), "huge.png": huge, "text.png": {Data: []byte("room Hall")},
	}
	for files, want := range map[string]string{
		"rgba.png": " @$ .#", `art\deep.png`: " @$ .#", "indexed.png": " @$ .#", "grey.png": " @$ .#", "grey16.png": " @$ .#",
		"rgba.png,grey.png,rgba.png": " @$ . $ . $ .#",
	} {
		h, messages := readTiled(t, folder, "tiles Store png="+files+"\ngoal hold coin")
		again, err := load.Resolve(nil, strings.NewReader(h.Text))
		diagnostics := again.Diagnostics
		if messages != "" || err != nil || len(diagnostics) > 0 {
			t.Fatalf("%s: %q, then from its text: %v, %v", files, messages, diagnostics, err)
		}
		if gridOf(h)[1] != want || !slices.Equal(gridOf(h), gridOf(again)) || again.Story.Goals[0].Source.Line != h.Story.Goals[0].Source.Line {
			t.Errorf("%s: got %q, and %q from its text; want the row %q", files, gridOf(h), gridOf(again), want)
		}
	}
	for files, want := range map[string]string{
		"odd.png": "odd.png: the pixel at x 1, y 0 is #123456", "huge.png": "huge.png: 50000 by 1 tiles is past the limit",
		"text.png": "not a PNG", "none.png": "does not exist", "rgba.png,tall.png": "make them the same",
		"../rgba.png": "inside the house's folder", "/rgba.png": "inside the house's folder", `art\..\..\rgba.png`: "inside the house's folder",
	} {
		if h, messages := readTiled(t, folder, "tiles Store png="+files); !strings.Contains(messages, want) || gridOf(h) != nil {
			t.Errorf("%s: got %q, want %q", files, messages, want)
		}
	}
}
