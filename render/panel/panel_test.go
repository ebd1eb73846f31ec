package panel_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/assets/sound"
	"latchkey/render/panel"
	"latchkey/render/prose"
	"latchkey/render/stage"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

// window is a size in pixels, and the pixels to a unit of layout.
type window struct {
	size image.Point
	unit float64
}

var (
	desk    = window{image.Pt(1280, 720), 1}
	phone   = window{image.Pt(390, 844), 1}
	windows = []window{desk, phone, {image.Pt(1280, 720), 1.5}, {image.Pt(390, 844), 1.22}, {image.Pt(844, 390), 1}, {image.Pt(320, 568), 1}, {image.Pt(580, 400), 1}}
)

// bench is a panel, with what it shows and the sheet that it last wrote.
type bench struct {
	panel.Panel
	window
	t       *testing.T
	content panel.Content
	fonts   ui.Fonts
	sheet   *ui.Sheet
}

func newBench(t *testing.T, w window, text string) *bench {
	t.Helper()
	g := worldtest.Start(t, text)
	b := &bench{window: w, t: t}
	b.content = panel.Content{Game: g, Stage: stage.New(g, func(sound.Effect) {}), Title: "3 of 10: Yard", CanFollow: func(span prose.Span) bool { return span.Command != "" }}
	for _, label := range []string{"Undo", "Hint", "Restart", "Menu"} {
		b.content.Buttons = append(b.content.Buttons, ui.Button{Label: label, Press: func() {}})
	}
	return b
}

func (b *bench) blank() *ui.Sheet {
	bounds := image.Rectangle{Max: b.size}
	b.sheet = &ui.Sheet{Bounds: bounds, Clip: bounds, Unit: b.unit, Fonts: &b.fonts, Pointer: image.Pt(-1, -1)}
	return b.sheet
}

func (b *bench) draw() {
	b.Draw(b.blank(), b.content)
	b.DrawOverStage(b.sheet, b.content)
}

func (b *bench) words() string {
	var words []string
	for _, m := range b.sheet.Marks {
		if m.Text != "" {
			words = append(words, m.Text)
		}
	}
	return strings.Join(words, " ")
}

func (b *bench) mustShow(all ...string) {
	b.t.Helper()
	for _, words := range all {
		if !strings.Contains(b.words(), words) {
			b.t.Errorf("%v lacks %q: %s", b.window, words, b.words())
		}
	}
}

func (b *bench) mustHide(words string) {
	b.t.Helper()
	if strings.Contains(b.words(), words) {
		b.t.Errorf("%v shows %q: %s", b.window, words, b.words())
	}
}

// press presses a control and draws again. It reports whether there was one.
func (b *bench) press(id string) bool {
	c, found := b.sheet.Named(id)
	if found {
		c.Press()
		b.draw()
	}
	return found
}

func (b *bench) takeAll() {
	for item := range house.ItemID(len(b.content.Game.House.Items)) {
		b.content.Game.Do(world.Command{Verb: world.Take, Object: world.Item(item)})
	}
}

const (
	shed  = "room Shed\nitem tennis_ball Shed MOVE\nitem breastplate Shed MOVE\nitem key Shed MOVE\nstart Shed"
	level = "room Yard\ntiles Yard\n######\n#@ GX#\n######\nend\nstart Yard"
)

func TestThePanelKeepsOffTheStageAndNamesWhatIsHeld(t *testing.T) {
	for _, w := range windows {
		b := newBench(t, w, shed)
		b.takeAll()
		b.draw()
		b.mustShow("tennis ball", "breastplate", "key", "Undo Hint Restart Menu")
		controls := b.sheet.Focusable()
		for i, c := range controls {
			overlaps := func(other ui.Control) bool { return other.Box.Overlaps(c.Box) }
			if c.Box.Overlaps(b.Stage) || !c.Box.In(b.sheet.Bounds) || slices.ContainsFunc(controls[:i], overlaps) {
				t.Errorf("in %v, %q is at %v", w, c.ID, c.Box)
			}
		}
	}
}

func TestEveryHeldThingCanBePagedTo(t *testing.T) {
	const count = 14
	text := "room Shed\nstart Shed\n"
	for i := range count {
		text += fmt.Sprintf("item pot%d Shed MOVE\n", i)
	}
	for _, w := range windows {
		b, offered := newBench(t, w, text), map[world.Target]bool{}
		b.content.Offer = func(item world.Target, _ image.Rectangle) { offered[item] = true }
		b.takeAll()
		b.draw()
		b.mustShow("pot13")
		for more := true; more; more = b.press("earlier items") {
			for i := range count {
				b.press(fmt.Sprint("held ", i))
			}
		}
		if len(offered) != count {
			t.Errorf("in %v, %d of %d were reached", w, len(offered), count)
		}
	}
}

func TestALevelShowsItsNumberMovesAndGems(t *testing.T) {
	for _, w := range windows {
		b := newBench(t, w, level)
		g := b.content.Game
		g.Do(world.Command{Verb: world.Go, Object: world.Tile(g.Player().Tile.Add(image.Pt(2, 0)))})
		b.draw()
		if rest := panel.Tally(b.sheet, b.Stage, g); rest.Min.Y <= b.Stage.Min.Y {
			t.Errorf("in %v the tally leaves %v of %v", w, rest, b.Stage)
		}
		b.mustShow("3 of 10", "2 moves", "1 of 1")
	}
}

func TestVitalsShowOnlyWhereTheyMatter(t *testing.T) {
	for _, c := range []struct {
		creature string
		verb     house.Verb
		wanted   bool
	}{
		{"", world.Wait, false},
		{"creature rat Shed state=asleep", world.Wait, true},
		{"creature cat Shed", world.Wait, false},
		{"creature cat Shed", world.Sneak, true},
	} {
		b := newBench(t, phone, shed+"\n"+c.creature)
		b.content.Game.Do(world.Command{Verb: c.verb})
		rest := panel.Vitals(b.blank(), b.sheet.Bounds, b.content.Game, func() {}, b.content.Buttons[:3]...)
		status, shown := b.sheet.Named("status")
		if shown != c.wanted || (rest != b.sheet.Bounds) != c.wanted || status.Box.Overlaps(rest) {
			t.Errorf("%v: the status is at %v, and %v is left", c, status.Box, rest)
		}
	}
}

func TestATooltipStaysInViewAndOffItsSubject(t *testing.T) {
	sheet := newBench(t, phone, shed).blank()
	for _, corner := range []image.Point{{0, 0}, {350, 0}, {170, 400}, {0, 800}, {350, 800}} {
		about := image.Rect(0, 0, 40, 40).Add(corner)
		if box := panel.TooltipBox(sheet, strings.Repeat("a crate ", 12), about, sheet.Bounds); box.Empty() || !box.In(sheet.Bounds) || box.Overlaps(about) {
			t.Errorf("the tip on %v is at %v", about, box)
		}
	}
}

func TestABannerThatWouldHideTheHouseIsLeftOut(t *testing.T) {
	sheet := newBench(t, phone, shed).blank()
	if panel.Banner(sheet, sheet.Bounds, "Tap a door.").Empty() || !panel.Banner(sheet, image.Rect(0, 0, 390, 60), "Tap a door.").Empty() {
		t.Error("a banner should show in a tall view, and not in a low one")
	}
}
