//go:build !js

package scene

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/input"
	"latchkey/render/ui"
)

// crowdedHouse has 40 items in its first room, 40 more next door, and one of everything that opens a screen.
func crowdedHouse() string {
	const long = "Η_μεγάλη_αίθουσα_и_очень_длинная_комната_with_no_end_at_all_x"
	text := "title " + strings.Repeat("W", 60) + "\nroom Store\nroom " + long + "\nroom Vault\nroom Attic\nstart Store\n" +
		"door N-S open Store " + long + "\ndoor E-W locked " + long + " Vault code=open7\ndoor U-D open Store Attic\n" +
		"item gong " + long + " STATIONARY action=strike\non strike gong: lose " + strings.Repeat("Everybody wakes. ", 20) + "\n"
	for i := range 40 {
		text += fmt.Sprintf("item ключ%d Store MOVE\nitem %s%d %s MOVE\n", i, strings.Repeat("W", 58), i, long)
	}
	return text
}

// tour visits every screen.
func (p *player) tour(look func(screen string)) {
	p.say("u", "d", "take all", "n")
	look("play")
	p.keys(input.Back, input.Fold)
	look("folded")
	p.keys(input.Fold, input.Pockets)
	look("pockets")
	p.keys(input.Use)
	look("verbs")
	p.keys(input.Back, input.Back, input.Map)
	look("map")
	p.keys(input.Back, input.Pause)
	look("pause")
	for _, id := range [...]string{"Save", "Load", "Settings", "Help"} {
		p.choose(id)
		look(id)
		p.keys(input.Back)
	}
	p.keys(input.Back)
	p.playing.use(p.named("E"))
	p.sheet = nil
	look("keypad")
	p.keys(input.Back)
	loaded := p.playing.session.House
	p.open(loaded)
	look("resume")
	p.choose("Continue")
	p.say("strike gong")
	look("game over")
	p.choose("Title")
	look("title")
}

// uppermost returns the text that no later box or picture lies over.
func uppermost(marks []ui.Mark) (text []ui.Mark) {
	for i, m := range marks {
		covers := func(later ui.Mark) bool {
			return later.Text == "" && m.Box.Inset(1).Overlaps(later.Bounds()) && later.Box.Dy() > 2*m.Box.Dy()
		}
		if m.Text != "" && m.Box.Overlaps(m.Clip) && !slices.ContainsFunc(marks[i+1:], covers) {
			text = append(text, m)
		}
	}
	return text
}

func layoutFaults(sheet *ui.Sheet) (faults []string) {
	text := uppermost(sheet.Marks)
	for i, m := range text {
		// What scrolls may be cut at the top or the bottom of its view, but never by the window.
		if m.Box.Min.X < m.Clip.Min.X || m.Box.Max.X > m.Clip.Max.X || m.Clip == sheet.Bounds && !m.Box.In(sheet.Bounds) {
			faults = append(faults, fmt.Sprintf("%q is clipped", m.Text))
		}
		for _, other := range text[:i] {
			if m.Box.Inset(1).Intersect(m.Clip).Overlaps(other.Box.Inset(1).Intersect(other.Clip)) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", m.Text, other.Text))
			}
		}
	}
	for _, c := range sheet.Focusable() {
		if c.Box.Empty() || c.Box.Min.X < 0 || c.Box.Max.X > sheet.Bounds.Max.X || c.Clip == sheet.Bounds && !c.Box.In(sheet.Bounds) {
			faults = append(faults, fmt.Sprintf("control %q is off the screen", c.ID))
		}
		label := func(m ui.Mark) bool { return strings.HasSuffix(m.Text, "…") && m.Box.In(c.Box) }
		if len(c.ID) <= len("Start afresh") && c.ID == c.Label && slices.ContainsFunc(text, label) {
			faults = append(faults, fmt.Sprintf("button %q is too narrow for its word", c.ID))
		}
	}
	return faults
}

func TestNothingIsClippedOrOverlapsAtAnySize(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {640, 360}, {1280, 720}, {3840, 2160}} {
		for _, textSize := range []int{80, 100, 150} {
			t.Run(fmt.Sprint(size.X, "x", size.Y, " text ", textSize), func(t *testing.T) {
				t.Parallel()
				p := newPlayer(t, written(t, crowdedHouse()))
				p.settings.TextSize = textSize
				p.resize(size, 1)
				p.tour(func(screen string) {
					for _, fault := range layoutFaults(p.view()) {
						t.Errorf("%s: %s", screen, fault)
					}
				})
			})
		}
	}
}
