//go:build !js

package terminal_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/scene/session"
	"latchkey/world"
)

var update = flag.Bool("update", false, "rewrite docs/transcript.md")

const transcriptHeading = `# A transcript

Every command, and some mistakes, in [a small house](../scene/terminal/testdata/tour.house). A test
compares this page with the game; ` + "`go test ./scene/terminal -update`" + ` writes it again.

`

const nightHeading = `
## At night

The commands of [a dark house](dark.md), in [one with a resident](../scene/terminal/testdata/night-tour.house).

`

const storyHeading = `
## In a story

The commands of [a story](stories.md), on [the Heron](../world/house/testdata/heron.house).

`

const levelHeading = `
## In a level

The commands of [a Sokoban level](blocks.md#sokoban-collections).

`

const level = "room Yard\ntiles Yard\n@ $ .\nend\nstart Yard\n"

var levelTour = []string{"e", "e", "lurd", "levels", "quit"}

var storyTour = []string{
	"examine me", "sing", "go E", "examine speaker", "answer a shout", "echo", "go E", "talk to cook", "1", "ask him about the weather",
	"go E", "take tomato", "go W", "show to cook the tomato", "give tomato to cook", "go D", "quit",
}

var tour = []string{
	"commands", "jump", "tkae note", "read note", "take note", "read it", "examine bench", "take bench", "step S",
	"go W", "go N", "open", "north", "n", "take all", "drink tea", "holding", "score", "s then close N", "go S", "unlock S",
	"keycode E 1234", "keycode E", "1871", "open E. go E", "hint", "hint", "hint", "open desk", "take bell", "ring bell",
	"use bell", "take key", "put bell in desk", "release note", "show", "map", "go to Hall", "save", "kick bench",
	"undo", "redo", "restart", "load", "save", "earlier games", "continue game 1", "unlock S with key", "lock S", "use key", "eat bun", "open S", "go S",
	"wait", "step S", "push S", "go E", "quit",
}

var nightTour = []string{
	"class thief", "take all", "wear jerkin", "wield dagger", "status", "listen", "sneak E", "light lamp", "examine ogre", "watch ogre",
	"charge ogre", "quickshot ogre", "save", "throw apple W", "load", "shoot ogre", "bypass ogre", "attack ogre",
	"douse lamp", "remove jerkin", "quit",
}

func TestTheTranscriptIsCurrent(t *testing.T) {
	const path = "../../docs/transcript.md"
	got := transcriptHeading + "```text\n" + play(t, readFile(t, "testdata/tour.house"), strings.Join(tour, "\n")) + "```\n" +
		nightHeading + "```text\n" + play(t, readFile(t, "testdata/night-tour.house"), strings.Join(nightTour, "\n")) + "```\n" +
		storyHeading + "```text\n" + play(t, readFile(t, "../../world/house/testdata/heron.house"), strings.Join(storyTour, "\n")) + "```\n" +
		levelHeading + "```text\n" + play(t, level, strings.Join(levelTour, "\n")) + "```\n"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(readFile(t, path), got); diff != "" {
		t.Errorf("run with -update if this is meant (-page +game):\n%s", diff)
	}
}

func TestTheTranscriptShowsEveryVerb(t *testing.T) {
	words := " " + strings.Join(slices.Concat(tour, nightTour, storyTour, levelTour), " ") + " "
	for _, verb := range world.Verbs() {
		if !strings.Contains(words, " "+string(verb.Name)+" ") {
			t.Errorf("the tour lacks %q", verb.Name)
		}
	}
}

var (
	fencedBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	typedLine   = regexp.MustCompile(`(?m)^> (.*\n)`)
)

func TestTheTutorialIsTrue(t *testing.T) { followPage(t, readFile(t, "../../docs/tutorial.md")) }

func TestEachRecipeIsTrue(t *testing.T) {
	for _, recipe := range strings.Split(readFile(t, "../../docs/recipes.md"), "\n## ")[1:] {
		name, _, _ := strings.Cut(recipe, "\n")
		t.Run(name, func(t *testing.T) { followPage(t, recipe) })
	}
}

// The editor's guide offers each house block as a game, so each must stand alone.
func TestEveryOtherHouseInTheDocsIsWhole(t *testing.T) {
	const fence = "```house\n"
	for _, page := range pagesOfTheDocs(t) {
		if name := filepath.Base(page); name != "tutorial.md" && name != "recipes.md" {
			for _, example := range strings.Split(readFile(t, page), fence)[1:] {
				t.Run(name, func(t *testing.T) { followPage(t, fence+example) })
			}
		}
	}
}

func TestTheReadmeShowsTheHouseThatItsPictureIsOf(t *testing.T) {
	if !strings.Contains(readFile(t, "../../README.md"), "```house\n"+readFile(t, "../../docs/cook.house")+"```") {
		t.Error("its house is not docs/cook.house")
	}
}

func TestTheSampleScriptPasses(t *testing.T) {
	const path = "../../docs/testing.md"
	script, houseText, _ := strings.Cut(fencedBlock.FindStringSubmatch(readFile(t, path))[2], "-- house --\n")
	runScript(t, path, parseScript(script), houseText)
}

// followPage builds a page's house block by block, and holds
// each "play" and "check" block to the house as it then stands.
func followPage(t *testing.T, page string) {
	t.Helper()
	var houseText string
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		kind, shown := block[1], block[2]
		var got string
		switch kind {
		case "house":
			houseText += shown
			continue
		case "check":
			got, _ = check(t, houseText)
		case "play":
			var input strings.Builder
			for _, typed := range typedLine.FindAllStringSubmatch(shown, -1) {
				input.WriteString(typed[1])
			}
			got = strings.TrimPrefix(play(t, houseText, input.String()), play(t, houseText, ""))
		}
		if diff := cmp.Diff(shown, got); diff != "" {
			t.Errorf("(-page +game):\n%s", diff)
		}
	}
	if messages, verdict := check(t, houseText); messages != "" || !strings.HasPrefix(verdict, "it can be won; it has no dead ends") {
		t.Errorf("of the finished house, check says:\n%s%s", messages, verdict)
	}
}

func check(t *testing.T, houseText string) (messages, verdict string) {
	t.Helper()
	review := session.Review(t.Context(), nil, "tower", "tower.house", strings.NewReader(houseText))
	for _, d := range review.Diagnostics {
		messages += d.In("tower.house") + "\n"
	}
	return messages, review.Summary
}
