package sokoban_test

import (
	"fmt"
	"strings"
	"testing"

	"latchkey/world/blocks"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
)

const grid = "#####\n#@$.#\n#####\n"

func read(t *testing.T, text string) sokoban.Collection {
	t.Helper()
	if !sokoban.IsCollection("set.txt", text) {
		t.Fatal("it is not taken for a collection")
	}
	c, err := sokoban.Read("Set", text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryFormOfOneLevel(t *testing.T) {
	const want = "######/#@$ .#/# ## #/######"
	for name, text := range map[string]string{
		"plain":         "##########\r\n; A heading\r\n\r\n; 1\r\n######\r\n#@$ .#\r\n# ## #\r\n######\r\nTitle: Plain\r\n",
		"letters":       "######\r#pb-.#\r#_##_#\r######",
		"one line":      "6#|#@$_.#|#-2#-#|6#",
		"groups":        "2(3#)\n#@$-.#\n(#-)#(#-)#|\n3(2(#))",
		"among rulers":  "1.\n------\n######\n#@$ .#\n# ## #\n######\n------\n",
		"with a remark": "######\n#@$ .# ; easy\n# ## #\n######\n",
		"XML":           `<SokobanLevels><LevelCollection><Level><L>######</L><L>#@$ .#</L><L># ## #</L><L>######</L></Level></LevelCollection></SokobanLevels>`,
	} {
		t.Run(name, func(t *testing.T) {
			levels := read(t, text).Levels
			if len(levels) != 1 || levels[0].Fault != nil || len(levels[0].Warnings) > 0 {
				t.Fatalf("got %+v", levels)
			}
			h, err := load.Resolve(nil, strings.NewReader(levels[0].House()))
			if err != nil || len(h.Diagnostics) > 0 {
				t.Fatal(err, h.Diagnostics)
			}
			b := blocks.NewBoard(h.Rooms[0].Tiles.Level)
			if got := strings.Join(b.Rows(b.Bounds()), "/"); got != want || h.Title != levels[0].Title || !h.Story.WinsByClearing(h.Rooms[0].Tiles) {
				t.Errorf("got %q, titled %q", got, h.Title)
			}
		})
	}
}

func TestARowNeedsNoWall(t *testing.T) {
	const rows = "#####\n#@$.#\n*   *\n*****"
	if levels := read(t, rows).Levels; len(levels) != 1 || !strings.Contains(levels[0].House(), rows) || len(levels[0].Warnings) > 0 {
		t.Errorf("got %+v", levels)
	}
}

func TestTitlesAndAuthors(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"none":         {grid + "\n" + grid, "/: Set 1/, Set 2/"},
		"numbers":      {"; Tiny rooms\n\n; 1\n" + grid + "\nLevel 02\n" + grid, "Tiny rooms/: Set 1/, Set 2/"},
		"quoted":       {"; 1\n'Duh!'\n\n" + grid + "\n; 2 'Stroll'\n\n" + grid, "/: Duh!/, Stroll/"},
		"keys below":   {grid + "Title: Nudge\nAuthor: Ann\n\n; 2 'Stroll'\n\n" + grid, "/: Nudge/Ann, Stroll/"},
		"keys above":   {"Title: A\nAuthor: Ann\n" + grid + "\nTitle: B\nAuthor: Bo\n" + grid, "/: A/Ann, B/Bo"},
		"a header":     {"Title: Both\nAuthor: Ann\n\n" + grid + "Title: A\n\n" + grid + "Title: B\nAuthor: Bo", "Both/Ann: A/Ann, B/Bo"},
		"names below":  {grid + "; First\n\n" + grid + "; Second\n", "/: First/, Second/"},
		"like a house": {"Room 1\n" + grid + "\nStart here\n" + grid + "Author: Ann\nComment: easy\nDate: today\n", "/: Room 1/, Start here/Ann"},
		"solutions":    {grid + "\nSolution\nrrRRuulldd\n\nB\n" + grid + "Comment:\nTitle: not this\nComment-End:\n", "/: Set 1/, B/"},
		"escapes":      {grid + "Title: \x1b[31mRed", "/: Red/"},
		"XML": {
			`<?xml version="1.0" encoding="ISO-8859-1"?><SokobanLevels><Title>Café & bar</Title><LevelCollection Copyright="Ann">` +
				`<Level Id="1"><L>#@$.#</L></Level><Level Id="B&#10;end" Copyright="Bo"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>`,
			"Café & bar/Ann: Set 1/Ann, B end/Bo",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := read(t, test.text)
			var levels []string
			for _, level := range c.Levels {
				levels = append(levels, level.Title+"/"+level.Author)
			}
			if got := c.Title + "/" + c.Author + ": " + strings.Join(levels, ", "); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestNoLevelIsCutShortInSilence(t *testing.T) {
	for text, want := range map[string]string{
		"#####\n#@$.#\n\n#   #\n#####":   "walls do not close",
		"#####\n#@$.#\n# x #\n#####":     `line 3: "# x #" is not a row`,
		"#####\n#@$x#\n# y.#\n#####":     `line 2: "#@$x#" is not a row`,
		"#####\n#@$.#\n#\t  #\n#####":    "line 3 of the collection has a tab",
		grid + "\n#####\n# $.#\n#####\n": "line 5 of the collection has no player",
	} {
		if level := read(t, text).Levels[0]; !strings.Contains(fmt.Sprint(level.Fault, level.Warnings), want) {
			t.Errorf("%q gives %+v, want %q", text, level, want)
		}
	}
}

func TestAHouseIsNoCollection(t *testing.T) {
	for _, text := range []string{"room Yard\ntiles Yard\n" + grid + "end\nMy homework\nby me\nfor Monday", grid + "room Hall\nstart Hall"} {
		if sokoban.IsCollection("a.sok", text) {
			t.Errorf("%q is taken for one", text)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"; only words\n####\n":                    "no Sokoban level",
		"<SokobanLevels>\n<LevelCollection><Leve": "line 2: this Sokoban collection is cut short",
		strings.Repeat("999(999(999#))\n", 600):   "past the limit",
	} {
		if _, err := sokoban.Read("Set", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
